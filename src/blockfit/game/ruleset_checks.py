"""What makes a ruleset possible."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from types import MappingProxyType

from blockfit.errors import MalformedError, located, quoted, whole_number
from blockfit.formats.text import disturbs_layout
from blockfit.game.pieces import TRAY_SIZE, Piece

MAX_PIECES = 256
MAX_TOTAL_WEIGHT = 100_000
# The dealer draws until few enough pieces are large, which must not take for ever.
_RAREST_TRAY = Fraction(1, 1000)


def check_text(text: object, name: str, least: int, most: int) -> None:
    """Refuses all but text that has that length and can be shown."""
    if not isinstance(text, str) or not least <= len(text) <= most or disturbs_layout(text):
        raise MalformedError(f"{name} must be text of {least} to {most} printable characters, not {quoted(text)}")


def check_choice(value: object, name: str, choices: tuple[str, ...]) -> None:
    """Refuses all but one of the choices."""
    if value not in choices:
        raise MalformedError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")


def checked_weights(weights: Mapping[Piece, int], size: int) -> Mapping[Piece, int]:
    """A copy that cannot change. Pieces may be given as text."""
    if not isinstance(weights, Mapping) or not 0 < len(weights) <= MAX_PIECES:
        raise MalformedError(f'pieces must give 1 to {MAX_PIECES} pieces, each with its weight, like "##/#." = 1')
    checked: dict[Piece, int] = {}
    with located("pieces"):
        for text, weight in weights.items():
            piece = Piece.parse(text)
            if piece in checked:
                raise MalformedError(f"{piece} is given twice")
            if max(piece.height, piece.width) > size:
                raise MalformedError(f"{piece} is too large for the board")
            checked[piece] = whole_number(weight, f"the weight of {piece}", 0, MAX_TOTAL_WEIGHT)
        whole_number(sum(checked.values()), "the sum of the weights", 1, MAX_TOTAL_WEIGHT)
    return MappingProxyType(checked)


def large_share(weights: Mapping[Piece, int]) -> Fraction:
    """The chance that one draw is a large piece."""
    return Fraction(sum(weight for piece, weight in weights.items() if piece.is_large), sum(weights.values()))


def large_count_chances(weights: Mapping[Piece, int], max_large: int) -> list[Fraction]:
    """The chances that three draws hold 0, 1… large pieces, up to the limit."""
    large = large_share(weights)
    return [
        comb(TRAY_SIZE, count) * large**count * (1 - large) ** (TRAY_SIZE - count) for count in range(max_large + 1)
    ]


def check_dealable(weights: Mapping[Piece, int], max_large: int) -> None:
    """Refuses a limit on large pieces that the pieces cannot keep to."""
    chance = sum(large_count_chances(weights, max_large))
    if chance < _RAREST_TRAY:
        outcome = "fewer than 1 draw in 1,000 is a tray that may be dealt" if chance else "no tray can ever be dealt"
        raise MalformedError(
            f"with max_large = {max_large}, {outcome}; raise it, or give more weight to pieces of up to four squares"
        )


def check_generous(generous: object, size: int, box: int) -> None:
    """Refuses the generous dealer on a board that it does not know."""
    if generous is not True:
        raise MalformedError(f"generous must be true or false, not {quoted(generous)}")
    if not 7 <= size <= 10 or (box and (box, size) != (3, 9)):
        raise MalformedError("generous dealing needs a size of 7 to 10, and boxes only of 3×3 on 9×9")
