"""Straightens a picture from the four corners of its board, as a player has marked them."""

from math import sqrt

import numpy as np

from blockfit.pictures.vision.colours import Array, clamped
from blockfit.pictures.vision.edges import Grid
from blockfit.pictures.vision.grids import edge_bands, lines_between

# The straightened picture, in pixels. It has room for a tray below the board or on either side.
_BOARD, _BESIDE, _ABOVE, _BELOW = 400, 240, 40, 300
_SMALLEST, _LARGEST = 7, 10
# A finger puts a corner within this many pixels of its place.
_SLIP = 14
_LEAST_DEPTH = 0.05


def straightened(pixels: Array, corners: Array) -> Array:
    """`corners` has the x and y of each as shares of the picture, clockwise from the top left."""
    x0, y0, x1, y1 = corners[0], corners[1], corners[2], corners[3]
    x2, y2, x3, y3 = corners[4], corners[5], corners[6], corners[7]
    # The projection that takes the unit square to those corners.
    skew_x, skew_y, area = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3, (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    lean_across = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area if area else 0.0
    lean_down = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area if area else 0.0
    height, width = pixels.shape[0], pixels.shape[1]
    flat = np.zeros((_ABOVE + _BOARD + _BELOW, _BOARD + 2 * _BESIDE, 4), np.uint8)
    for row in range(flat.shape[0]):
        for column in range(flat.shape[1]):
            across, down = (column + 0.5 - _BESIDE) / _BOARD, (row + 0.5 - _ABOVE) / _BOARD
            depth = max(_LEAST_DEPTH, lean_across * across + lean_down * down + 1)
            x = (x0 + (x1 * (1 + lean_across) - x0) * across + (x3 * (1 + lean_down) - x0) * down) / depth
            y = (y0 + (y1 * (1 + lean_across) - y0) * across + (y3 * (1 + lean_down) - y0) * down) / depth
            x, y = clamped(x * width - 0.5, 0.0, width - 1.0), clamped(y * height - 0.5, 0.0, height - 1.0)
            left, top = int(x), int(y)
            right, bottom, x, y = min(left + 1, width - 1), min(top + 1, height - 1), x - left, y - top
            for channel in range(3):
                upper = (1 - x) * pixels[top, left, channel] + x * pixels[top, right, channel]
                lower = (1 - x) * pixels[bottom, left, channel] + x * pixels[bottom, right, channel]
                flat[row, column, channel] = int((1 - y) * upper + y * lower)
    return flat


def _best_ends(lines: Array, near: int, size: int) -> tuple[float, float, float]:
    """The strength, start and pitch of the best run of lines whose ends are near the marked ones."""
    best = (-1e9, float(near), _BOARD / size)
    for start in range(near - _SLIP, near + _SLIP + 1):
        for end in range(near + _BOARD - _SLIP, near + _BOARD + _SLIP + 1):
            pitch, total = (end - start) / size, 0.0
            for line in range(1, size):
                at = int(start + line * pitch + 0.5)
                # A gap between tiles has an edge on each side, and the line is midway.
                for offset in range(-3, 4):
                    total += lines[at + offset] - lines[at + offset - int(pitch / 2)]
            if total / sqrt(size) > best[0]:
                best = (total / sqrt(size), float(start), pitch)
    return best


def marked_grid(sums: Array) -> tuple[Grid, int]:
    """The grid and the size of the board in a straightened picture."""
    columns = lines_between(edge_bands(sums, True), float(_ABOVE), float(_ABOVE + _BOARD))
    rows = lines_between(edge_bands(sums, False), float(_BESIDE), float(_BESIDE + _BOARD))
    best, grid, best_size = -1e9, Grid(0.0, 0.0, 0.0, 0.0), 0
    for size in range(_SMALLEST, _LARGEST + 1):
        (across, left, width), (down, top, height) = _best_ends(columns, _BESIDE, size), _best_ends(rows, _ABOVE, size)
        if across + down > best:
            best, grid, best_size = across + down, Grid(left, top, width, height), size
    return grid, best_size
