"""The rulesets that a site offers, and how its page is told of them."""

import json
from collections.abc import Sequence

from blockfit.errors import BlockFitError, quoted
from blockfit.formats.rulesets import ID_PATTERN
from blockfit.game import RULESETS, Ruleset
from blockfit.game.shapes import SHAPE_OF
from blockfit.web.folders import GENERATED


def page_routes() -> dict[str, list[str]]:
    """The first parts of the addresses of the page's `screens` and `links`, as its features declare them."""
    return dict(json.loads((GENERATED / "routes.json").read_bytes()))


def site_rulesets(own: Sequence[Ruleset] = ()) -> list[Ruleset]:
    """The built-in rulesets, and then the host's own."""
    found = dict(RULESETS)
    for rules in own:
        if not ID_PATTERN.fullmatch(rules.id) or any(rules.id in routes for routes in page_routes().values()):
            raise BlockFitError(f"the id {quoted(rules.id)} cannot be a board's address; choose another")
        if found.setdefault(rules.id, rules) != rules:
            raise BlockFitError(f"two different rulesets have the id {quoted(rules.id)}; give yours one of its own")
    return list(found.values())


def rules_for_page(rulesets: Sequence[Ruleset]) -> list[dict[str, object]]:
    """The fields of each ruleset's file."""
    return [rules.to_dict() | ({"builtIn": True} if rules.is_built_in else {}) for rules in rulesets]


def pieces_for_page(rulesets: Sequence[Ruleset]) -> dict[str, tuple[str, str]]:
    """The name and the colour's family of each piece that has them."""
    named = [piece for rules in rulesets for piece in rules.pieces if piece.text in SHAPE_OF]
    return {piece.text: (piece.name, piece.family) for piece in named}
