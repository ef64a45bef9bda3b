"""Simulation, statistics and tuning."""

from blockfit.engine.simple_players import PLAYERS
from blockfit.lab.claims import measure_claims
from blockfit.lab.simulation import simulate
from blockfit.lab.statistics import Difference, Result

__all__ = ["PLAYERS", "Difference", "Result", "measure_claims", "simulate"]
