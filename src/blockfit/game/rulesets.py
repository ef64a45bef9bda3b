"""The five games, as data. The page, the help and the engine are all drawn from these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from blockfit.game.errors import MalformedError, quoted
from blockfit.game.pieces import Piece
from blockfit.game.shapes import SHAPES


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    id: str
    title: str
    blurb: str
    size: int
    weights: Mapping[Piece, int]
    points_for: Callable[[int], int]
    """Points for clearing that many lines in one move."""
    box: int = 0
    """Side of the boxes that clear like lines, or 0 if there are none."""
    max_large: int = 3
    """Most large pieces in one tray."""
    tries: int = 1
    """Trays that the dealer may try in search of one that fits."""
    tap: Literal["once", "twice"] = "twice"
    menu: Literal["free", "puzzle", "more"] = "more"

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(self.weights)

    @cached_property
    def bag(self) -> tuple[Piece, ...]:
        """Each piece as many times as it weighs."""
        return tuple(piece for piece, weight in self.weights.items() for _ in range(weight))

    @cached_property
    def regions(self) -> tuple[int, ...]:
        """Bit masks of the rows, columns and boxes. Bit `row * size + column` is a square."""
        size, box = self.size, self.box
        areas = [(row, 0, 1, size) for row in range(size)] + [(0, col, size, 1) for col in range(size)]
        if box:
            areas += [(row, col, box, box) for row in range(0, size, box) for col in range(0, size, box)]
        return tuple(self._area(*area) for area in areas)

    def _area(self, top: int, left: int, height: int, width: int) -> int:
        return sum(1 << (top + r) * self.size + left + c for r in range(height) for c in range(width))

    @cached_property
    def line_points(self) -> tuple[int, ...]:
        """Points for 0, 1, 2… lines, up to as many as a piece's bounding box can touch."""
        most = max(
            sum(1 for region in self.regions if region & mask)
            for height, width in {(piece.height, piece.width) for piece in self.pieces}
            for row in range(self.size - height + 1)
            for col in range(self.size - width + 1)
            for mask in [self._area(row, col, height, width)]
        )
        return tuple(self.points_for(lines) for lines in range(most + 1))

    def __repr__(self) -> str:
        return f"ruleset({self.id!r})"

    def __reduce__(self) -> tuple[Callable[[str], "Ruleset"], tuple[str]]:
        # Rulesets compare by identity, so a copy must be the original.
        return ruleset, (self.id,)


def _weights(by_shape: Mapping[str, int]) -> dict[Piece, int]:
    return {
        Piece.parse(text): by_shape[shape.id] for shape in SHAPES if shape.id in by_shape for text in shape.orientations
    }


def _triangular(lines: int) -> int:
    return 5 * lines * (lines + 1)


def _squared(lines: int) -> int:
    return 10 * lines * lines


_CLASSIC = {
    "dot": 2,
    "line-2": 3,
    "line-3": 3,
    "line-4": 2,
    "line-5": 2,
    "square-2": 6,
    "square-3": 2,
    "corner-2": 2,
    "corner-3": 1,
}
_PUZZLE = _CLASSIC | dict.fromkeys(["l", "j", "t", "s", "z"], 1)

RULESETS: Mapping[str, Ruleset] = {
    rules.id: rules
    for rules in (
        Ruleset(
            id="block-fit",
            title="Block Fit",
            blurb="8×8, fair deals",
            size=8,
            weights=_weights(dict.fromkeys([*_PUZZLE, "rectangle"], 1)),
            points_for=_triangular,
            max_large=1,
            tries=20,
            tap="once",
            menu="free",
        ),
        *(
            Ruleset(
                id=f"block-puzzle-{size}",
                title=f"Block Puzzle {size}×{size}",
                blurb="Bigger board, pure chance",
                size=size,
                weights=_weights(_PUZZLE),
                points_for=_squared,
                menu="puzzle",
            )
            for size in (10, 9)
        ),
        Ruleset(
            id="classic-10",
            title="Classic 10×10",
            blurb="Lines, squares and corners",
            size=10,
            weights=_weights(_CLASSIC),
            points_for=_triangular,
        ),
        Ruleset(
            id="boxes-9",
            title="Boxes 9×9",
            blurb="3×3 boxes clear too",
            size=9,
            weights=_weights({shape.id: 1 for shape in SHAPES if shape.id not in ("square-3", "rectangle")}),
            points_for=_triangular,
            box=3,
        ),
    )
}


def ruleset(name: "str | Ruleset") -> Ruleset:
    """The ruleset with this id, in any letter case."""
    if isinstance(name, Ruleset):
        return name
    found = RULESETS.get(name.strip().lower()) if isinstance(name, str) else None
    if found is None:
        raise MalformedError(f"unknown rules {quoted(name)}; choose from {', '.join(RULESETS)}")
    return found
