"""Which weights the engine uses for a ruleset, as plain numbers.

A weights file is JSON. In format 2, `quick` gives its weights by name, and `pieces` says what it was tuned for.
"""

import hashlib
import json
import math
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from blockfit.errors import BlockFitError
from blockfit.files import data_folder
from blockfit.game.daily import DAILY_RULES
from blockfit.game.rulesets import RULESETS, Ruleset

FORMAT = 2
SHIPPED = Path(__file__).parent / "shipped"
_MAX_BYTES = 2_000_000


class Weights(NamedTuple):
    """The numbers of the engine's `Network`, which says what they mean."""

    quick: list[int]
    hidden: list[list[float]]
    output: list[float]
    alarm: float


class ScorerWeights(NamedTuple):
    """The numbers of the engine's `Scorer`."""

    promises: list[list[float]]
    hidden: list[list[float]]
    output: list[list[float]]
    death_cost: float


def fingerprint(rules: Ruleset) -> str:
    """The same for rulesets that differ only in their names, their points or the dealer's help."""
    survival = [
        rules.size,
        rules.box,
        rules.max_large,
        [(piece.text, weight) for piece, weight in rules.weights.items()],
    ]
    return hashlib.sha256(json.dumps(survival).encode()).hexdigest()[:12]


def own_weights_path(rules: Ruleset) -> Path:
    """Where `blockfit tune` writes unless it is given a file."""
    return data_folder() / "weights" / f"{fingerprint(rules)}.json"


def tuned_weights_path(rules: Ruleset) -> Path | None:
    """The shipped weights for this board and these pieces, or else the user's own, if there are any."""
    alike = (SHIPPED / f"{each.id}.json" for each in RULESETS.values() if fingerprint(each) == fingerprint(rules))
    return next((path for path in (*alike, own_weights_path(rules)) if path.is_file()), None)


def weights_for(rules: Ruleset) -> Weights | None:
    """Tuned weights, if there are any."""
    path = tuned_weights_path(rules)
    return read_weights(path, rules) if path else None


def read_weights(path: Path, rules: Ruleset) -> Weights:
    """The weights in a file that `blockfit tune` wrote for these rules."""
    with path.open("rb") as file:
        text = file.read(_MAX_BYTES)
    try:
        fields = json.loads(text)
        if fields["format"] > FORMAT:
            raise BlockFitError(f"{path} is from a newer release; update Block Fit")
        if fields.get("pieces", fingerprint(rules)) != fingerprint(rules):
            raise BlockFitError(f"{path} was tuned for another board or other pieces than those of {rules.id}")
        return _checked(fields)
    except BlockFitError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
        raise BlockFitError(f"{path} is not a file of weights for {rules.id}; `blockfit tune` makes one") from None


def _checked(fields: dict[str, Any]) -> Weights:
    quick = fields["quick"].values() if isinstance(fields["quick"], dict) else fields["quick"]
    hidden = [[float(weight) for weight in unit] for unit in fields["hidden"]]
    weights = Weights([int(each) for each in quick], hidden, list(map(float, fields["output"])), float(fields["alarm"]))
    if len(set(map(len, hidden))) != 1 or len(weights.output) != len(hidden) + 1 or max(map(abs, weights.quick)) > 1e9:
        raise ValueError("wrong sizes")
    if not all(math.isfinite(weight) for row in (*hidden, weights.output) for weight in row):
        raise ValueError("not a number")
    return weights


def promise_weights(path: Path = SHIPPED / "points.json") -> list[float]:
    """The weights of the search for points, in points. They are tuned on the daily, and serve every ruleset."""
    return list(json.loads(path.read_bytes())["promise"])


def outlook_weights(path: Path = SHIPPED / "clears.json") -> dict[str, float]:
    """The weights of the search for big clears, by name and in order. They too serve every ruleset that it suits."""
    return {name: float(weight) for name, weight in json.loads(path.read_bytes())["outlook"].items()}


def scorer_weights(rules: Ruleset, path: Path = SHIPPED / "scorer.json") -> ScorerWeights | None:
    """The scorer's network, which is tuned for the daily's rules alone."""
    if rules != DAILY_RULES:
        return None
    fields = json.loads(path.read_bytes())
    return ScorerWeights(fields["promises"], fields["hidden"], fields["output"], float(fields["death_cost"]))


def tuned_lists(rules: Ruleset) -> dict[str, list[Sequence[float]]]:
    """The `network` and the `scorer`, where they are tuned, as the engine's WebAssembly module takes them."""
    lists: dict[str, list[Sequence[float]]] = {}
    if network := weights_for(rules):
        lists["network"] = [network.quick, list(chain(*network.hidden)), network.output, [network.alarm]]
    if scorer := scorer_weights(rules):
        matrices = (list(chain(*rows)) for rows in (scorer.promises, scorer.hidden, scorer.output))
        lists["scorer"] = [*matrices, [len(scorer.hidden), len(scorer.output), scorer.death_cost]]
    return lists
