"""Fits the risk network's weights to targets, by Adam on small batches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import Array

_BATCH = 256
_DECAY = 0.003
_MOMENTUM_RATE, _SQUARES_RATE = 0.1, 0.01
_MOST_RISK = 3


def descend(parameters: Sequence[Array], gradients: Callable[[], Sequence[Array]], steps: int, rate: float) -> None:
    """Changes the parameters in place. The rate falls to nothing, so that the last batches leave no noise."""
    momenta, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    for step in range(1, steps + 1):
        size = rate * min(1, step / 50) * (1 - step / steps)
        for values, momentum, square, gradient in zip(parameters, momenta, squares, gradients(), strict=True):
            momentum += _MOMENTUM_RATE * (gradient - momentum)
            square += _SQUARES_RATE * (gradient * gradient - square)
            spread = np.sqrt(square / (1 - (1 - _SQUARES_RATE) ** step)) + 1e-8
            values -= size * (momentum / spread + _DECAY * values)


class Samples(NamedTuple):
    """A row for each board."""

    features: Array
    targets: Array
    weights: Array


class RiskFit:
    """The weights, on features that are scaled like those of the first boards."""

    def __init__(self, features: Array, units: int, risk: float, random: np.random.Generator) -> None:
        self._mean, self._scale = features.mean(axis=0), np.maximum(features.std(axis=0), 0.3)
        self._random = random
        inputs = features.shape[1] + 1
        self._hidden = random.normal(0, 0.5 / np.sqrt(inputs), (inputs, units)).astype(np.float32)
        self._output = np.append(random.normal(0, 0.3, units), risk).astype(np.float32)

    def weights(self) -> tuple[Array, Array]:
        """A network's `hidden` and `output`, for features as they come."""
        scaled = self._hidden[:-1].T / self._scale
        hidden = np.column_stack([scaled, self._hidden[-1] - scaled @ self._mean])
        return np.ascontiguousarray(hidden, np.float32), self._output.copy()

    def _gradients(self, inputs: Array, targets: Array, weights: Array) -> tuple[Array, Array]:
        """Of the Tweedie deviance, which fits the mean of a skewed target without chasing outliers."""
        sums = inputs @ self._hidden
        squash = 1 / (1 + np.abs(sums))
        units = sums * squash
        root = np.exp(np.clip(units @ self._output[:-1] + self._output[-1], -30, _MOST_RISK) / 2)
        slope = (root - targets / root) * weights
        toward_hidden = inputs.T @ (slope[:, None] * self._output[:-1] * squash * squash)
        return toward_hidden, np.append(slope @ units, slope.sum())

    def improve(self, samples: Samples, steps: int, rate: float) -> None:
        count = len(samples.targets)
        inputs = np.column_stack([(samples.features - self._mean) / self._scale, np.ones(count, np.float32)])
        targets, weights = samples.targets.astype(np.float32), samples.weights.astype(np.float32)
        weights /= (weights * np.sqrt(targets)).mean() * _BATCH

        def gradients() -> tuple[Array, Array]:
            batch = self._random.integers(count, size=_BATCH)
            return self._gradients(inputs[batch], targets[batch], weights[batch])

        descend((self._hidden, self._output), gradients, steps, rate)
