"""Compiled loops for the lab and the puzzle miner. The coach uses none of them."""
