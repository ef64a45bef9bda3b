"""The shipped weights, and their files."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from blockfit.engine.evaluation import Network
from blockfit.game import BlockFitError, Ruleset

FORMAT = 1
SHIPPED = Path(__file__).parent / "weights"


def read_network(path: Path) -> Network:
    fields = json.loads(path.read_bytes())
    hidden, output = (np.array(fields[name], np.float32) for name in ("hidden", "output"))
    return Network(tuple(fields["quick"]), hidden, output, float(fields["alarm"]))


def write_network(path: Path, network: Network, command: str) -> None:
    def short(values: np.ndarray) -> list[float]:
        return [float(f"{value:.6g}") for value in values]

    fields = {
        "format": FORMAT,
        "command": command,
        "quick": network.quick,
        "alarm": round(network.alarm, 3),
        "output": short(network.output),
        "hidden": [short(unit) for unit in network.hidden],
    }
    path.write_text(json.dumps(fields) + "\n", "utf-8")


@cache
def network_for(rules: Ruleset) -> Network:
    path = SHIPPED / f"{rules.id}.json"
    if not path.exists():
        raise BlockFitError(f"the engine has no weights for {rules.id}; run `blockfit tune {rules.id} {path}`")
    return read_network(path)


def write_promise(path: Path, promise: np.ndarray, command: str) -> None:
    fields = {"format": FORMAT, "command": command, "promise": np.round(promise, 4).tolist()}
    path.write_text(json.dumps(fields) + "\n", "utf-8")


@cache
def shipped_promise() -> np.ndarray:
    """The weights of the search for points. They are tuned on the daily, and serve every ruleset."""
    return np.array(json.loads((SHIPPED / "points.json").read_bytes())["promise"])
