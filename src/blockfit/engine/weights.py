"""Weights as compiled code takes them, and the writing of their files."""

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from blockfit.engine.points_search import POINT, FullnessWeights, Promise
from blockfit.engine.risk_network import Network
from blockfit.engine.shape_counts import SHAPE_COUNTS, ShapeCounts
from blockfit.files import write_atomically
from blockfit.game import Ruleset
from blockfit.game.engine_weights import FORMAT, Weights, fingerprint, promise_weights, weights_for


def network_of(weights: Weights) -> Network:
    hidden, output = np.array(weights.hidden, np.float32), np.array(weights.output, np.float32)
    return Network(ShapeCounts(*weights.quick), hidden, output, float(weights.alarm))


@lru_cache(maxsize=32)
def network_for(rules: Ruleset) -> Network:
    """The network tuned for the rules, or else the general evaluation."""
    return network_of(weights_for(rules))


def write_network(path: Path, network: Network, rules: Ruleset, command: str) -> None:
    def short(values: np.ndarray) -> list[float]:
        return [float(f"{value:.6g}") for value in values]

    fields = {
        "format": FORMAT,
        "command": command,
        "pieces": fingerprint(rules),
        "quick": network.quick._asdict(),
        "alarm": round(network.alarm, 3),
        "output": short(network.output),
        "hidden": [short(unit) for unit in network.hidden],
    }
    write_atomically(path, json.dumps(fields) + "\n")
    network_for.cache_clear()


def promise_of(weights: Sequence[float]) -> Promise:
    """From weights in points: the shape counts', the fullness's, and the pieces over which the promise fades."""
    shape = ShapeCounts(*(int(weight * POINT) for weight in weights[:SHAPE_COUNTS]))
    fullness = FullnessWeights(*(float(weight * POINT) for weight in weights[SHAPE_COUNTS:-1]))
    return Promise(shape, fullness, math.exp(-1 / max(weights[-1], 0.1)))


@cache
def shipped_promise() -> Promise:
    return promise_of(promise_weights())


def write_promise(path: Path, weights: np.ndarray, command: str) -> None:
    fields = {"format": FORMAT, "command": command, "promise": np.round(weights, 4).tolist()}
    write_atomically(path, json.dumps(fields) + "\n")
