"""Reads a box as a piece of so many rows and columns, and says how well that accounts for what is in it."""

from typing import NamedTuple

from blockfit.pictures.vision.colours import (
    SAMPLES,
    Array,
    Colour,
    clamped,
    distance_between,
    distance_from,
    main_colour,
    mean_colour,
    sample_patch,
)
from blockfit.pictures.vision.edges import Grid, side_evidence, step_at

MOST_SIDE = 5
"""A piece's squares are bits, row by row, this many to a row."""
AROUND = MOST_SIDE * MOST_SIDE
"""The patch after those of the squares holds the colours around the piece."""
NO_SEAMS = 1000.0
# Even a greyed piece differs from its background by about this much.
_FAINTEST_PIECE = 16.0
# A tile differs from the ground by this share of the boldest one's difference, within these bounds plus the noise.
_TILE_SHARE, _LEAST_DIFFERENCE, _PLAIN_DIFFERENCE = 0.45, 5.0, 28.0
# How much the outline and the seams count, and what uneven seams cost a block and any other piece.
_OUTLINE_WEIGHT, _SEAM_WEIGHT, _UNEVEN_BLOCK, _UNEVEN = 0.55, 0.45, 0.35, 0.1
# Quality starts here, and gains this much from perfect sides and this from being no rectangle.
_BASE_QUALITY, _SIDES_WEIGHT, _NO_RECTANGLE = 0.25, 0.95, 0.08
# The most that one odd tile costs, and the weights of what is stray in the box and of what crowds around it.
_MOST_VARIED, _STRAY_WEIGHT, _CROWD_WEIGHT = 0.4, 1.5, 0.4
# Added to differences of colour before they divide, so that faint ones count for little.
_FAINT_TILE, _FAINT_DETAIL = 20.0, 10.0


class Fit(NamedTuple):
    squares: int
    quality: float
    """Near 1 for a clear piece, and below 0 for anything else."""
    seams: float
    """The mean step in colour across its seams, or `NO_SEAMS` if no two tiles touch."""
    tiles: int
    colour: Colour


def sample_around(sums: Array, box: Grid, margin: float, patches: Array) -> None:
    each = SAMPLES // 4
    for sample in range(SAMPLES):
        side, share = sample // each, (sample % each + 0.5) / each
        x, y = box.left + share * box.width, box.top + share * box.height
        if side < 2:
            x = box.left + box.width + margin if side else box.left - margin
        else:
            y = box.top + box.height + margin if side == 3 else box.top - margin
        colour = mean_colour(sums, x - margin / 3, y - margin / 3, x + margin / 3, y + margin / 3)
        for channel in range(3):
            patches[AROUND, sample, channel] = colour[channel]


def _has(squares: int, row: int, column: int) -> bool:
    return 0 <= row < MOST_SIDE and 0 <= column < MOST_SIDE and squares >> row * MOST_SIDE + column & 1 == 1


