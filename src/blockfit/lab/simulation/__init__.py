"""Plays many games with one player, and sums them up."""
