"""Which weights the engine uses for a ruleset, as plain numbers. It needs no Numba, so a site can be made without it.

A weights file is JSON. In format 2, `quick` gives its weights by name, and `pieces` says what it was tuned for.
"""

import hashlib
import json
import math
from pathlib import Path
from typing import Any, NamedTuple

from blockfit.errors import BlockFitError
from blockfit.files import data_folder
from blockfit.game.engine_terms import shape_numbers
from blockfit.game.rulesets import RULESETS, Ruleset

FORMAT = 2
SHIPPED = Path(__file__).parent / "built_in" / "weights"
GENERAL = SHIPPED / "general.json"
_MAX_BYTES = 2_000_000


class Weights(NamedTuple):
    """The numbers of the engine's `Network`, which says what they mean."""

    quick: list[int]
    hidden: list[list[float]]
    output: list[float]
    alarm: float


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


def weights_for(rules: Ruleset) -> Weights:
    """Tuned weights if there are any, and otherwise the general evaluation."""
    path = tuned_weights_path(rules)
    return read_weights(path, rules) if path else _general_weights(rules)


def _general_weights(rules: Ruleset) -> Weights:
    """One unit: the shape counts, plus the share of draws that have little room, less the ways to clear."""
    general = json.loads(GENERAL.read_bytes())
    shapes = shape_numbers(rules)
    shares = [0.0] * (max(shapes) + 1)
    for shape, weight in zip(shapes, rules.weights.values(), strict=True):
        shares[shape] += weight / len(rules.bag) / shapes.count(shape)
    room = [weight for share in shares for weight in (0, share * general["little_room"])]
    # Its risk is always below 1, so it searches again only when it has not placed the whole tray.
    return Weights(list(general["quick"].values()), [[*general["unit"].values(), *room, 0]], [1, 0], alarm=1)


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
        return _checked(fields, _general_weights(rules))
    except BlockFitError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
        raise BlockFitError(f"{path} is not a file of weights for {rules.id}; `blockfit tune` makes one") from None


def _checked(fields: dict[str, Any], model: Weights) -> Weights:
    # Compiled code checks no bounds, so the sizes must be right.
    quick = fields["quick"].values() if isinstance(fields["quick"], dict) else fields["quick"]
    hidden = [[float(weight) for weight in unit] for unit in fields["hidden"]]
    weights = Weights([int(each) for each in quick], hidden, list(map(float, fields["output"])), float(fields["alarm"]))
    sizes = len(weights.quick), {len(unit) for unit in hidden}, len(weights.output)
    if sizes != (len(model.quick), {len(model.hidden[0])}, len(hidden) + 1) or max(map(abs, weights.quick)) > 1e9:
        raise ValueError("wrong sizes")
    if not all(math.isfinite(weight) for row in (*hidden, weights.output) for weight in row):
        raise ValueError("not a number")
    return weights


def promise_weights() -> list[float]:
    """The weights of the search for points, in points. They are tuned on the daily, and serve every ruleset."""
    return list(json.loads((SHIPPED / "points.json").read_bytes())["promise"])
