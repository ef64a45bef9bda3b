"""Block Fit: a block-placement puzzle. The rules are in `blockfit.game`."""

__version__ = "2.1.0"
