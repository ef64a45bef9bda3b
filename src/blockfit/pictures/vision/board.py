"""Finds the board: the square part of a grid whose lines account for the greatest length of edges."""

from typing import NamedTuple

import numpy as np

from blockfit.pictures.vision.colours import Array, clamped, distance, mean_colour, sample_of
from blockfit.pictures.vision.edges import Grid, side_evidence, step_at
from blockfit.pictures.vision.grids import (
    LEAST_SIZE,
    MOST_SIZE,
    edge_bands,
    fitted_grid,
    lines_between,
    pitch_strengths,
    square_frame,
    take_pitch,
)

_PITCHES_TRIED = 7
# A grid is examined this many squares before its first line, and this many in all.
_BEFORE, _SPAN = 7, 22
# What a side that is not seen costs. It is low, because some boards have no lines between their empty squares.
_UNSEEN = 0.15
_RIM_WEIGHT = 1.5
# Where one of two squares has a picture on it, this share of its step still counts against the line between them.
_PICTURE_SHARE = 0.25
# A rim that the picture's edge has cut off is taken to be this plain.
_CROPPED_RIM = 0.4
# The outermost squares may show their lines this much less than the others do.
_FADING = 0.4
# What lines that stop short of the rim cost, and lines that run on past it.
_STOPPING_SHORT, _RUNNING_ON = 2.0, 0.5
# A size that no popular game has keeps this share of its score.
_ODD_SIZE = 0.78
# Colours this far apart begin to be unlike.
_UNLIKE = 12.0
# An outer line is strange once this share of it is unlike the line that it ends. This is the most that it can cost.
_STRANGE_SHARE, _MOST_STRANGE, _STRANGENESS_WEIGHT = 0.55, 0.8, 1.5
# A square may stick out of the picture by this share of itself.
_OVERHANG = 0.2
# Lines this plain, with this few beyond them, end the search. Below the last, frames are tried too.
_BEYOND_DOUBT, _NONE_BEYOND, _FAINT_LINES = 0.7, 0.3, 0.5
# The room that a frame may leave around its board, in squares.
_FRAME_MARGINS = (0.0, 0.2)


class Found(NamedTuple):
    """A board. The last three say, from -1 to 1, how plainly lines are seen."""

    grid: Grid
    size: int
    score: float
    inner: float
    """Between its squares, in the direction that has fewer."""
    rim: float
    beyond: float
    """Running on past it, on the side that has most."""


def _measure_sides(sums: Array, grid: Grid, sides: Array) -> None:
    """Fills in the evidence for each side, by direction (1 is upright), line and square."""
    height, width = sums.shape[0] - 1, sums.shape[1] - 1
    for direction in range(2):
        upright = direction == 1
        start, pitch, end = (grid.left, grid.width, width) if upright else (grid.top, grid.height, height)
        first, length, last = (grid.top, grid.height, height) if upright else (grid.left, grid.width, width)
        for square in range(_SPAN):
            before = 1e9
            for line in range(_SPAN + 1):
                at, evidence = start + line * pitch, 0.0
                if 0 < first + (square + 0.5) * length < last and -pitch / 4 < at < end + pitch / 4:
                    after = step_at(sums, grid, upright, line + 0.5, square) if at + pitch / 2 < end else before
                    # One of the two squares may have a picture on it.
                    inside = max(min(before, after), _PICTURE_SHARE * max(before, after) if before < 1e9 else 0.0)
                    evidence = side_evidence(step_at(sums, grid, upright, float(line), square), inside)
                    before = after
                    if min(at, end - at) < pitch / 8:
                        # The picture was cropped here, and the rim may have gone.
                        evidence = max(evidence, _CROPPED_RIM)
                sides[direction, line, square] = evidence


def _judged(sides: Array, grid: Grid, row: int, column: int, size: int) -> Found:
    score = rim = beyond = 0.0
    inner = 1.0
    for direction in range(2):
        line, square = (column, row) if direction else (row, column)
        between = before = after = first = last = 0.0
        for step in range(size):
            rim += sides[direction, line, square + step] + sides[direction, line + size, square + step]
        for step in range(1, size):
            for along in range(size):
                between += sides[direction, line + step, square + along]
            before += sides[direction, line + step, square - 1]
            first += sides[direction, line + step, square]
            last += sides[direction, line + step, square + size - 1]
            after += sides[direction, line + step, square + size]
        # Lines that are seen all over a board go right to its rim.
        expected = between / size - _FADING * size
        score -= _STOPPING_SHORT * (max(0.0, expected - first) + max(0.0, expected - last))
        score += between - _UNSEEN * size * (size - 1) - _RUNNING_ON * (max(before, 0.0) + max(after, 0.0))
        inner = min(inner, between / (size * (size - 1)))
        beyond = max(beyond, max(before, after) / (size - 1))
    score += _RIM_WEIGHT * (rim - _UNSEEN * 4 * size)
    score *= grid.width * (1.0 if 8 <= size <= 10 else _ODD_SIZE)
    placed = Grid(grid.left + column * grid.width, grid.top + row * grid.height, grid.width, grid.height)
    return Found(placed, size, score, inner, rim / (4 * size), beyond)


