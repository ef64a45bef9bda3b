"""The errors, under the module name that the first release gave them."""

from blockfit.errors import BlockFitError, IllegalMoveError, MalformedError, quoted

__all__ = ["BlockFitError", "IllegalMoveError", "MalformedError", "quoted"]
