"""What bad input raises. Every message names the cause, and is fit to show to a player."""

import json


class BlockFitError(ValueError):
    """Input that Block Fit cannot use."""


class MalformedError(BlockFitError):
    """Text or data that is not a piece, board, date, position or record."""


class IllegalMoveError(BlockFitError):
    """A well-formed move that the rules forbid."""


def quoted(value: object) -> str:
    """A user's value as it may stand in a message: short, and with no control characters."""
    text = repr(value) if isinstance(value, str) else json.dumps(value, default=str)
    return text if len(text) <= 44 else f"{text[:40]}…"
