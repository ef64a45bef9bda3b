"""Turns the miner's candidates into a varied set: none dull, none twice, and spread over goals and difficulty."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from blockfit.game import BlockFitError, Ruleset, ruleset
from blockfit.game.generator import check_seed
from blockfit.puzzles.grading import grade
from blockfit.puzzles.mining import mine
from blockfit.puzzles.puzzle import Puzzle

# Each goal and band of difficulty gets at most one puzzle for every 70 that are graded, so that middling puzzles do
# not crowd out the rest.
_BAND = 150
_GRADED_PER_PLACE = 70
_MOST_BARREN_GAMES = 5000
_MOST_LUCK = 1 / 3


def _is_dull(puzzle: Puzzle) -> bool:
    """Guessing solves it; or it is for points, and has no double clear or is really about making room."""
    if puzzle.traits.luck > _MOST_LUCK:
        return True
    has_room = all(map(puzzle.board.has_room, puzzle.tray))
    return puzzle.goal == "points" and (puzzle.traits.biggest_clear < 2 or not has_room)


def _plainest_view(rows: Sequence[str]) -> tuple[str, ...]:
    """The same for boards that are alike under turning and mirroring."""
    views = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        views += [tuple(rows), tuple(reversed(rows))]
    return min(views)


def find_puzzles(
    rules: str | Path | Ruleset = "block-fit", seed: str = "puzzles", expected: int = 1
) -> Iterator[Puzzle]:
    """Puzzles without end, the same for the same seed. No two share a board, even turned or mirrored.

    `expected` says how many will be taken, which decides only whether the search is worth compiling."""
    rules = ruleset(rules)
    boards: set[tuple[str, ...]] = set()
    taken: Counter[tuple[str, int]] = Counter()
    graded = barren = 0
    for candidate in mine(rules, check_seed(seed), expected):
        barren += 1
        if barren > _MOST_BARREN_GAMES:
            raise BlockFitError(
                f"{_MOST_BARREN_GAMES:,} games of {rules.id} in a row gave no puzzle; its boards may never get crowded"
            )
        puzzle = candidate and grade(candidate)
        if not puzzle or _is_dull(puzzle):
            continue
        graded += 1
        band, view = (puzzle.goal, puzzle.difficulty // _BAND), _plainest_view(puzzle.board.rows)
        if view not in boards and taken[band] * _GRADED_PER_PLACE <= graded:
            boards.add(view)
            taken[band] += 1
            barren = 0
            yield puzzle
