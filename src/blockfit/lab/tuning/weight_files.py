"""Writes tuned weights, as `blockfit.weights` reads them."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.search.scorer import Scorer
from blockfit.files import write_atomically
from blockfit.game import Ruleset
from blockfit.weights.reading import FORMAT, fingerprint


def _short(values: Iterable[float]) -> list[float]:
    """To three digits. More make no stronger a player, and the page has to load them."""
    return [float(f"{value:.3g}") for value in values]


def _write(path: Path, command: str, **fields: object) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, "command": command, **fields}) + "\n")


def write_network(path: Path, network: Network, rules: Ruleset, command: str) -> None:
    numbers = {"output": _short(network.output), "hidden": list(map(_short, network.hidden))}
    quick, alarm = network.quick._asdict(), round(network.alarm, 3)
    _write(path, command, pieces=fingerprint(rules), quick=quick, alarm=alarm, **numbers)


def write_promise(path: Path, weights: np.ndarray, command: str) -> None:
    _write(path, command, promise=np.round(weights, 4).tolist())


def write_outlook(path: Path, outlook: Outlook, command: str) -> None:
    _write(path, command, outlook=dict(zip(Outlook._fields, _short(outlook), strict=True)))


def write_scorer(path: Path, scorer: Scorer, command: str) -> None:
    output, hidden = list(map(_short, scorer.output)), list(map(_short, scorer.hidden))
    _write(
        path,
        command,
        death_cost=scorer.death_cost,
        promises=list(map(_short, scorer.promises)),
        output=output,
        hidden=hidden,
    )
