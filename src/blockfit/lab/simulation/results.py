"""The figures that are drawn from a tally of games."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scipy.special import gammaincinv, stdtrit

from blockfit.game import BlockFitError
from blockfit.game.modes import Seeded
from blockfit.lab.simulation.tally import Tally

Interval = tuple[float, float | None]
_NOTHING = "–"


def range_words(low: float | None, high: float | None, sign: str = "") -> str:
    """An interval as the tables show it."""
    if low is None or high is None:
        return f"at least {low:,.0f}" if low else _NOTHING
    return f"{low:{sign},.1f} to {high:{sign},.1f}"


def _share(value: float | None) -> str:
    return _NOTHING if value is None else f"{value:.0%}"


def _margin(total: int, squares: int, count: int) -> float:
    variance = (count * squares - total**2) / count / (count - 1)
    return float(stdtrit(count - 1, 0.975)) * math.sqrt(variance / count)


def _mean_interval(total: int, squares: int, count: int) -> Interval:
    if count < 2:
        return 0, None
    margin = _margin(total, squares, count)
    return max(0, total / count - margin), total / count + margin


class Difference(NamedTuple):
    """One player's score, or pieces, less another's, on the same deals."""

    mean: float
    ci95: tuple[float | None, float | None]
    """Student's interval on the differences; unbounded after a single game."""
    won: int
    tied: int
    lost: int


@dataclass(repr=False)
class Result:
    """What one player did. Means count stopped games as they stood; `trays_per_game` allows for them."""

    like: Seeded = field(compare=False)
    """Any setup in the mode and the rules that were played."""
    player: str
    seed: str
    tally: Tally = field(default_factory=Tally)
    interrupted: bool = False
    scores: list[int] = field(default_factory=list)
    """Each game's score, in the order of their seeds. Empty when trays were counted instead of games."""
    pieces: list[int] = field(default_factory=list)
    """Likewise, the pieces that each game lasted."""

    @property
    def rules(self) -> str:
        """A ruleset's id, or `daily`."""
        return self.like.label

    @property
    def games(self) -> int:
        """Games played, including those that were stopped."""
        return self.tally.games

    @property
    def deaths(self) -> int:
        """Games that ended for lack of room."""
        return self.tally.deaths

    @property
    def unfinished(self) -> int:
        """Games that the cap or Ctrl-C stopped."""
        return self.games - self.deaths - self.completed

    @property
    def completed(self) -> int:
        """Dailies in which all thirty pieces were placed."""
        return self.tally.completed

    @property
    def trays(self) -> int:
        """Trays dealt in all the games."""
        return self.tally.trays

    @property
    def mean_pieces(self) -> float:
        """Pieces placed in a game, on average."""
        return self.tally.pieces / max(1, self.games)

    @property
    def mean_score(self) -> float:
        """A game's score, on average."""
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
        """Student's 95% interval for `mean_pieces`."""
        return _mean_interval(self.tally.pieces, self.tally.pieces_squared, self.games)

    @property
    def score_ci95(self) -> Interval:
        """Student's 95% interval for `mean_score`."""
        return _mean_interval(self.tally.score, self.tally.score_squared, self.games)

    @property
    def stuck(self) -> dict[str, float]:
        """For each piece, the share of lost games that ended with it in the tray."""
        counts = sorted(self.tally.stuck.items(), key=lambda pair: (-pair[1], pair[0]))
        return {piece: count / self.deaths for piece, count in counts}

    @property
    def avoidable(self) -> float | None:
        """The share of lost games whose last tray could have fitted."""
        return self.tally.avoidable / self.deaths if self.deaths else None

    @property
    def trays_per_cpu_second(self) -> float:
        """The player's speed, without start-up."""
        return self.trays / self.tally.cpu_seconds if self.tally.cpu_seconds else 0

    def survival(self) -> list[tuple[int, float]]:
        """The Kaplan–Meier share of games still going after so many trays."""
        curve, playing = [(1, 1.0)], self.games
        for trays in sorted(self.tally.died_at | self.tally.stopped_at):
            curve.append((trays, curve[-1][1] * (1 - self.tally.died_at[trays] / playing)))
            playing -= self.tally.died_at[trays] + self.tally.stopped_at[trays]
        return curve

    def game_seed(self, number: int) -> str:
        """The seed of game `number`, from zero, or for the daily its date."""
        return self.like.numbered(self.seed, number).seed

    def compared_with(self, other: "Result", measure: Literal["scores", "pieces"] = "scores") -> Difference:
        """This player's scores or pieces less the other's, game by game. Pairing takes out the luck that both had."""
        pairs = zip(getattr(self, measure), getattr(other, measure), strict=False)
        differences = [ours - theirs for ours, theirs in pairs]
        if (self.rules, self.seed) != (other.rules, other.seed) or not differences:
            raise BlockFitError("only results of `games` on the same rules and seed can be compared game by game")
        count, total = len(differences), sum(differences)
        mean, won, tied = total / count, sum(each > 0 for each in differences), differences.count(0)
        margin = _margin(total, sum(each**2 for each in differences), count) if count > 1 else None
        interval = (None, None) if margin is None else (mean - margin, mean + margin)
        return Difference(mean, interval, won, tied, count - won - tied)

    def figures(self) -> list[tuple[str, str]]:
        """Each figure's name and its value, as text."""
        if self.like.tray_count:
            length = [("Completed", f"{self.completed:,}")]
        else:
            length = [
                ("Unfinished", f"{self.unfinished:,}"),
                ("Trays per game", f"{self.trays_per_game:,.1f}" if self.trays_per_game else "no deaths"),
                ("  95% interval", range_words(*self.ci95)),
            ]
        return [
            ("Games", f"{self.games:,}"),
            *length,
            ("Trays", f"{self.trays:,}"),
            ("Mean pieces", f"{self.mean_pieces:,.1f}"),
            ("Mean score", f"{self.mean_score:,.1f}"),
            ("  95% interval", range_words(*self.score_ci95)),
            ("Avoidable endings", _share(self.avoidable)),
            ("Most often stuck", next((f"{piece} {_share(share)}" for piece, share in self.stuck.items()), _NOTHING)),
            ("Trays per CPU second", f"{self.trays_per_cpu_second:,.0f}"),
        ]

    def __str__(self) -> str:
        heading = f"{self.player} on {self.rules}, seed {self.seed}{' (interrupted)' if self.interrupted else ''}"
        return "\n".join([heading, *(f"{name:<22}{value}" for name, value in self.figures())])

    def __repr__(self) -> str:
        figures = f"{self.games:,} games, mean score {self.mean_score:,.1f}, mean pieces {self.mean_pieces:,.1f}"
        return f"<Result of {self.player} on {self.rules}: {figures}>"

    def to_dict(self) -> dict[str, object]:
        """What `blockfit simulate --json` prints."""
        names = (
            "rules player seed interrupted games unfinished trays deaths mean_pieces pieces_ci95 mean_score "
            "score_ci95 trays_per_game ci95 avoidable trays_per_cpu_second stuck completed scores"
        )
        return {name: getattr(self, name) for name in names.split()}
