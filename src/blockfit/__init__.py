"""Block Fit: a block-placement puzzle. The rules are in `blockfit.game`."""

__version__ = "2.0.0"
