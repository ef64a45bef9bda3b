"""Fits the scorer by playing trays drawn like a daily's, and learning what each board went on to earn.

A board's target mixes the points that really followed with the network's own estimates along the way, as in TD(λ).
The games often take a board that is not quite the best, since those are what the network must tell from the best, and
are credited with what that cost. The promises that steer the beam are fitted to the network, so that a few finalists
will do.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import HI, LO, Array
from blockfit.engine.compiling import specialised
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.evaluation.feature_rows import feature_counts
from blockfit.engine.evaluation.promise import POINT, promise_of
from blockfit.engine.kernels.tray_outcomes import finalists_after
from blockfit.engine.loaded_weights import network_for
from blockfit.engine.search.beam import COST, LEDGER, points_in
from blockfit.engine.search.most_points import most_points_path
from blockfit.engine.search.points import judge
from blockfit.engine.search.scorer import Scorer, describe_for_scorer, untuned_scorer, worth_of
from blockfit.game.daily import DAILY_RULES, DAILY_TRAYS
from blockfit.game.pieces import TRAY_SIZE
from blockfit.lab.tuning.risk_fitting import descend
from blockfit.lab.tuning.tray_sampling import Sampler
from blockfit.weights.reading import promise_weights

UNITS = 48
DEATH_COST = 500.0
# A narrower search than the scorer plays with.
BREADTH, FINALISTS = 32_000, 28
_LAMBDA = 0.3
# The scale, in points, of the noise with which the games choose among their finalists.
_EXPLORING = 1.5
# Targets are fitted in these units.
_POINTS = 50
_HEADS = DAILY_TRAYS - 1
_BATCH, _PASSES, _FEWEST_STEPS, _RATE = 512, 30, 300, 0.005
_GAMES_A_TASK, _BOARDS_AT_ONCE = 200, 256
_PROMISE_TRAYS, _PROMISE_FINALISTS, _PROMISE_MEMORY = 100, 120, 0.7
# How far a board falls below the middling ones of its tray matters only up to so many points.
_HOPELESS = 60


class Round(NamedTuple):
    """Where a tuning stands."""

    scorer: Scorer
    mean_score: float
    """Of the games that it was fitted to, which the scorer of the round before played."""
    finished: float


class _Games(NamedTuple):
    """Row `n` of each is about the tray after which `n` are to come."""

    boards: Array
    """As the tray found them."""
    trays: Array
    points: Array
    is_placed: Array


class _Tuning:
    def __init__(self, seed: int) -> None:
        self.tables, self.survey = tables_for(DAILY_RULES), survey_for(DAILY_RULES)
        self.network, self.random = network_for(DAILY_RULES), np.random.default_rng(seed)
        self.sampler = Sampler(DAILY_RULES, self.random)
        untuned = untuned_scorer(self.tables, self.network, np.array(promise_weights()))
        self.scorer = untuned._replace(promises=untuned.promises.repeat(_HEADS, axis=0), death_cost=DEATH_COST)
        self.promise_sums = np.zeros((_HEADS, *2 * untuned.promises.shape[1:]))

    def finalists(self, to_come: int, boards: Array, trays: Array, wanted: int) -> tuple[Array, Array, Array]:
        """Their nodes, how many each board has, and what each is worth beyond its points."""
        weights = self.scorer.promises[to_come - 1].astype(np.float64)
        nodes, counts = finalists_after(self.tables, promise_of(weights), boards, trays, BREADTH, wanted)
        worth, mind = np.zeros(nodes.shape[1]), (self.tables, self.survey, self.network, self.scorer, to_come)
        lo, hi = nodes[LO].copy(), nodes[HI].copy()
        judged = specialised(worth_of, *mind, lo, hi)
        for start in range(0, len(worth), _BOARDS_AT_ONCE):
            part = slice(start, start + _BOARDS_AT_ONCE)
            worth[part] = judged(*mind, lo[part], hi[part])
        if not len(self.scorer.hidden):
            worth -= nodes[COST] / POINT + points_in(nodes[LEDGER])
        return nodes, counts, worth

    def place(self, to_come: int, boards: Array, trays: Array, noise: float, seed: int) -> tuple[Array, Array, Array]:
        """The boards after the trays, the points that they are credited with, and whether each was placed."""
        if not to_come:
            most = specialised(most_points_path, self.tables, trays[0], 0, 0, 0)
            found = (most(self.tables, tray, lo, hi, 0) for tray, (lo, hi) in zip(trays, boards.tolist(), strict=True))
            _, lengths, points = np.array(list(found)).T
            return boards, points, lengths == TRAY_SIZE
        nodes, counts, worth = self.finalists(to_come, boards, trays, FINALISTS)
        after, points, is_placed = np.zeros_like(boards), np.zeros(len(boards)), counts > 0
        earned: Array = points_in(nodes[LEDGER])
        merit, starts = earned + worth, (counts.cumsum() - counts)[is_placed]
        tried = merit + noise * np.random.default_rng(seed).gumbel(size=len(merit))
        is_most = tried == np.maximum.reduceat(tried, starts).repeat(counts[is_placed])
        chosen = np.maximum.reduceat(np.arange(len(merit)) * is_most, starts)
        after[is_placed] = nodes[: HI + 1, chosen].T
        points[is_placed] = earned[chosen] + np.maximum.reduceat(merit, starts) - merit[chosen]
        return after, points + self.tables.pieces.sizes[trays].sum(axis=1) * is_placed, is_placed

    def play(self, count: int, noise: float) -> _Games:
        """A game that is lost goes on from an empty board, and counts for nothing."""
        parts, turns = np.array_split(np.arange(count), count // _GAMES_A_TASK + 1), []
        boards, is_alive = np.zeros((count, 2), np.int64), np.ones(count, bool)
        with ThreadPoolExecutor() as pool:
            for to_come in reversed(range(DAILY_TRAYS)):
                trays, seeds = self.sampler.usual_trays(count), self.random.integers(2**32, size=len(parts))
                tasks = [
                    pool.submit(self.place, to_come, boards[part], trays[part], noise, seed)
                    for part, seed in zip(parts, seeds, strict=True)
                ]
                after, points, is_placed = map(np.concatenate, zip(*(task.result() for task in tasks), strict=True))
                is_alive = is_alive & is_placed
                turns.append(_Games(boards, trays, points * is_alive, is_alive))
                boards = after
        return _Games(*map(np.stack, zip(*reversed(turns), strict=True)))

    def features(self, boards: Array) -> Array:
        """A row for each board, which ends with a one for the bias."""
        rows, found = feature_counts(self.survey.shape_count)[0], []
        for part in np.array_split(boards, len(boards) // _BOARDS_AT_ONCE + 1):
            general = np.ascontiguousarray(self.sampler.features(part, rows))
            found.append(describe_for_scorer(self.tables, self.survey, general, part[:, LO].copy(), part[:, HI].copy()))
        return np.column_stack([np.hstack(found).T, np.ones(len(boards), np.float32)])

    def fit_promise(self, head: int, boards: Array, trays: Array) -> None:
        """By least squares, to the differences in worth among the finalists of one tray."""
        nodes, counts, worth = self.finalists(head + 1, boards, trays, _PROMISE_FINALISTS)
        nodes, weights, sums = np.ascontiguousarray(nodes), self.scorer.promises[head], self.promise_sums[head]
        nodes[LEDGER], columns = 0, []
        # A promise is linear in all its weights but the last, its fading, which the fit has no need of.
        for unit in np.eye(len(weights))[:-1]:
            judge(self.tables, promise_of(unit), 3, nodes, len(worth), np.empty((4, len(worth)), np.float32))
            columns.append(-nodes[COST] / POINT)
        sums *= _PROMISE_MEMORY
        for part in np.split(np.column_stack([*columns, worth]), counts.cumsum()):
            if len(part):
                part[:, -1] = np.maximum(part[:, -1], np.median(part[:, -1]) - _HOPELESS)
                part -= part.mean(axis=0)
                sums += part.T @ part
        weights[:-1], weights[-1] = np.linalg.solve(sums[:-1, :-1] + np.eye(len(sums) - 1), sums[:-1, -1]), 0


class _Samples(NamedTuple):
    """Row `h` of each is about the boards with `h + 1` trays to come."""

    features: Array
    points: Array
    """What the next tray earned, in units of `_POINTS`."""
    is_alive: Array


class _ValueFit:
    """The network's weights, on features that are scaled like those of the first games."""

    def __init__(self, features: Array, points: Array, random: np.random.Generator) -> None:
        inputs, self.random = features.shape[-1], random
        self.mean, self.scale = features.mean(axis=(0, 1)), np.maximum(features.std(axis=(0, 1)), 0.5)
        self.mean[-1], self.scale[-1] = 0, 1
        self.hidden = random.normal(0, 0.5 / np.sqrt(inputs), (inputs, UNITS)).astype(np.float32)
        # The heads share the last row, and each adds one of its own, so that they learn from each other.
        self.output = np.zeros((_HEADS + 1, UNITS + 1), np.float32)
        self.output[-1, :-1] = random.normal(0, 0.1, UNITS)
        self.output[:-1, -1] = points[:_HEADS].mean(axis=1).cumsum() / _POINTS

    def expected(self, samples: _Samples) -> Array:
        sums, output = samples.features @ self.hidden, self.output[:-1] + self.output[-1]
        return ((sums / (1 + np.abs(sums))) @ output[:, :-1, None])[..., 0] + output[:, -1:]

    def targets(self, samples: _Samples, mix: float) -> Array:
        """`mix` is the share of what really followed."""
        targets, expected = samples.points.copy(), self.expected(samples)
        for head in range(_HEADS - 1):
            targets[head + 1] += (mix * targets[head] + (1 - mix) * expected[head]) * samples.is_alive[head]
        return targets

    def samples_of(self, features: Array, games: _Games) -> _Samples:
        """The luck of each tray's pieces is taken out of its points, which changes no mean."""
        points = (games.points[:_HEADS] / _POINTS).astype(np.float32)
        samples = _Samples((features - self.mean) / self.scale, points, games.is_placed[1:])
        surprises = (self.targets(samples, 0) - self.expected(samples)) * samples.is_alive
        for head in range(_HEADS):
            pieces = np.eye(len(DAILY_RULES.pieces))[games.trays[head]].sum(axis=1)
            pieces -= pieces.mean(axis=0)
            points[head] -= pieces @ np.linalg.solve(
                pieces.T @ pieces + 10 * np.eye(pieces.shape[1]), pieces.T @ surprises[head]
            )
        return samples

    def improve(self, remembered: list[_Samples], mix: float, steps: int, rate: float) -> None:
        inputs = np.concatenate([each.features[each.is_alive] for each in remembered])
        targets = np.concatenate([self.targets(each, mix)[each.is_alive] for each in remembered])
        heads = np.concatenate([each.is_alive.nonzero()[0] for each in remembered])
        choices = np.eye(_HEADS + 1, dtype=np.float32)
        choices[:, -1] = 1

        def gradients() -> tuple[Array, Array]:
            batch = self.random.integers(len(heads), size=_BATCH)
            rows, chosen = inputs[batch], choices[heads[batch]]
            sums, weights = rows @ self.hidden, chosen @ self.output
            squash = 1 / (1 + np.abs(sums))
            units = sums * squash
            errors = np.einsum("nu,nu->n", weights[:, :-1], units) + weights[:, -1] - targets[batch]
            slope = errors[:, None] / _BATCH
            toward_hidden = rows.T @ (slope * weights[:, :-1] * squash * squash)
            return toward_hidden, chosen.T @ np.column_stack([slope * units, slope])

        descend((self.hidden, self.output), gradients, steps, rate)

    def weights(self) -> tuple[Array, Array]:
        """A scorer's `hidden` and `output`, for features as they come."""
        hidden = self.hidden.T / self.scale
        hidden[:, -1] -= hidden @ self.mean
        return np.ascontiguousarray(hidden), (self.output[:-1] + self.output[-1]) * _POINTS


