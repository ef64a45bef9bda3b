"""Rulesets as values, and the built-in ones, which are the files in `built_in/`."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from blockfit.errors import MalformedError, located, quoted, whole_number
from blockfit.formats.rulesets import FORMAT, MAX_POINTS, MAX_RULESET_BYTES, read_ruleset, ruleset_arguments
from blockfit.game.line_points import LinePoints
from blockfit.game.pieces import TRAY_SIZE, Piece
from blockfit.game.ruleset_checks import check_choice, check_dealable, check_generous, check_text, checked_weights

Tap = Literal["once", "twice"]
Menu = Literal["free", "puzzle", "home", "more"]
MAX_COMBO_GRACE = 100


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """All that defines a game. It is checked when made, and can be compared, hashed, pickled and written down.

    Get one from `ruleset`, and a variant from `dataclasses.replace`. Two are equal if they have the same id and play
    alike. `title`, `blurb`, `tap` and `menu` are only presentation, and take no part in that."""

    id: str
    title: str = field(compare=False)
    blurb: str = field(compare=False)
    size: int
    weights: Mapping[Piece, int]
    """Each piece's weight in a draw. Their order decides what a seed deals."""
    points_for: Callable[[int], int]
    """Points for clearing that many lines in one move. A function is read once, and kept as a `LinePoints`."""
    box: int = 0
    """Side of the boxes that clear like lines, or 0 if there are none."""
    max_large: int = TRAY_SIZE
    """Most pieces of five squares or more in one tray."""
    tries: int = 1
    """Trays that the dealer may try in search of one that fits."""
    tap: Tap = field(default="twice", compare=False)
    menu: Menu = field(default="more", compare=False)
    combo_grace: int = 0
    """A combo ends after this many moves in a row that clear nothing. 0 means no combos."""
    empty_board: int = 0
    """The bonus for a move that leaves the board empty."""
    generous: bool = False
    """Whether the dealer often chooses pieces that suit the board. Such a game passes through stages."""

    def __post_init__(self) -> None:
        def keep(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        for name, least, most in (("id", 1, 64), ("title", 0, 60), ("blurb", 0, 120)):
            check_text(getattr(self, name), name, least, most)
        check_choice(self.tap, "tap", get_args(Tap))
        check_choice(self.menu, "menu", get_args(Menu))
        for name, least, most in (
            ("size", 2, 20),
            ("box", 0, 10),
            ("max_large", 0, TRAY_SIZE),
            ("tries", 1, 1000),
            ("combo_grace", 0, MAX_COMBO_GRACE),
            ("empty_board", 0, MAX_POINTS),
        ):
            keep(name, whole_number(getattr(self, name), name, least, most))
        if self.box == 1 or (self.box and self.size % self.box):
            raise MalformedError(f"boxes of {self.box}×{self.box} cannot tile a board of size {self.size}")
        if self.generous is not False:
            check_generous(self.generous, self.size, self.box)
        keep("weights", checked_weights(self.weights, self.size))
        check_dealable(self.weights, self.max_large)
        keep("points_for", LinePoints.of(self.points_for, self._most_lines))

    @staticmethod
    def parse(source: bytes | str | Mapping[str, Any]) -> "Ruleset":
        """The ruleset in a TOML file's contents, or in the fields that `to_dict` gives."""
        return Ruleset(**(ruleset_arguments(source) if isinstance(source, Mapping) else read_ruleset(source)))

    def to_dict(self) -> dict[str, Any]:
        """The fields of its file, ready for JSON."""
        no_lines, *lines = LinePoints.of(self.points_for, 0).table
        optional = {"no_lines": no_lines, "combo_grace": self.combo_grace, "empty_board": self.empty_board}
        return {
            "format": FORMAT if self.generous else 1,
            "id": self.id,
            "title": self.title,
            "size": self.size,
            **({"box": self.box} if self.box else {}),
            "pieces": {piece.text: weight for piece, weight in self.weights.items()},
            "scoring": {"lines": lines, **{name: value for name, value in optional.items() if value}},
            "dealing": {
                "tries": self.tries,
                "max_large": self.max_large,
                **({"generous": True} if self.generous else {}),
            },
            "page": {"blurb": self.blurb, "tap": self.tap, "menu": self.menu},
        }

    @property
    def is_built_in(self) -> bool:
        """Whether its id alone names it. A variant that keeps a built-in id is not."""
        return RULESETS.get(self.id) == self

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """In the order of `weights`."""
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
        return tuple(
            sum(1 << (top + r) * size + left + c for r in range(height) for c in range(width))
            for top, left, height, width in areas
        )

    @property
    def line_points(self) -> tuple[int, ...]:
        """Points for 0, 1, 2… lines, up to as many as a piece's bounding box can touch."""
        return tuple(self.points_for(lines) for lines in range(self._most_lines + 1))

    @property
    def _most_lines(self) -> int:
        def boxes_across(length: int) -> int:
            return min((length + 2 * self.box - 2) // self.box, self.size // self.box) if self.box else 0

        return max(p.height + p.width + boxes_across(p.height) * boxes_across(p.width) for p in self.pieces)

    @cached_property
    def _value(self) -> tuple[object, ...]:
        compared = (getattr(self, each.name) for each in fields(self) if each.compare)
        return tuple(tuple(value.items()) if isinstance(value, Mapping) else value for value in compared)

    @cached_property
    def _hash(self) -> int:
        return hash(self._value)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Ruleset) and self._value == other._value)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        if self.is_built_in:
            return f"ruleset({self.id!r})"
        return f"<Ruleset {self.id!r}: {self.size}×{self.size}, {len(self.weights)} pieces>"

    def __reduce__(self) -> tuple[Callable[[Any], "Ruleset"], tuple[object]]:
        return (ruleset, (self.id,)) if RULESETS.get(self.id) is self else (Ruleset.parse, (self.to_dict(),))


RULESETS: Mapping[str, Ruleset] = {
    rules.id: rules
    for path in sorted(Path(__file__).with_name("built_in").glob("*.toml"))
    for rules in [Ruleset.parse(path.read_text("utf-8"))]
}


def built_in_ruleset(name: object) -> Ruleset:
    """The ruleset with this id, in any letter case. It reads no file, so the name may be a stranger's."""
    found = RULESETS.get(name.strip().lower()) if isinstance(name, str) else None
    if found is None:
        raise MalformedError(f"unknown rules {quoted(name)}; choose from {', '.join(RULESETS)}")
    return found


def ruleset(name: "str | os.PathLike[str] | Ruleset") -> Ruleset:
    """The built-in ruleset with this id, or the one in this file. Text names a file if it ends in `.toml`."""
    if isinstance(name, Ruleset):
        return name
    if not isinstance(name, os.PathLike) and not (isinstance(name, str) and name.lower().endswith(".toml")):
        return built_in_ruleset(name)
    with Path(name).open("rb") as file, located(os.fspath(name)):
        return _parsed(file.read(MAX_RULESET_BYTES + 1))


_parsed = lru_cache(maxsize=16)(Ruleset.parse)
