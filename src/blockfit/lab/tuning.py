"""Fits the engine's risk network by value iteration.

Deaths are far too rare to tune on directly. Instead, each round plays a few sampled trays from each of
many boards, and fits a board's risk to the mean of what followed. The next round's boards are drawn from
those outcomes, evenly across levels of risk, so that dangerous boards are seen as often as safe ones.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.feature_rows import SHAPE_ROOM
from blockfit.engine.features import describe
from blockfit.engine.game_state import ENDED, KEY, STATE_SIZE
from blockfit.engine.risk_network import Network, risks
from blockfit.engine.shape_counts import ShapeCounts
from blockfit.engine.tables import HI, LO, Array
from blockfit.engine.whole_games import play_one_tray_each
from blockfit.extras import needs_extra
from blockfit.game import BlockFitError, Ruleset

UNITS = 16
TRAYS_PER_BOARD = 12
DISCOUNT = 0.9
# A small cost for crowding gives safe boards an order too.
CROWDING_COST = 0.0001
EFFORT = 800
ALARM_SHARE = 0.04
_USUAL_GAMES = 4000
_DECAY = 2e-6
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
    """Mean risk on the boards of ordinary play."""


def _fit(features: Array, targets: Array, start: Array, mean: Array, scale: Array, steps: int) -> Array:
    """Minimises the Tweedie deviance, which fits the mean of a skewed target without chasing outliers."""
    inputs = np.vstack([(features - mean[:, None]) / scale[:, None], np.ones(len(targets))]).astype(np.float32)
    norm = np.sqrt(targets).mean() * len(targets)

    def loss(parameters: Array) -> tuple[float, Array]:
        hidden, output = _split(parameters.astype(np.float32))
        sums = hidden @ inputs
        squash = 1 / (1 + np.abs(sums))
        units = sums * squash
        root = np.exp(np.clip(output[:-1] @ units + output[-1], -30, 5).astype(np.float64) / 2)
        slope = ((root - targets / root) / norm).astype(np.float32)
        toward_hidden = (output[:-1, None] * slope * squash * squash) @ inputs.T
        gradient = np.concatenate([toward_hidden.ravel(), units @ slope, [slope.sum()]])
        penalty = _DECAY * parameters @ parameters
        return 2 * (targets / root + root).sum() / norm + penalty, gradient + 2 * _DECAY * parameters

    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": steps}).x


def _split(parameters: Array) -> tuple[Array, Array]:
    return parameters[: -UNITS - 1].reshape(UNITS, -1), parameters[-UNITS - 1 :]


def _network(parameters: Array, mean: Array, scale: Array, quick: Array) -> Network:
    hidden, output = _split(parameters)
    weights = hidden[:, :-1] / scale
    hidden = np.column_stack([weights, hidden[:, -1] - weights @ mean]).astype(np.float32)
    return Network(_whole(quick), hidden, output.astype(np.float32), np.inf)


def _whole(quick: Array) -> ShapeCounts:
    return ShapeCounts(*(int(weight) for weight in np.round(quick * _QUICK_SCALES)))


def _evenly(risk: Array, count: int, random: np.random.Generator) -> Array:
    levels = np.floor((risk - risk.min()) * 2).astype(np.int64)
    weights = 1 / (np.bincount(levels)[levels] + count / 200) ** 0.8
    # Under harsh rules, fewer boards survive a tray than are wanted.
    return random.choice(len(risk), count, replace=len(risk) < count, p=weights / weights.sum())


def tune_network(rules: Ruleset, rounds: int, boards: int, seed: int = 0) -> Iterator[Round]:
    """Yields the network after each round. Its trays come from random keys, never from a seed's text."""
    with needs_extra("tune", "Tuning"):
        import cma

    random = np.random.default_rng(seed)
    strategy = cma.CMAEvolutionStrategy(_QUICK_START, 0.4, {"seed": seed + 1, "verbose": -9})
    # The engine must not count on fair dealing: the daily has none.
    tables, survey = tables_for(replace(rules, tries=1)), survey_for(rules)

    feature_count = SHAPE_ROOM + 2 * survey.shape_count

    def features_of(states: Array) -> Array:
        return describe(tables, survey, states[:, LO].copy(), states[:, HI].copy())

    def one_tray_on(states: Array, network: Network, keys: Array = None) -> Array:
        after = np.zeros((len(states), STATE_SIZE), np.int64)
        after[:, [LO, HI]] = states[:, [LO, HI]]
        after[:, KEY] = random.integers(2**32, size=len(states)) if keys is None else keys
        play_one_tray_each(tables, survey, network, EFFORT, after)
        return after

    def improve_quick(network: Network, sample: Array) -> None:
        """The quick weights are judged by the risk of the boards that a search with them finds."""
        keys = random.integers(2**32, size=len(sample))
        candidates = strategy.ask()
        found = (one_tray_on(sample, network._replace(quick=_whole(quick)), keys) for quick in candidates)
        strategy.tell(candidates, [float(np.exp(risks(network, features_of(after)) / 2).mean()) for after in found])

    def crowding(features: Array) -> Array:
        return CROWDING_COST * (features[0].astype(np.float64) / rules.size**2 + 0.05) ** 4

    parameters = random.normal(0, 0.1, UNITS * (feature_count + 2) + 1)
    network = _network(parameters, np.zeros(feature_count), np.ones(feature_count), _QUICK_START * 0)
    # An untrained engine plays badly, and so supplies boards of every kind to start from.
    states = np.zeros((boards, STATE_SIZE), np.int64)
    for _ in range(5):
        states = one_tray_on(states, network)
    usual = np.zeros((min(_USUAL_GAMES, boards // 2 + 1), STATE_SIZE), np.int64)
    features = features_of(states)
    mean, scale = features.mean(axis=1), np.maximum(features.std(axis=1), 0.3)
    parameters[-1] = -7
    parameters = _fit(features, crowding(features) * 10, parameters, mean, scale, 40)
    network = _network(parameters, mean, scale, strategy.mean)
    for number in range(rounds):
        # The last rounds take more samples, to leave less noise in the result.
        repeats = TRAYS_PER_BOARD * (3 if number >= rounds - 3 else 1)
        after = one_tray_on(np.repeat(states, repeats, axis=0), network)
        risk = np.concatenate([risks(network, features_of(part)) for part in np.array_split(after, repeats * 50)])
        outcomes = np.where(after[:, ENDED], 1, DISCOUNT * np.exp(np.minimum(risk, 0)))
        targets = crowding(features) + outcomes.reshape(-1, repeats).mean(axis=1)
        parameters = _fit(features, targets, parameters, mean, scale, 60)
        network = _network(parameters, mean, scale, strategy.mean)
        for _ in range(4):
            usual = one_tray_on(usual, network)
            usual[usual[:, ENDED] == 1] = 0
        for _ in range(2 if number >= 2 else 0):
            improve_quick(network, usual)
        usual_risk = risks(network, features_of(usual))
        alive = after[:, ENDED] == 0
        if not alive.any():
            raise BlockFitError("no sampled tray could be placed, so there is nothing to tune on; raise --samples")
        states = np.vstack([after[alive][_evenly(risk[alive], boards - len(usual) // 2, random)], usual[::2]])
        features = features_of(states)
        alarm = float(np.quantile(usual_risk, 1 - ALARM_SHARE))
        yield Round(network._replace(alarm=alarm), float(np.exp(usual_risk).mean()))