def tune_scorer(rounds: int, games: int, seed: int = 0) -> Iterator[Round]:
    """Yields the scorer after each round. It starts from the untuned one."""
    tuning = _Tuning(seed)
    remembered: list[_Samples] = []
    for number in range(rounds):
        # The first half of the rounds only carry the points back from the last tray, and fewer games do for that.
        count = max(1, games * min(2 * number + 4, rounds) // rounds)
        played = tuning.play(count, _EXPLORING)
        features = np.stack([tuning.features(boards) for boards in played.boards[:_HEADS]])
        if number == 0:
            fit = _ValueFit(features, played.points, tuning.random)
        # Early rounds play too differently to be worth keeping.
        remembered = [*remembered, fit.samples_of(features, played)][-(2 + number // 3) :]
        steps = (_FEWEST_STEPS + _PASSES * _HEADS * count // _BATCH) * (4 if number == rounds - 1 else 1)
        fit.improve(remembered, _LAMBDA if number else 1, steps, _RATE * (1 - 0.7 * number / rounds))
        hidden, output = fit.weights()
        tuning.scorer = tuning.scorer._replace(promises=tuning.scorer.promises.copy(), hidden=hidden, output=output)
        for head in range(_HEADS):
            tuning.fit_promise(head, played.boards[head + 1, :_PROMISE_TRAYS], played.trays[head + 1, :_PROMISE_TRAYS])
        yield Round(tuning.scorer, float(played.points.sum() / count), float(played.is_placed[0].mean()))


def mean_score(scorer: Scorer, games: int, seed: int) -> float:
    """With the narrower search of tuning, on trays that depend only on the seed."""
    tuning = _Tuning(seed)
    tuning.scorer = scorer
    return float(tuning.play(games, 0).points.sum() / games)
