"""Simulation, statistics and tuning."""

from blockfit.engine.messages import PLAYERS
from blockfit.lab.claims import measure_claims
from blockfit.lab.simulation.results import Difference, Result
from blockfit.lab.simulation.simulating import simulate

__all__ = ["PLAYERS", "Difference", "Result", "measure_claims", "simulate"]
