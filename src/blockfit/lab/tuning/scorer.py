"""Fits the scorer's network by playing dailies and learning what each board went on to earn.

Each round plays sequences drawn like dailies, from random keys and never from a date. A board's target mixes the
points that really followed with the network's own estimates along the way, as in TD(λ).
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from blockfit.engine.advice import DEFAULT_EFFORT
from blockfit.engine.board.game_state import DAILY_TRAYS, ENDED, KEY, SCORE, STATE_SIZE
from blockfit.engine.board.tables import HI, LO, Array
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.evaluation.risk_network import risks
from blockfit.engine.kernels.whole_games import score_one_tray_each
from blockfit.engine.loaded_weights import network_for, shipped_promise
from blockfit.engine.search.scorer import PROMISE_SHARE, Scorer, describe_for_scorer, untuned_scorer
from blockfit.game import daily

UNITS = 24
DEATH_COST = 500.0
_LAMBDA = 0.4
_ROUNDS_REMEMBERED = 4
# Targets are fitted in these units, and the weights decay a little, which keeps the first fits tame.
_POINTS = 50
_DECAY = 1e-5
_HEADS = daily.DAILY_TRAYS - 1


class Round(NamedTuple):
    """Where a tuning stands."""

    scorer: Scorer
    mean_score: float
    """Of the games that it was fitted to, which the scorer of the round before played."""
    finished: float


class _Samples(NamedTuple):
    features: Array
    heads: Array
    """Trays to come, less one."""
    targets: Array


def _split(parameters: Array) -> tuple[Array, Array]:
    outputs = _HEADS * (UNITS + 1)
    return parameters[:-outputs].reshape(UNITS, -1), parameters[-outputs:].reshape(_HEADS, -1)


def _fit(samples: _Samples, start: Array, mean: Array, scale: Array) -> Array:
    count = len(samples.targets)
    inputs = np.vstack([(samples.features - mean[:, None]) / scale[:, None], np.ones(count)]).astype(np.float32)
    of_head = (samples.heads == np.arange(_HEADS)[:, None]).astype(np.float32)
    targets = (samples.targets / _POINTS).astype(np.float32)

    def loss(parameters: Array) -> tuple[float, Array]:
        hidden, output = _split(parameters.astype(np.float32))
        sums, weights = hidden @ inputs, output.T @ of_head
        squash = 1 / (1 + np.abs(sums))
        units = sums * squash
        errors = np.einsum("un,un->n", weights[:-1], units) + weights[-1] - targets
        slope = 2 * errors / count
        toward_hidden = (weights[:-1] * slope * squash * squash) @ inputs.T
        toward_output = np.column_stack([(of_head * slope) @ units.T, of_head @ slope])
        gradient = np.concatenate([toward_hidden.ravel(), toward_output.ravel()])
        return float(errors @ errors) / count + _DECAY * parameters @ parameters, gradient + 2 * _DECAY * parameters

    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x


def _scorer_of(parameters: Array, mean: Array, scale: Array) -> Scorer:
    hidden, output = _split(parameters)
    weights = hidden[:, :-1] / scale
    hidden = np.column_stack([weights, hidden[:, -1] - weights @ mean]).astype(np.float32)
    return Scorer(shipped_promise(PROMISE_SHARE), hidden, (output * _POINTS).astype(np.float32), DEATH_COST, 0.0)


def _play(scorer: Scorer, keys: Array) -> tuple[_Samples, Array]:
    """The boards that the games met between trays, and the games' last states."""
    rules = daily.DAILY_RULES
    mind = tables_for(rules), survey_for(rules), network_for(rules)
    states = np.zeros((len(keys), STATE_SIZE), np.int64)
    states[:, KEY], states[:, DAILY_TRAYS] = keys, daily.DAILY_TRAYS
    history = []
    with ThreadPoolExecutor() as pool:
        for _ in range(daily.DAILY_TRAYS):
            list(
                pool.map(
                    lambda part: score_one_tray_each(*mind, scorer, DEFAULT_EFFORT, part), np.array_split(states, 8)
                )
            )
            history.append(states.copy())
    parts, following = [], np.zeros(len(keys))
    for head, before, after in zip(range(_HEADS), history[-2::-1], history[::-1], strict=False):
        alive = before[:, ENDED] == 0
        targets = (after[:, SCORE] - before[:, SCORE] + following) * alive
        features = describe_for_scorer(*mind, before[:, LO].copy(), before[:, HI].copy())
        parts.append(_Samples(features[:, alive], np.full(alive.sum(), head), targets[alive]))
        following = targets
        if len(scorer.hidden):
            expected = risks(mind[2]._replace(hidden=scorer.hidden, output=scorer.output[head]), features)
            following = _LAMBDA * targets + (1 - _LAMBDA) * expected * alive
    return _joined(parts), states


def _joined(parts: list[_Samples]) -> _Samples:
    return _Samples(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))


def tune_scorer(rounds: int, games: int, seed: int = 0) -> Iterator[Round]:
    """Yields the scorer after each round. It starts from the untuned one."""
    random, rules = np.random.default_rng(seed), daily.DAILY_RULES
    scorer = untuned_scorer(tables_for(rules), network_for(rules), shipped_promise(PROMISE_SHARE))._replace(
        death_cost=DEATH_COST
    )
    remembered: list[_Samples] = []
    for number in range(rounds):
        samples, states = _play(scorer, random.integers(2**32, size=games))
        if number == 0:
            mean, scale = samples.features.mean(axis=1), np.maximum(samples.features.std(axis=1), 0.3)
            parameters = random.normal(0, 0.1, UNITS * (len(mean) + 1) + _HEADS * (UNITS + 1))
        # Early rounds play too differently for their targets to be worth keeping.
        remembered = [*remembered[1 - _ROUNDS_REMEMBERED :], samples][-max(1, number // 2) :]
        parameters = _fit(_joined(remembered), parameters, mean, scale)
        scorer = _scorer_of(parameters, mean, scale)
        yield Round(scorer, float(states[:, SCORE].mean()), float(1 - states[:, ENDED].mean()))
