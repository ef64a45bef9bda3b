"""Which trays a seed deals."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from blockfit.game.board import Board
from blockfit.game.generator import Generator
from blockfit.game.pieces import TRAY_SIZE, Piece, Tray
from blockfit.game.ruleset_checks import large_count_chances, large_share
from blockfit.game.rulesets import Ruleset

if TYPE_CHECKING:
    from blockfit.webassembly import Module

DEALER = 1


def draw_tray(rules: Ruleset, key: int, tray_number: int, try_number: int = 0) -> Tray:
    """One try: three weighted draws, all drawn again while too many are large."""
    generator = Generator(key, tray_number, try_number)
    while True:
        tray = tuple(rules.bag[generator.below(len(rules.bag))] for _ in range(TRAY_SIZE))
        if sum(piece.is_large for piece in tray) <= rules.max_large:
            return tray


@cache
def _generous_dealer() -> "Module":
    # Only now, so that the other rulesets need nothing but the standard library.
    from blockfit.webassembly import Module

    return Module("dealer")


@lru_cache(maxsize=16)
def _dealing_numbers(rules: Ruleset) -> list[list[int]]:
    numbers = [rules.size, rules.box, rules.max_large, rules.tries]
    return [numbers, [piece.picture for piece in rules.pieces], list(rules.weights.values())]


def deal_tray(board: Board, key: int, tray_number: int) -> Tray:
    """The tray that the board's rules deal. `engine/board/generous.py` is the source of the generous dealer."""
    rules = board.rules
    if not rules.generous:
        return deal_plainly(board, key, tray_number)
    dealt = _generous_dealer().ask(_dealing_numbers(rules), board.row_bits, (key, tray_number), (0,) * TRAY_SIZE)
    return tuple(rules.pieces[number] for number in dealt)


def can_empty(board: Board, tray: Sequence[Piece | None]) -> bool:
    """Whether some of these pieces of a generous ruleset can leave the board empty."""
    numbers = [board.rules.pieces.index(piece) if piece else -1 for piece in tray]
    return _generous_dealer().ask(_dealing_numbers(board.rules), board.row_bits, (), numbers) == [1]


def deal_plainly(board: Board, key: int, tray_number: int) -> Tray:
    """The first try that can be placed in full, else the first with a piece that fits, else the last."""
    rules = board.rules
    tried = []
    for try_number in range(rules.tries):
        tray = draw_tray(rules, key, tray_number, try_number)
        if rules.tries == 1 or board.way_to_place(tray) is not None:
            return tray
        tried.append(tray)
    return next((tray for tray in tried if any(map(board.has_room, tray))), tried[-1])


def piece_odds(rules: Ruleset) -> dict[Piece, Fraction]:
    """Each piece's exact share of the pieces drawn, after the limit on large ones."""
    large, chances = large_share(rules.weights), large_count_chances(rules.weights, rules.max_large)
    dealt_large = Fraction(sum(count * chance for count, chance in enumerate(chances)), sum(chances) * TRAY_SIZE)
    # If the bag has none of a kind, none is dealt either.
    scale = {True: dealt_large / (large or 1), False: (1 - dealt_large) / (1 - large or 1)}
    return {piece: Fraction(weight, len(rules.bag)) * scale[piece.is_large] for piece, weight in rules.weights.items()}
