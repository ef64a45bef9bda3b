"""Fits the engine's weights. Each of `network`, `clears`, `points` and `scorer` fits one set."""
