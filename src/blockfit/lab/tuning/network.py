"""Fits the engine's risk network by value iteration.

Deaths are far too rare to tune on directly. Instead, each round plays a few sampled trays from each of many boards,
and fits a board's risk to the mean of what followed. Half of the next round's boards come from ordinary play, where
a small error is made most often. The others are spread across the levels of risk, so that danger is seen too.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.dealing import unplaceable_share
from blockfit.engine.board.tables import Array
from blockfit.engine.compiling import specialised
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.evaluation.feature_rows import FILLED, feature_counts
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.shape_counts import ShapeCounts
from blockfit.engine.messages import DEFAULT_EFFORT
from blockfit.extras import needs_extra
from blockfit.game import BlockFitError, Ruleset
from blockfit.lab.tuning.risk_fitting import RiskFit, Samples
from blockfit.lab.tuning.tray_sampling import Outcomes, Sampler

UNITS = 40
TRAYS_PER_BOARD = 16
DISCOUNT = 0.9
# A small cost for crowding gives safe boards an order too.
CROWDING_COST = 0.0001
EFFORT = 1600
ALARM_SHARE = 0.04
_FIRST_RISK = -7
_HASTY_EFFORT = 200
_USUAL_GAMES = 3000
# The first half of the rounds only carry risk from the losses to the safe boards, and a few boards do for that.
_EARLY_SHARE = 1 / 8
_FEWEST_BOARDS = 2000
_MOST_ROUNDS_REMEMBERED = 10
_MOST_STEPS = 12_000
_TRIAL_TRAYS = 200
# For each quick weight: how far it may usefully move, and a first guess in those units.
_QUICK_GUESSES = {
    "filled": (300, -1.5),
    "empty_pairs": (150, -3),
    "empty_rim": (100, -1),
    "squeezed": (200, 1),
    "cornered": (200, 2),
    "dead_ends": (300, 2),
    "spots_2x2": (100, -2),
    "box_edges": (100, 0),
    "empty_boxes": (300, 0),
    "spots_3x3": (80, -1.5),
    "first_spots_3x3": (600, -1.5),
    "spots_line_5": (50, 0),
    "first_spots_line_5": (200, -1),
}
_QUICK_SCALES, _QUICK_START = np.array([_QUICK_GUESSES[name] for name in ShapeCounts._fields]).T


class Round(NamedTuple):
    """Where a tuning stands."""

    network: Network
    usual_risk: float
    """The mean discounted chance of a loss, on the boards of ordinary play."""


def _whole(quick: Array) -> ShapeCounts:
    return ShapeCounts(*(int(weight) for weight in np.round(quick * _QUICK_SCALES)))


def _across_levels(outcomes: Outcomes, count: int, random: np.random.Generator) -> Array:
    """Boards that survived, with nearly as many from each level of risk."""
    boards, risk = outcomes.boards[outcomes.is_alive], outcomes.risk[outcomes.is_alive]
    if not len(boards):
        raise BlockFitError("no sampled tray could be placed, so there is nothing to tune on; raise --samples")
    levels = np.floor((risk - risk.min()) * 2).astype(np.int64)
    chances = np.exp(-levels / 8) / (np.bincount(levels)[levels] + count / 20) ** 0.8
    # Under harsh rules, fewer boards survive a tray than are wanted.
    return boards[random.choice(len(risk), count, replace=len(risk) < count, p=chances / chances.sum())]


class _Tuning:
    def __init__(self, rules: Ruleset, boards: int, seed: int) -> None:
        """Starts from a network that knows only that crowding is bad."""
        with needs_extra("tune", "Tuning"):
            import cma

        self.squares, self.rows = rules.size**2, feature_counts(survey_for(rules).shape_count)[1]
        self.random = np.random.default_rng(seed)
        self.sampler = Sampler(rules, self.random)
        self.strategy = cma.CMAEvolutionStrategy(_QUICK_START, 0.4, {"seed": seed + 1, "verbose": -9})
        # An untrained engine plays badly, and so supplies boards of every kind to start from.
        hidden, output = np.zeros((1, self.rows + 1), np.float32), np.zeros(2, np.float32)
        self.network = Network(_whole(_QUICK_START * 0), hidden, output, np.inf)
        self.boards = self.played_on(np.zeros((boards, 2), np.int64), 5, _HASTY_EFFORT)
        self.usual = np.zeros((min(_USUAL_GAMES, boards), 2), np.int64)
        features = self.sampler.features(self.boards, self.rows).T
        self.fit = RiskFit(features, UNITS, _FIRST_RISK, self.random)
        self.refit(Samples(features, 10 * self.crowding(features), np.ones(boards)), 500, 0.02)

    def crowding(self, features: Array) -> Array:
        return CROWDING_COST * (features[:, FILLED].astype(np.float64) / self.squares + 0.05) ** 4

    def played_on(self, boards: Array, trays: int, effort: int) -> Array:
        """A game that is lost starts again."""
        for _ in range(trays):
            outcomes = self.sampler.play(self.network, effort, boards, self.sampler.usual_trays(len(boards)))
            boards = outcomes.boards * outcomes.is_alive[:, None]
        return boards

    def refit(self, samples: Samples, steps: int, rate: float) -> None:
        self.fit.improve(samples, steps, rate)
        self.network = Network(_whole(self.strategy.mean), *self.fit.weights(), np.inf)

    def sample(self) -> tuple[Samples, Outcomes]:
        """What follows the present boards."""
        trays, weights = self.sampler.hard_trays(self.boards, TRAYS_PER_BOARD)
        outcomes = self.sampler.play(self.network, EFFORT, np.repeat(self.boards, TRAYS_PER_BOARD, axis=0), trays)
        followed = np.where(outcomes.is_alive, DISCOUNT * np.exp(outcomes.risk), 1).reshape(weights.shape)
        features, risk = self.sampler.features(self.boards, self.rows).T, self.sampler.risk(self.network, self.boards)
        # The weights average one, so measuring from a rough estimate takes their noise out without a bias.
        low_risk = np.quantile(risk, 0.25)
        rough = np.minimum(np.exp(risk), np.exp((risk + low_risk) / 2) * 2) * 0.8
        means = np.maximum(rough + (weights * (followed - rough[:, None])).mean(axis=1), followed.min(axis=1))
        # Each board's relative error counts, but less where the targets are noisier.
        trust = np.exp(-risk / 2) / (1 + np.maximum(risk - low_risk, 0))
        return Samples(features, self.crowding(features) + means, trust), outcomes

    def improve_quick(self) -> None:
        """The quick weights are judged by the risk of the boards that a search with them finds."""
        trays, candidates = self.sampler.usual_trays(len(self.usual)), self.strategy.ask()
        networks = (self.network._replace(quick=_whole(quick)) for quick in candidates)
        found = (self.sampler.play(network, EFFORT, self.usual, trays) for network in networks)
        self.strategy.tell(candidates, [float(outcomes.risk.mean()) for outcomes in found])

    def choose_boards(self, outcomes: Outcomes, count: int) -> None:
        self.usual = self.played_on(self.usual, 3, EFFORT)
        ordinary = self.usual[self.random.integers(len(self.usual), size=count // 2)]
        # A hasty search also leaves the second-best boards, which a careful one must tell from the best.
        halves = np.array_split(self.played_on(ordinary, 1, EFFORT), 2)
        ordinary = np.vstack([halves[0], self.played_on(halves[1], 1, _HASTY_EFFORT)])
        self.boards = np.vstack([ordinary, _across_levels(outcomes, count - len(ordinary), self.random)])


def tune_network(rules: Ruleset, rounds: int, boards: int, seed: int = 0) -> Iterator[Round]:
    """Yields the network after each round. Its trays come from NumPy's generator, never from a seed's text."""
    few = min(boards, max(_FEWEST_BOARDS, int(boards * _EARLY_SHARE)))
    tuning, early_rounds = _Tuning(rules, few, seed), rounds // 2
    remembered: list[Samples] = []
    for number in range(rounds):
        samples, outcomes = tuning.sample()
        # Targets go stale while the risks still move, so the memory grows only in the later rounds.
        kept = min(_MOST_ROUNDS_REMEMBERED, 1 + max(0, number - early_rounds) // 2)
        remembered = [*remembered, samples][-kept:]
        joined = Samples(*map(np.concatenate, zip(*remembered, strict=True)))
        tuning.refit(joined, min(_MOST_STEPS, 300 + len(joined.targets) // 25), 0.01)
        tuning.choose_boards(outcomes, few if number + 1 < early_rounds else boards)
        # The first networks are too rough to judge by, and after the last round nothing would take the result up.
        if 2 <= number < rounds - 1:
            tuning.improve_quick()
        risk = tuning.sampler.risk(tuning.network, tuning.usual)
        alarm = float(np.quantile(risk, 1 - ALARM_SHARE))
        yield Round(tuning.network._replace(alarm=alarm), float(np.exp(risk).mean()))


def loss_rate(rules: Ruleset, network: Network, trays: int, seed: int) -> float:
    """The losses to expect for each tray, with no fair dealing. It adds up the exact danger of every board that play
    leaves, which is far steadier than counting the losses."""
    sampler, tables = Sampler(rules, np.random.default_rng(seed)), tables_for(rules)
    danger_of = specialised(unplaceable_share, tables, 0, 0)
    boards, total = np.zeros((trays // _TRIAL_TRAYS + 1, 2), np.int64), 0.0
    for _ in range(_TRIAL_TRAYS):
        outcomes = sampler.play(network, DEFAULT_EFFORT, boards, sampler.usual_trays(len(boards)))
        boards = outcomes.boards * outcomes.is_alive[:, None]
        total += sum(danger_of(tables, lo, hi) for lo, hi in boards.tolist())
    return total / (_TRIAL_TRAYS * len(boards))
