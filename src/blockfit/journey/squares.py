"""The squares of a drawing, their mirror images and their neighbours."""

from collections.abc import Callable

Square = tuple[int, int]
Tiles = dict[Square, str]
Symmetry = Callable[[int, int, int], list[Square]]
"""Gives a square's images, from its row, its column and the last row's number."""


def mirror(row: int, column: int, last: int) -> list[Square]:
    """The square and its image from left to right."""
    return [(row, column), (row, last - column)]


def two_mirrors(row: int, column: int, last: int) -> list[Square]:
    """With its images from top to bottom too."""
    return mirror(row, column, last) + mirror(last - row, column, last)


def four_mirrors(row: int, column: int, last: int) -> list[Square]:
    """With its images across the diagonals too."""
    return two_mirrors(row, column, last) + two_mirrors(column, row, last)


def beside(row: int, column: int) -> list[Square]:
    """Its four neighbours, on the board or off it."""
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
