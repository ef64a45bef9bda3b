"""A ruleset in the terms that the engine takes."""

from blockfit.errors import BlockFitError
from blockfit.game.game import Game
from blockfit.game.rulesets import Ruleset
from blockfit.game.shapes import SHAPE_OF

ENDLESS = 100
"""As a number of trays to come: so many that the end plays no part."""


def engine_takes(rules: Ruleset) -> bool:
    """Every ruleset from a file passes; one made in Python may not."""
    return 7 <= rules.size <= 10 and (not rules.box or (rules.box, rules.size) == (3, 9))


def check_engine_takes(rules: Ruleset) -> None:
    """Raises unless `engine_takes` the rules."""
    if not engine_takes(rules):
        raise BlockFitError("the engine takes boards from 7×7 to 10×10, and 3×3 boxes on 9×9")


def shape_numbers(rules: Ruleset) -> list[int]:
    """For each piece, a number that its other orientations share. A piece with no name stands alone."""
    shapes = [SHAPE_OF[piece.text].id if piece.text in SHAPE_OF else piece.text for piece in rules.pieces]
    order = list(dict.fromkeys(shapes))
    return [order.index(shape) for shape in shapes]


def trays_for_points(game: Game) -> int | None:
    """How many trays a game that is played for points has in all; None for one that is played to survive."""
    if not game.setup.counts_points:
        return None
    return game.setup.tray_count or (ENDLESS + game.pieces if game.rules.combo_grace else None)
