"""The computer player. These functions run its WebAssembly module; the rooms below are that module's source."""

from blockfit.engine.messages import DEFAULT_EFFORT
from blockfit.engine.reviewing import Review, review
from blockfit.engine.solver import Plan, best_daily, danger, hint, most_points, plan, plan_for_points, solve

__all__ = [
    "DEFAULT_EFFORT",
    "Plan",
    "Review",
    "best_daily",
    "danger",
    "hint",
    "most_points",
    "plan",
    "plan_for_points",
    "review",
    "solve",
]
