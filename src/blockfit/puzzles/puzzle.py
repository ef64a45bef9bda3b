"""What a puzzle is, and how its traits give its difficulty and its ideas."""

from dataclasses import dataclass
from math import log2
from typing import Literal, NamedTuple

from blockfit.game import Board, Game, Move, Tray
from blockfit.game.modes import PuzzleTry

Goal = Literal["place", "points"]
GOALS: tuple[Goal, ...] = ("place", "points")
ORDERS = 6

# Difficulty is on the scale of a player's rating. These weights are a judgement, and are not fitted to people.
_EASIEST = 400
_PER_HALVING_OF_LUCK = 45
_PER_CLEAR = 90
_PER_HALVING_OF_ORDERS = 50
_PER_DOUBLING_OF_TRAPS = 90
_PER_MOVE_OF_SETUP = 110
_FOR_POINTS = 80


class Traits(NamedTuple):
    """What makes a puzzle hard. `clears`, `setup` and `biggest_clear` are those of the easiest way to the answer."""

    clears: int
    """How many of the first two moves must clear a line."""
    setup: int
    """How many pieces must go down before a clear that the answer needs."""
    orders: int
    """In how many of the tray's six orders it can be solved."""
    traps: int
    """First moves that fail, yet clear more or fit at least as snugly as every first move that works."""
    luck: float
    """The chance that three random legal moves solve it."""
    biggest_clear: int
    """The most lines that one move of the answer clears."""


@dataclass(frozen=True)
class Puzzle:
    """The goal `place` is to put all three pieces down; `points` is to do that and score `points`."""

    board: Board
    tray: Tray
    goal: Goal
    points: int
    """What `moves` score."""
    moves: tuple[Move, ...]
    """One way to the answer. Any other way ends on the same board."""
    traits: Traits

    @property
    def difficulty(self) -> int:
        """From about 500 for an obvious puzzle to over 1,800. It is computed, and not measured on people."""
        clears, setup, orders, traps, luck, _ = self.traits
        search = _PER_HALVING_OF_LUCK * -log2(luck) + _PER_DOUBLING_OF_TRAPS * log2(1 + traps)
        planning = _PER_CLEAR * clears + _PER_MOVE_OF_SETUP * setup + _PER_HALVING_OF_ORDERS * log2(ORDERS / orders)
        return round(_EASIEST + search + planning + _FOR_POINTS * (self.goal == "points"))

    @property
    def ideas(self) -> list[str]:
        """Which of `two-lines`, `clear-first`, `tight-fit` and `order-matters` it turns on."""
        traits = self.traits
        holds = {
            "two-lines": traits.biggest_clear > 1,
            "clear-first": traits.clears > 0,
            "tight-fit": traits.clears == 0 and self.goal == "place",
            "order-matters": traits.orders <= 2,
        }
        return [idea for idea, is_held in holds.items() if is_held]

    def game(self) -> Game:
        """A game at the puzzle's start, which `is_won` once the puzzle is solved."""
        needed = self.points if self.goal == "points" else 0
        return Game.start(PuzzleTry(self.board.rules, (self.tray,), self.board, needed))

    def to_dict(self) -> dict[str, object]:
        """The fields that `blockfit puzzles --json` prints."""
        rules = self.board.rules
        return {
            "rules": rules.id if rules.is_built_in else rules.to_dict(),
            "board": self.board.rows,
            "tray": [piece.text for piece in self.tray],
            "goal": self.goal,
            "points": self.points,
            "moves": [list(move) for move in self.moves],
            "difficulty": self.difficulty,
            "ideas": self.ideas,
            "traits": self.traits._asdict() | {"luck": float(f"{self.traits.luck:.3g}")},
        }
