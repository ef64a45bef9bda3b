"""Straight edges. Colours are averaged along an edge before they are compared, so noise and texture cancel out."""

from typing import NamedTuple

from blockfit.pictures.vision.colours import Array, Colour, distance, mean_colour

# How far from where it is expected the side of a square may lie, as a share of the square: gaps and bevels move it.
_SLACK = 0.14
# A step of this size in colour is as likely to be noise as a line.
_FAINT = 3.0


class Grid(NamedTuple):
    """Where the first square is, and the distances from one square to the next, in pixels."""

    left: float
    top: float
    width: float
    height: float


def strip_colour(sums: Array, upright: bool, at: float, thickness: float, start: float, end: float) -> Colour:
    if upright:
        return mean_colour(sums, at, start, at + thickness, end)
    return mean_colour(sums, start, at, end, at + thickness)


def strongest_step(sums: Array, upright: bool, at: float, pitch: float, start: float, end: float) -> float:
    """The sharpest change of colour across a line near `at`."""
    thickness = max(1, int(pitch / 28))
    reach = int(_SLACK * pitch / thickness + 1)
    last = before = strip_colour(sums, upright, at - reach * thickness, thickness, start, end)
    strongest = 0.0
    for strip in range(1 - reach, reach):
        colour = strip_colour(sums, upright, at + strip * thickness, thickness, start, end)
        strongest = max(strongest, distance(colour, last), distance(colour, before))
        before, last = last, colour
    return strongest


def step_at(sums: Array, grid: Grid, upright: bool, line: float, square: int) -> float:
    """The step across one of a grid's lines, along the middle of one square. Line 0.5 runs through the squares."""
    if upright:
        at, pitch, start, length = grid.left + line * grid.width, grid.width, grid.top, grid.height
    else:
        at, pitch, start, length = grid.top + line * grid.height, grid.height, grid.left, grid.width
    return strongest_step(sums, upright, at, pitch, start + (square + 0.2) * length, start + (square + 0.8) * length)


def side_evidence(on_line: float, inside: float) -> float:
    """From -1 to 1: whether a square has a side here. It is a ratio, so that a faint line counts as a bold one does."""
    return (on_line - inside) / (on_line + inside + _FAINT)
