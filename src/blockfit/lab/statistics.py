"""Counts from many games, in constant memory, and the figures drawn from them."""

import math
from collections import Counter
from dataclasses import dataclass, field, fields

from scipy.special import gammaincinv, stdtrit

Interval = tuple[float, float | None]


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
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))


def _mean_interval(total: int, squares: int, count: int) -> Interval:
    if count < 2:
        return 0, None
    variance = (count * squares - total**2) / count / (count - 1)
    margin = float(stdtrit(count - 1, 0.975)) * math.sqrt(variance / count)
    return max(0, total / count - margin), total / count + margin


@dataclass
class Result:
    """What one player did. Means count stopped games as they stood; `trays_per_game` allows for them."""

    rules: str
    player: str
    seed: str
    tally: Tally = field(default_factory=Tally)
    interrupted: bool = False

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def deaths(self) -> int:
        return self.tally.deaths

    @property
    def unfinished(self) -> int:
        return self.games - self.deaths

    @property
    def trays(self) -> int:
        return self.tally.trays

    @property
    def mean_pieces(self) -> float:
        return self.tally.pieces / max(1, self.games)

    @property
    def mean_score(self) -> float:
        return self.tally.score / max(1, self.games)

    @property
    def trays_per_game(self) -> float | None:
        """Trays played for each death. None without a death, when only a lower bound is known."""
        return self.trays / self.deaths if self.deaths else None

    @property
    def ci95(self) -> Interval:
        """For `trays_per_game`: Student's if all of many games ended, else exact Poisson on the deaths."""
        if self.deaths >= 100 and not self.unfinished:
            return _mean_interval(self.trays, self.tally.trays_squared, self.games)
        most = float(gammaincinv(self.deaths + 1, 0.975))
        return self.trays / most, self.trays / float(gammaincinv(self.deaths, 0.025)) if self.deaths else None

    @property
    def pieces_ci95(self) -> Interval:
        return _mean_interval(self.tally.pieces, self.tally.pieces_squared, self.games)

    @property
    def score_ci95(self) -> Interval:
        return _mean_interval(self.tally.score, self.tally.score_squared, self.games)

    @property
    def stuck(self) -> dict[str, float]:
        """For each piece, the share of lost games that ended with it in the tray."""
        counts = sorted(self.tally.stuck.items(), key=lambda pair: (-pair[1], pair[0]))
        return {piece: count / self.deaths for piece, count in counts}

    @property
    def avoidable(self) -> float | None:
        """The share of lost games whose last tray could have gone down whole."""
        return self.tally.avoidable / self.deaths if self.deaths else None

    @property
    def trays_per_cpu_second(self) -> float:
        return self.trays / self.tally.cpu_seconds if self.tally.cpu_seconds else 0

    def survival(self) -> list[tuple[int, float]]:
        """The Kaplan–Meier share of games still going after so many trays."""
        curve, playing = [(1, 1.0)], self.games
        for trays in sorted(self.tally.died_at | self.tally.stopped_at):
            curve.append((trays, curve[-1][1] * (1 - self.tally.died_at[trays] / playing)))
            playing -= self.tally.died_at[trays] + self.tally.stopped_at[trays]
        return curve

    def to_dict(self) -> dict[str, object]:
        names = (
            "rules player seed interrupted games unfinished trays deaths mean_pieces pieces_ci95 mean_score "
            "score_ci95 trays_per_game ci95 avoidable trays_per_cpu_second stuck"
        )
        return {name: getattr(self, name) for name in names.split()}
