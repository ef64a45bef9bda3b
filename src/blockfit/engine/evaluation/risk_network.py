"""The risk of a board between trays: a small network on its `features`.

Risk is the logarithm of a discounted chance of losing soon. `blockfit tune` fits the weights.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import Array
from blockfit.engine.compiling import compiled, portable
from blockfit.engine.evaluation.shape_counts import ShapeCounts


class Network(NamedTuple):
    quick: ShapeCounts
    """Weights on the shape counts, which rank the nodes of a search."""
    hidden: Array
    """One row a unit: a weight for each feature, then the bias."""
    output: Array
    """A weight for each unit, then the bias."""
    alarm: float
    """Above this risk, the search runs again with more effort."""


@portable
def inputs_of(network: Network) -> int:
    """How many features it takes."""
    return int(network.hidden.shape[1] - 1)


@compiled
def risks(network: Network, features: Array) -> Array:
    inputs, count = features.shape
    units = len(network.hidden)
    risk, unit_sum = np.empty(count, np.float32), np.empty(count, np.float32)
    for board in range(count):
        risk[board] = network.output[units]
    for unit in range(units):
        bias, outgoing = network.hidden[unit, inputs], network.output[unit]
        for board in range(count):
            unit_sum[board] = bias
        # Two features at a time halve the traffic to `unit_sum`.
        for feature in range(0, inputs - 1, 2):
            weight, next_weight = network.hidden[unit, feature], network.hidden[unit, feature + 1]
            for board in range(count):
                partial = unit_sum[board] + weight * features[feature, board]
                unit_sum[board] = partial + next_weight * features[feature + 1, board]
        for feature in range(inputs - inputs % 2, inputs):
            weight = network.hidden[unit, feature]
            for board in range(count):
                unit_sum[board] += weight * features[feature, board]
        for board in range(count):
            risk[board] += outgoing * unit_sum[board] / (np.float32(1) + abs(unit_sum[board]))
    return risk