def _is_whole(squares: int, rows: int, columns: int) -> bool:
    """Whether the squares reach every side of their box, and all join, at least by their corners."""
    reached, lines = squares & -squares, 0
    for _ in range(AROUND // 2):
        for row in range(rows):
            for column in range(columns):
                if _has(reached, row, column):
                    lines |= 1 << row | 1 << rows + column
                    beside = (7 << column >> 1) & (1 << MOST_SIDE) - 1
                    three_rows = beside | beside << MOST_SIDE | beside << 2 * MOST_SIDE
                    reached |= squares & three_rows << row * MOST_SIDE >> MOST_SIDE
    return reached == squares and lines == (1 << rows + columns) - 1


def _sides(sums: Array, grid: Grid, squares: int, rows: int, columns: int) -> tuple[float, float]:
    """From about 0 to 1, how plainly the tiles have sides; and the step in colour across their seams."""
    outline = seams = steps = 0.0
    outer = inner = 0
    faintest = NO_SEAMS
    for row in range(rows):
        for column in range(columns):
            if not _has(squares, row, column):
                continue
            for direction in range(2):
                upright = direction == 1
                line, along = (column, row) if upright else (row, column)
                inside = step_at(sums, grid, upright, line + 0.5, along)
                for far in range(2):
                    step, toward = step_at(sums, grid, upright, float(line + far), along), 2 * far - 1
                    if _has(squares, row + toward * (1 - direction), column + toward * direction):
                        seams, inner = seams + side_evidence(step, inside), inner + 1
                        steps, faintest = steps + step, min(faintest, step)
                    else:
                        outline, outer = outline + side_evidence(step, inside), outer + 1
    if not inner:
        return outline / outer, faintest
    # True seams are all alike. A button's emblem, or tiles taken for four smaller ones, give some and not others.
    uneven = clamped(1 - 3 * (faintest + 1) / (steps / inner + 1), 0.0, 1.0)
    is_block = min(rows, columns) > 1 and outer + inner == 4 * rows * columns
    return _OUTLINE_WEIGHT * outline / outer + _SEAM_WEIGHT * seams / inner - (
        _UNEVEN_BLOCK if is_block else _UNEVEN
    ) * uneven, steps / inner


def fit_piece(sums: Array, box: Grid, rows: int, columns: int, patches: Array, unlike: Array, scratch: Array) -> Fit:
    """`sample_around` has filled in its patch. The rest of `patches`, `unlike` and `scratch` are room to work in."""
    grid = Grid(box.left, box.top, box.width / columns, box.height / rows)
    ground = main_colour(patches, AROUND, scratch)
    noise = distance_from(patches, AROUND, ground, 0.6, scratch)
    most, boldest = 0.0, 0
    for row in range(rows):
        for column in range(columns):
            square, left, top = row * MOST_SIDE + column, box.left + column * grid.width, box.top + row * grid.height
            sample_patch(sums, left, top, grid.width, grid.height, patches, square)
            unlike[square] = distance_from(patches, square, ground, 0.5, scratch)
            if unlike[square] > most:
                most, boldest = unlike[square], square
    threshold = max(_LEAST_DIFFERENCE, min(_TILE_SHARE * most, _PLAIN_DIFFERENCE + 2 * noise))
    squares = tiles = 0
    for row in range(rows):
        for column in range(columns):
            if unlike[row * MOST_SIDE + column] > threshold:
                squares, tiles = squares | 1 << row * MOST_SIDE + column, tiles + 1
    colour = main_colour(patches, boldest, scratch)
    if not tiles or not _is_whole(squares, rows, columns):
        return Fit(0, -1.0, 0.0, 0, colour)
    # Tiles look like one another and cover their squares, and the other squares are bare.
    varied = stray = repeated = 0.0
    last = -1
    for row in range(rows):
        for column in range(columns):
            square = row * MOST_SIDE + column
            if _has(squares, row, column):
                stray += clamped(1 - distance_from(patches, square, ground, 0.3, scratch) / threshold, 0.0, 1.0)
                if last >= 0:
                    apart = distance_between(patches, square, last, 0.6, scratch)
                    detail = distance_from(patches, square, main_colour(patches, square, scratch), 0.7, scratch)
                    varied += min(_MOST_VARIED, apart / (most + _FAINT_TILE))
                    repeated += max(0.0, detail - apart) / (detail + apart + _FAINT_DETAIL)
                last = square
            else:
                stray += clamped((distance_from(patches, square, ground, 0.65, scratch) - noise) / most, 0.0, 1.0)
    sides, seams = _sides(sums, grid, squares, rows, columns)
    crowded = min(1.0, distance_from(patches, AROUND, ground, 0.85, scratch) / most)
    # A picture on a tile hides its sides, but the same picture on each tile says as much.
    quality = _BASE_QUALITY + _SIDES_WEIGHT * (sides + (1 - sides) * repeated / max(2, tiles - 1))
    # Buttons and panels are rectangles.
    quality += _NO_RECTANGLE if tiles < rows * columns else 0.0
    quality -= varied / max(1, tiles - 1) + _STRAY_WEIGHT * stray / (rows * columns) + _CROWD_WEIGHT * crowded
    quality -= clamped(1 - most / _FAINTEST_PIECE, 0.0, 1.0)
    return Fit(squares, quality, seams, tiles, colour)
