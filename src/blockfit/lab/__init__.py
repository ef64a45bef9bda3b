"""Simulation, statistics and tuning."""

from blockfit.engine.strategies import PLAYERS
from blockfit.lab.claims import measure_claims
from blockfit.lab.simulation import simulate
from blockfit.lab.statistics import Result

__all__ = ["PLAYERS", "Result", "measure_claims", "simulate"]
