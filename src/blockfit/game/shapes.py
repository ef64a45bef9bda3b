"""The pieces that have names. Ids never change; names are wording, and may."""

from typing import NamedTuple


class Shape(NamedTuple):
    """`family` decides its colour. Each orientation has a word for its id, and the words for its name."""

    id: str
    name: str
    family: str
    orientations: dict[str, tuple[str, str]]


def _plain(orientations: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {text: (turn, _TURN_WORDS[turn]) for text, turn in orientations.items()}


_TURN_WORDS = {
    "": "",
    "flat": "flat",
    "upright": "upright",
    "nw": "top left",
    "ne": "top right",
    "sw": "bottom left",
    "se": "bottom right",
    "stem-s": "stem down",
    "stem-n": "stem up",
    "stem-e": "stem right",
    "stem-w": "stem left",
    "open-n": "open up",
    "open-s": "open down",
    "open-e": "open right",
    "open-w": "open left",
    "falling": "falling",
    "rising": "rising",
}

# The order is part of the dealer: changing it would change every daily.
SHAPES = (
    Shape("dot", "dot", "dot", _plain({"#": ""})),
    Shape("line-2", "line of 2", "line", _plain({"##": "flat", "#/#": "upright"})),
    Shape("line-3", "line of 3", "line", _plain({"###": "flat", "#/#/#": "upright"})),
    Shape("line-4", "line of 4", "line", _plain({"####": "flat", "#/#/#/#": "upright"})),
    Shape("line-5", "line of 5", "line", _plain({"#####": "flat", "#/#/#/#/#": "upright"})),
    Shape("square-2", "2×2 square", "block", _plain({"##/##": ""})),
    Shape("square-3", "3×3 square", "block", _plain({"###/###/###": ""})),
    Shape("corner-2", "small corner", "corner", _plain({"##/#.": "nw", "##/.#": "ne", "#./##": "sw", ".#/##": "se"})),
    Shape(
        "corner-3",
        "large corner",
        "corner",
        _plain({"###/#../#..": "nw", "###/..#/..#": "ne", "#../#../###": "sw", "..#/..#/###": "se"}),
    ),
    Shape(
        "l",
        "L",
        "ell",
        {
            "#./#./##": ("sw", "upright, bend at bottom left"),
            "###/#..": ("nw", "flat, bend at top left"),
            "##/.#/.#": ("ne", "upright, bend at top right"),
            "..#/###": ("se", "flat, bend at bottom right"),
        },
    ),
    Shape(
        "j",
        "J",
        "ell",
        {
            ".#/.#/##": ("se", "upright, bend at bottom right"),
            "#../###": ("sw", "flat, bend at bottom left"),
            "##/#./#.": ("nw", "upright, bend at top left"),
            "###/..#": ("ne", "flat, bend at top right"),
        },
    ),
    Shape(
        "t", "T", "tee", _plain({"###/.#.": "stem-s", ".#./###": "stem-n", "#./##/#.": "stem-e", ".#/##/.#": "stem-w"})
    ),
    Shape(
        "s",
        "S",
        "skew",
        {".##/##.": ("flat", "flat, right side higher"), "#./##/.#": ("upright", "upright, left side higher")},
    ),
    Shape(
        "z",
        "Z",
        "skew",
        {"##./.##": ("flat", "flat, left side higher"), ".#/##/#.": ("upright", "upright, right side higher")},
    ),
    Shape("rectangle", "2×3 rectangle", "block", _plain({"###/###": "flat", "##/##/##": "upright"})),
    Shape("diagonal-2", "diagonal of 2", "skew", _plain({"#./.#": "falling", ".#/#.": "rising"})),
    Shape("diagonal-3", "diagonal of 3", "skew", _plain({"#../.#./..#": "falling", "..#/.#./#..": "rising"})),
    Shape(
        "large-t",
        "large T",
        "tee",
        _plain({"###/.#./.#.": "stem-s", ".#./.#./###": "stem-n", "#../###/#..": "stem-e", "..#/###/..#": "stem-w"}),
    ),
    Shape(
        "u", "U", "ell", _plain({"#.#/###": "open-n", "###/#.#": "open-s", "##/#./##": "open-e", "##/.#/##": "open-w"})
    ),
    Shape("plus", "plus", "dot", _plain({".#./###/.#.": ""})),
)
SHAPE_OF = {text: shape for shape in SHAPES for text in shape.orientations}
