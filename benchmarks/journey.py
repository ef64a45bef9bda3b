"""The journey: how a simulated player fares on the shipped levels, and the cost of making more."""

import gzip
from itertools import pairwise
from statistics import fmean

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit
from blockfit.game.modes.level import CHAPTER_COUNT, chapter_file, shipped_chapter, shipped_levels
from blockfit.journey.players import follow_hints
from tests.support.level_players import win_rate

TRIES = 300


def main() -> None:
    chapters = range(1, CHAPTER_COUNT + 1)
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
    levels = shipped_levels()
    solved = sum(follow_hints(level, level.stars[1]).is_won for level in levels)
    figure("Levels that the hints solve within three stars' pieces", solved, at_least=len(levels))
    largest = max(len(gzip.compress(chapter_file(chapter).read_bytes())) for chapter in chapters)
    figure("Largest chapter, compressed", largest / 1000, "kB", at_most=10)
    for first in (1, 201):
        cost = cost_of_blockfit("levels", "--count", 100, "--first", first, "--seed", "benchmark", "--json")
        figure(f"Making 100 levels from number {first}, start-up included", cost.cpu_seconds, "CPU s", at_most=60)
    finish()


if __name__ == "__main__":
    main()