def _strangeness(colours: Array, row: int, column: int, size: int) -> float:
    """How much the four outermost lines are coloured like nothing within them, as the page around a board is."""
    strangeness = 0.0
    for side in range(4):
        unlike_all = unlike_own_line = 0.0
        for along in range(size):
            y, x = (size - 1) * (side & 1), along
            if side >= 2:
                y, x = x, y
            colour, nearest, nearest_in_line = sample_of(colours, row + y, column + x), 1e9, 1e9
            for other_y in range(size):
                for other_x in range(size):
                    apart = distance(colour, sample_of(colours, row + other_y, column + other_x))
                    depth, place = (other_x, other_y) if side >= 2 else (other_y, other_x)
                    if 0 < depth < size - 1 and 0 < place < size - 1:
                        nearest = min(nearest, apart)
                    if 1 < depth < size - 2 and place == along:
                        nearest_in_line = min(nearest_in_line, apart)
            unlike_all += clamped(nearest / _UNLIKE - 1, 0.0, 1.0) / size
            unlike_own_line += clamped(nearest_in_line / _UNLIKE - 1, 0.0, 1.0) / size
        strangeness += max(0.0, 2 * unlike_all - 1) + clamped(
            4 * (unlike_own_line - _STRANGE_SHARE), 0.0, _MOST_STRANGE
        )
    return strangeness


def _best_on(sums: Array, near: Grid, best: Found) -> Found:
    """The best board on that grid, if it is better than `best`."""
    grid = Grid(near.left - _BEFORE * near.width, near.top - _BEFORE * near.height, near.width, near.height)
    sides, colours = np.zeros((2, _SPAN + 1, _SPAN)), np.zeros((_SPAN, _SPAN, 3))
    _measure_sides(sums, grid, sides)
    for row in range(_SPAN):
        for column in range(_SPAN):
            x, y = grid.left + (column + 0.3) * grid.width, grid.top + (row + 0.3) * grid.height
            colour = mean_colour(sums, x, y, x + 0.4 * grid.width, y + 0.4 * grid.height)
            colours[row, column, 0], colours[row, column, 1], colours[row, column, 2] = colour
    first_row, first_column = (
        max(1, int(1 - _OVERHANG - grid.top / grid.height)),
        max(1, int(1 - _OVERHANG - grid.left / grid.width)),
    )
    rows = min(_SPAN - 1, int((sums.shape[0] - grid.top) / grid.height + _OVERHANG))
    columns = min(_SPAN - 1, int((sums.shape[1] - grid.left) / grid.width + _OVERHANG))
    for size in range(LEAST_SIZE, MOST_SIZE + 1):
        for row in range(first_row, rows - size + 1):
            for column in range(first_column, columns - size + 1):
                found = _judged(sides, grid, row, column, size)
                if found.score > best.score:
                    score = found.score - _STRANGENESS_WEIGHT * size * grid.width * _strangeness(
                        colours, row, column, size
                    )
                    if score > best.score:
                        best = Found(found.grid, size, score, found.inner, found.rim, found.beyond)
    return best


def _is_beyond_doubt(found: Found, breadth: int) -> bool:
    return (
        min(found.inner, found.rim) > _BEYOND_DOUBT
        and found.beyond < _NONE_BEYOND
        and found.size * found.grid.width > breadth / 2
    )


def find_board(sums: Array) -> Found:
    """The likeliest board, however unlikely. Its size is 0 if there is none at all."""
    columns, rows = edge_bands(sums, True), edge_bands(sums, False)
    best = Found(Grid(0.0, 0.0, 0.0, 0.0), 0, 0.0, 0.0, 0.0, 0.0)
    whole = float(max(sums.shape[0], sums.shape[1]))
    for direction in range(2):
        upright = direction == 1
        lines = lines_between(columns if upright else rows, 0.0, whole)
        strengths = pitch_strengths(lines, min(sums.shape[0], sums.shape[1]) / LEAST_SIZE)
        for tried in range(_PITCHES_TRIED):
            if tried >= 2 and _is_beyond_doubt(best, min(sums.shape[0], sums.shape[1])):
                return best
            pitch = take_pitch(strengths)
            if pitch:
                best = _best_on(sums, fitted_grid(columns, rows, pitch, 0.0, whole, upright), best)
    frame = square_frame(columns, rows, whole)
    for size in range(8, 11 if frame.width and best.inner < _FAINT_LINES else 8):
        for margin in _FRAME_MARGINS:
            width, height = frame.width / (size + 2 * margin), frame.height / (size + 2 * margin)
            best = _best_on(sums, Grid(frame.left + margin * width, frame.top + margin * height, width, height), best)
    return best
