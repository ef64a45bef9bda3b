"""The files from which the page runs the engine. `page/features/coach/engine-numbers.js` reads them."""

import json
from collections.abc import Sequence
from pathlib import Path

from blockfit.game import Ruleset
from blockfit.game.shapes import SHAPE_OF
from blockfit.web.compact_json import compact_json
from blockfit.web.folders import GENERATED
from blockfit.weights.reading import outlook_weights, promise_weights, tuned_lists

DRILLS = Path(__file__).with_name("drills.json")


def engine_version() -> str:
    """It changes with the engine's code or weights, so a best that an earlier engine found can be told apart."""
    return str(json.loads((GENERATED / "engine.json").read_bytes())["version"])


def coach_files(rulesets: Sequence[Ruleset]) -> dict[str, bytes]:
    """Contents by path. A game loads the first three, and its own ruleset's."""
    shapes = {text: shape.id for text, shape in SHAPE_OF.items()}
    data: dict[str, object] = {
        "coach/common.json": {
            "engine": engine_version(),
            "shapes": shapes,
            "promise": promise_weights(),
            "outlook": list(outlook_weights().values()),
        }
    }
    data["coach/drills.json"] = json.loads(DRILLS.read_bytes())
    data |= {f"coach/rules/{rules.id}.json": tuned_lists(rules) for rules in rulesets}
    code = {
        "coach/worker.js": "coach-worker.js",
        "coach/engine.wasm": "engine.wasm",
        "coach/journey.wasm": "journey.wasm",
        "coach/dealer.wasm": "dealer.wasm",
    }
    return {path: (GENERATED / name).read_bytes() for path, name in code.items()} | {
        path: compact_json(value).encode() for path, value in data.items()
    }
