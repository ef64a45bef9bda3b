"""The computer player. Its first use compiles it, which is cached for later runs."""

from blockfit.extras import MissingExtraError, has_engine

if not has_engine():
    raise MissingExtraError(
        "the engine needs Numba, which is not installed (it has no build for some machines); playing works without it"
    )

from blockfit.engine.advice import DEFAULT_EFFORT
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
