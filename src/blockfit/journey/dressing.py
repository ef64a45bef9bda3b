"""Gives an ornament its elements, with the same symmetry, and lays the gems where those elements matter."""

from itertools import product
from random import Random

from blockfit.journey.briefs import ELEMENT_MARKS, Brief
from blockfit.journey.squares import Square, Symmetry, Tiles, beside, mirror

_STONE, _ICE, _BOMB, _KEY, _LOCK = (marks[0] for marks in ELEMENT_MARKS.values())
_MOST_OF_A_KIND = {_STONE: 1.5, _ICE: 2.0, _LOCK: 2.0}
"""In rows' worth of squares."""


def _plain(tiles: Tiles) -> list[Square]:
    return sorted(square for square, mark in tiles.items() if mark not in "".join(ELEMENT_MARKS.values()))


def _corners_of(row: int, column: int) -> list[Square]:
    return list(product((row - 1, row + 1), (column - 1, column + 1)))


def _shape(tiles: Tiles, most: float, random: Random) -> list[Square]:
    """All the tiles of one colour, if there is one with few enough."""
    plain = _plain(tiles)
    shapes = [[each for each in plain if tiles[each] == colour] for colour in sorted({tiles[each] for each in plain})]
    return random.choice([shape for shape in shapes if 4 <= len(shape) <= most] or [[]])


def _rim(size: int, symmetry: Symmetry, random: Random) -> list[Square]:
    """Squares that cut the board's corners, or notch its sides."""
    middle = (size - 1) // 2
    first = random.choice(([(0, 0)], [(0, 0), (0, 1), (1, 0)], [(0, middle), (middle, 0)], [(0, 0), (0, middle)]))
    return [image for square in first for image in symmetry(*square, size - 1)]


def dress(tiles: Tiles, symmetry: Symmetry, brief: Brief, random: Random) -> list[Square] | None:
    """Changes the tiles, and gives the squares that are best for gems. None if the ornament cannot take them all."""
    size, marks = brief.rules.size, [ELEMENT_MARKS[name][0] for name in brief.elements]
    for mark in (each for each in _MOST_OF_A_KIND if each in marks):
        is_rim = mark == _STONE and random.random() < 0.4 * len(marks)
        shape = _rim(size, symmetry, random) if is_rim else _shape(tiles, _MOST_OF_A_KIND[mark] * size, random)
        tiles |= dict.fromkeys(shape, mark)
    if _LOCK in marks and _plain(tiles):
        tiles |= dict.fromkeys(mirror(*random.choice(_plain(tiles)), size - 1), _KEY)
    if _BOMB in marks:
        # A gem at a bomb's corner is in none of its lines, so it is the blast that collects it.
        amid = [square for square in _plain(tiles) if any(corner in tiles for corner in _corners_of(*square))]
        for square in random.sample(amid, min(len(amid), random.choice((1, 1, 2)))):
            tiles |= dict.fromkeys(random.choice((mirror, symmetry))(*square, size - 1), _BOMB)
    if not set(marks) <= set(tiles.values()) or len(_plain(tiles)) < size:
        return None
    near = {_BOMB: _corners_of, _STONE: beside, _LOCK: beside, _ICE: lambda *square: [square]}
    return [each for square, mark in tiles.items() if mark in near for each in near[mark](*square)]
