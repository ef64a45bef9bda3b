"""The journey: how a simulated player fares on the shipped levels, and the cost of making more."""

import gzip
from itertools import islice, pairwise
from statistics import fmean

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit
from blockfit.game.modes.level import chapter_file, shipped_chapter, shipped_levels
from blockfit.game.path import CHAPTER_COUNT
from blockfit.journey import make_levels
from blockfit.journey.players import follow_hints
from tests.support.level_planner import pieces_taken
from tests.support.level_players import win_rate

TRIES, PLANNED_TRIES = 300, 60
PLAIN_CHAPTERS = 12


def chapters_with_elements() -> None:
    """How a planning player fares on them, and whether their elements matter."""
    solved, perfect, heeded = [], [], []
    for chapter in range(PLAIN_CHAPTERS + 1, CHAPTER_COUNT + 1):
        levels = shipped_chapter(chapter)
        tries = [(pieces, level.stars[1]) for level in levels for pieces in pieces_taken(level, PLANNED_TRIES)]
        solved.append(100 * fmean(pieces > 0 for pieces, _ in tries))
        perfect.append(100 * fmean(0 < pieces <= most for pieces, most in tries))
        heeded += [not follow_hints(level, level.stars[1], heeds_elements=False).is_won for level in levels]
        print(f"chapter {chapter}: the planner solves {solved[-1]:.0f}%, and {perfect[-1]:.0f}% with three stars")
    figure("The planner's tries solved in the chapter of stone", solved[0], "%", at_least=85)
    figure("The planner's tries solved in the last chapter of elements", solved[-1], "%", at_least=35, at_most=55)
    figure("Its most tries with three stars in any of the last three", max(perfect[-3:]), "%", at_most=33)
    figure("Levels where taking elements for plain tiles misses three stars", 100 * fmean(heeded), "%", at_least=60)


def main() -> None:
    chapters = range(1, PLAIN_CHAPTERS + 1)
    rates = [[100 * win_rate(level, TRIES) for level in shipped_chapter(chapter)] for chapter in chapters]
    means = list(map(fmean, rates))
    for chapter, own in enumerate(rates, 1):
        pieces = [len(level.moves) for level in shipped_chapter(chapter)]
        answers = f"answers take {fmean(pieces):.0f} pieces ({min(pieces)} to {max(pieces)})"
        print(f"chapter {chapter}: wins {fmean(own):.0f}% ({min(own):.0f} to {max(own):.0f}), {answers}")
    figure("Tries won in the first chapter", means[0], "%", at_least=85)
    figure("Tries won in the last chapter", means[-1], "%", at_least=20, at_most=35)
    figure("Least fall from one chapter to the next", min(a - b for a, b in pairwise(means)), "points", at_least=0)
    figure("Tries won at the hardest level", min(map(min, rates)), "%", at_least=3)
    chapters_with_elements()
    levels = shipped_levels()
    solved = sum(follow_hints(level, level.stars[1]).is_won for level in levels)
    figure("Levels that the hints solve within three stars' pieces", solved, at_least=len(levels))
    largest = max(len(gzip.compress(chapter_file(chapter + 1).read_bytes())) for chapter in range(CHAPTER_COUNT))
    figure("Largest chapter, compressed", largest / 1000, "kB", at_most=10)
    made = [level for first in (276, 426) for level in islice(make_levels("links", first), 25)]
    figure(
        "Longest link of 50 made levels on the largest board",
        max(len(level.link) for level in made),
        "characters",
        at_most=300,
    )
    for first, limit in ((1, 60), (201, 60), (351, 90)):
        cost = cost_of_blockfit("levels", "--count", 100, "--first", first, "--seed", "benchmark", "--json")
        figure(f"Making 100 levels from number {first}, start-up included", cost.cpu_seconds, "CPU s", at_most=limit)
    finish()


if __name__ == "__main__":
    main()
