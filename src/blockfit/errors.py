"""What bad input raises. Every message names the cause, and is fit to show to a player."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real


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


@contextmanager
def located(place: str) -> Iterator[None]:
    """Starts the message of any `MalformedError` in the block with the place, such as `line 3`."""
    try:
        yield
    except MalformedError as error:
        raise MalformedError(f"{place}: {error}") from None


def whole_number(value: object, name: str, least: int, most: int) -> int:
    """The value, if it is a whole number in that range."""
    if isinstance(value, bool) or not isinstance(value, Real) or value < least or not value <= most or value % 1:
        raise MalformedError(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}")
    return int(float(value))
