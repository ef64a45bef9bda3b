"""Puzzles: a board from play, one tray, and exactly one answer.

>>> puzzle = next(find_puzzles("block-fit", seed="example"))
>>> game = puzzle.game()
>>> for move in puzzle.moves:
...     _ = game.play(move)
>>> game.is_complete, game.score == puzzle.points
(True, True)
"""

from blockfit.puzzles.finding import find_puzzles
from blockfit.puzzles.puzzle import Puzzle, Traits

__all__ = ["Puzzle", "Traits", "find_puzzles"]
