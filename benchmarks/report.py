"""Prints figures beside the bounds that guard them."""

import sys
from collections.abc import Sequence

import numpy as np

_missed: list[str] = []


def figure(
    name: str, value: float, unit: str = "", *, at_least: float | None = None, at_most: float | None = None
) -> None:
    met = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
    bounds = [
        f"{words} {bound:,g}" for words, bound in (("at least", at_least), ("at most", at_most)) if bound is not None
    ]
    target = f"  [{', '.join(bounds)}: {'met' if met else 'MISSED'}]" if bounds else ""
    print(f"{name}: {value:,.{0 if abs(value) >= 1000 or value == int(value) else 2}f} {unit}{target}", flush=True)
    if not met:
        _missed.append(name)


def percentile(values: Sequence[float], share: float) -> float:
    return float(np.percentile(values, share))


def finish() -> None:
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
