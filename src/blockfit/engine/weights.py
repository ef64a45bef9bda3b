"""Weights as compiled code takes them, and the writing of their files."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from blockfit.engine.clear_outlook import Outlook
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.feature_rows import feature_counts
from blockfit.engine.general_evaluation import general_network
from blockfit.engine.points_search import Promise, promise_of
from blockfit.engine.risk_network import Network
from blockfit.engine.scorer import PROMISE_SHARE, Scorer, untuned_scorer
from blockfit.engine.shape_counts import SHAPE_COUNTS, ShapeCounts
from blockfit.files import write_atomically
from blockfit.game import BlockFitError, Ruleset
from blockfit.game.engine_weights import (
    FORMAT,
    Weights,
    fingerprint,
    outlook_weights,
    promise_weights,
    scorer_weights,
    weights_for,
)


def network_of(weights: Weights, rules: Ruleset) -> Network:
    """Compiled code checks no bounds, so weights of the wrong sizes are refused here."""
    hidden, output = np.array(weights.hidden, np.float32), np.array(weights.output, np.float32)
    if len(weights.quick) != SHAPE_COUNTS or hidden.shape[1] - 1 not in feature_counts(survey_for(rules).shape_count):
        raise BlockFitError(f"those are not weights for {rules.id}; `blockfit tune` makes them")
    return Network(ShapeCounts(*weights.quick), hidden, output, float(weights.alarm))


@lru_cache(maxsize=32)
def network_for(rules: Ruleset) -> Network:
    """The network tuned for the rules, or else the general evaluation."""
    weights = weights_for(rules)
    return network_of(weights, rules) if weights else general_network(tables_for(rules).dealer, survey_for(rules))


def _short(values: Iterable[float]) -> list[float]:
    """To three digits. More make no stronger a player, and the page has to load them."""
    return [float(f"{value:.3g}") for value in values]


def write_network(path: Path, network: Network, rules: Ruleset, command: str) -> None:
    fields = {
        "format": FORMAT,
        "command": command,
        "pieces": fingerprint(rules),
        "quick": network.quick._asdict(),
        "alarm": round(network.alarm, 3),
        "output": _short(network.output),
        "hidden": [_short(unit) for unit in network.hidden],
    }
    write_atomically(path, json.dumps(fields) + "\n")
    network_for.cache_clear()
    scorer_for.cache_clear()


@cache
def shipped_promise(share: float = 1.0) -> Promise:
    return promise_of(np.array(promise_weights()), share)


def write_promise(path: Path, weights: np.ndarray, command: str) -> None:
    fields = {"format": FORMAT, "command": command, "promise": np.round(weights, 4).tolist()}
    write_atomically(path, json.dumps(fields) + "\n")


@cache
def shipped_outlook() -> Outlook:
    return Outlook(**outlook_weights())


def write_outlook(path: Path, outlook: Outlook, command: str) -> None:
    fields = {
        "format": FORMAT,
        "command": command,
        "outlook": dict(zip(Outlook._fields, _short(outlook), strict=True)),
    }
    write_atomically(path, json.dumps(fields) + "\n")


@lru_cache(maxsize=32)
def scorer_for(rules: Ruleset) -> Scorer:
    """The tuned scorer for the daily's rules, and the untuned one for any other."""
    tuned = scorer_weights(rules)
    if tuned is None:
        return untuned_scorer(tables_for(rules), network_for(rules), shipped_promise(PROMISE_SHARE))
    hidden, output = np.array(tuned.hidden, np.float32), np.array(tuned.output, np.float32)
    return Scorer(shipped_promise(PROMISE_SHARE), hidden, output, tuned.death_cost, 0.0)


def write_scorer(path: Path, scorer: Scorer, command: str) -> None:
    fields = {
        "format": FORMAT,
        "command": command,
        "death_cost": scorer.death_cost,
        "output": [_short(head) for head in scorer.output],
        "hidden": [_short(unit) for unit in scorer.hidden],
    }
    write_atomically(path, json.dumps(fields) + "\n")
