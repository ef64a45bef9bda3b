"""Counts from many games."""

from collections import Counter
from dataclasses import dataclass, field, fields


def length_bin(trays: int) -> int:
    """Rounds up to two significant digits, which bounds the points of a survival curve."""
    unit: int = 10 ** max(0, len(str(trays)) - 2)
    return -(-trays // unit) * unit


@dataclass
class Tally:
    """Only whole numbers are summed, so the order in which games finish cannot change a result."""

    games: int = 0
    trays: int = 0
    deaths: int = 0
    trays_squared: int = 0
    pieces: int = 0
    pieces_squared: int = 0
    score: int = 0
    score_squared: int = 0
    avoidable: int = 0
    part_placed: int = 0
    cpu_seconds: float = 0
    stuck: Counter[str] = field(default_factory=Counter)
    died_at: Counter[int] = field(default_factory=Counter)
    stopped_at: Counter[int] = field(default_factory=Counter)
    completed: int = 0

    def add_game(self, trays: int, pieces: int, score: int, stuck: list[str], avoidable: bool) -> None:
        """`stuck` holds the pieces left in the tray, and is empty if the game was stopped instead."""
        self.games += 1
        self.trays += trays
        self.trays_squared += trays**2
        self.pieces += pieces
        self.pieces_squared += pieces**2
        self.score += score
        self.score_squared += score**2
        self.deaths += bool(stuck)
        self.avoidable += avoidable
        self.part_placed += len(stuck) in (1, 2)
        self.stuck.update(set(stuck))
        (self.died_at if stuck else self.stopped_at)[length_bin(trays)] += 1

    def merge(self, other: "Tally") -> None:
        """Adds the other's games to these."""
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))
