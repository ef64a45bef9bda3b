"""Chooses the tray: up to three of the things that read as pieces, which stand in a line and have tiles of one size."""

from math import sqrt

import numpy as np

from blockfit.pictures.vision.blobs import LEAST_TILE, MOST_TILE, find_boxes
from blockfit.pictures.vision.colours import SAMPLES, Array, Colour, clamped, distance, main_colour, sample_of
from blockfit.pictures.vision.edges import Grid
from blockfit.pictures.vision.pieces import AROUND, MOST_SIDE, NO_SEAMS, Fit, fit_piece, sample_around

# A candidate is a row of these numbers. Its colour takes three.
LEFT, TOP, WIDTH, HEIGHT, TILE, SQUARES, QUALITY, SEAMS, WORTH, SIDE, PLAINNESS, COLOUR = range(12)
_FIELDS = COLOUR + 3
_BELOW, _BESIDE, _ABOVE = 0.0, 1.0, 2.0
_MOST_CANDIDATES = 80
_LEAST_QUALITY = 0.2
USUAL_TILE = 0.52
# Steps in colour that mean that tiles are not parted at all, and that they plainly are.
_SEAMLESS, _PARTED = 3.0, 12.0
# What a place costs: beside the board, and for each square further out; for each square too far below or across; above.
_BESIDE_COST, _PER_SQUARE_BESIDE, _PER_SQUARE_ASTRAY, _ABOVE_COST = 0.1, 0.07, 0.2, 0.7
_USUAL_DEPTH = 3.5
# Colours this far apart are half alike.
_HALF_FAMILIAR = 30.0
# A tile may be this far from square. Each tile past those of the 3×3 costs this much quality.
_FREE_SKEW, _PER_EXTRA_TILE = 0.08, 0.08
# Worth grows with the root of the tiles, up to this many. A lone one counts as this.
_TELLING_TILES, _LONE_TILE = 6, 0.9
# What a colour from the board is worth, and what a plain rectangle or a plain bar costs.
_FAMILIAR_WORTH, _PLAIN_COST, _PLAIN_BAR = 0.3, 0.3, 0.3
# A tile may differ from the usual size by this share. Past that, a larger and a smaller one cost these.
_FREE_SIZE, _TOO_LARGE, _TOO_SMALL = 0.35, 0.5, 0.9
# The ground is sampled this many squares away from a box, whose sides may differ by this many tiles.
_GROUND_MARGIN, _MOST_STRETCH = 0.13, 0.45
# A fragment overlaps by this share a piece that is this much larger, at least this good, and of tiles this alike.
_OVERLAP, _LARGER, _SOUND, _ALIKE = 0.7, 1.3, 0.55, 0.27
# Two readings are of one piece if their tiles differ by less than this share.
_SAME_TILE = 0.12
# In tiles: the least gap between two pieces, how far out of line they may be, and their usual spacing.
_LEAST_GAP, _FREE_OFFSET, _USUAL_SPACING = 0.25, 0.3, 3.0
# What it costs to be out of line, for each tile and at most; to be two dots; to be plain beside a parted piece.
_PER_OFFSET, _MOST_OFFSET, _MOST_OFFSET_BESIDE, _TWO_DOTS, _PLAIN_AMONG_PARTED = 1.5, 3.0, 1.0, 0.4, 1.5
# Their tiles may differ by this share. More costs this for each whole, and at most this.
_FREE_MISMATCH, _PER_MISMATCH, _MOST_MISMATCH = 0.1, 2.5, 0.8
_LEAST_TRAY = 0.3


def _ratio(one: float, other: float) -> float:
    """By what share the greater exceeds the less."""
    return max(one, other) / max(1e-9, min(one, other)) - 1


def _place_of(box: Grid, grid: Grid, size: int) -> tuple[float, float]:
    """Which side of the board a box is on, and what being there costs it."""
    x, y = (box.left + box.width / 2 - grid.left) / grid.width, (box.top + box.height / 2 - grid.top) / grid.height
    across, down = max(-x, x - size), max(-y, y - size)
    if across > 0 and down < 1:
        return _BESIDE, _BESIDE_COST + _PER_SQUARE_BESIDE * across + clamped(down + 0.5, 0.0, 1.0)
    cost = _PER_SQUARE_ASTRAY * (max(0.0, down - _USUAL_DEPTH) + max(0.0, across))
    return (_BELOW, cost) if y > 0 else (_ABOVE, cost + _ABOVE_COST)


def _familiarity(colour: Colour, on_board: Array) -> float:
    """From 0 to 1, whether the board has a square of that colour."""
    nearest = 1e9
    for square in range(on_board.shape[1]):
        nearest = min(nearest, distance(colour, sample_of(on_board, 0, square)))
    return clamped(1.5 - nearest / _HALF_FAMILIAR, 0.0, 1.0)


def _weigh(found: Array, box: Grid, rows: int, columns: int, fit: Fit, grid: Grid, size: int, familiar: float) -> None:
    """Keeps a reading among the candidates, with what it is worth as one of the tray."""
    skew, tile = (
        _ratio(box.width / columns, box.height / rows),
        (box.width + box.height) / (rows + columns) / grid.width,
    )
    quality = fit.quality - max(0.0, skew - _FREE_SKEW) - _PER_EXTRA_TILE * max(0, fit.tiles - 9)
    if quality < _LEAST_QUALITY:
        return
    side, cost = _place_of(box, grid, size)
    # One tile shows little: many a button would pass for it.
    worth = (
        quality
        * min(quality + _LEAST_QUALITY, 1.0)
        * (sqrt(1.0 + min(fit.tiles, _TELLING_TILES)) if fit.tiles > 1 else _LONE_TILE)
    )
    worth += (
        _FAMILIAR_WORTH * familiar
        - cost
        - (_TOO_LARGE if tile > USUAL_TILE else _TOO_SMALL) * max(0.0, _ratio(tile, USUAL_TILE) - _FREE_SIZE)
    )
    plainness = 0.0
    if fit.seams < _SEAMLESS and fit.tiles == rows * columns:
        plainness = 1.0 if min(rows, columns) > 1 else _PLAIN_BAR
    numbers = (tile, float(fit.squares), quality, fit.seams, worth - _PLAIN_COST * plainness, side, plainness)
    _keep(found, (box.left, box.top, box.width, box.height, *numbers, *fit.colour))


def _candidates(sums: Array, grid: Grid, size: int, board: Array) -> Array:
    """The readings of boxes that are worth most. The rest of the rows are worth nothing."""
    boxes, count = find_boxes(sums, grid, size)
    found, patches = np.zeros((_MOST_CANDIDATES, _FIELDS)), np.zeros((AROUND + 1, SAMPLES, 3))
    unlike, scratch, on_board = np.zeros(AROUND), np.zeros(SAMPLES), np.zeros((1, len(board), 3))
    for square in range(len(board)):
        on_board[0, square, 0], on_board[0, square, 1], on_board[0, square, 2] = main_colour(board, square, scratch)
    for index in range(count):
        whole = Grid(boxes[index, LEFT], boxes[index, TOP], boxes[index, WIDTH], boxes[index, HEIGHT])
        sample_around(sums, whole, _GROUND_MARGIN * grid.width, patches)
        for shape in range(AROUND):
            rows, columns = shape // MOST_SIDE + 1, shape % MOST_SIDE + 1
            width, height = whole.width / columns, whole.height / rows
            tile = min(width, height)
            if not LEAST_TILE < tile / grid.width < MOST_TILE or max(width, height) > tile + _MOST_STRETCH * tile / min(
                rows, columns
            ):
                continue
            # A shadow falls below a piece and to its right, and makes its box too large.
            for trimmed in range(2 if _ratio(width, height) > _FREE_SKEW else 1):
                box = Grid(whole.left, whole.top, tile * columns, tile * rows) if trimmed else whole
                fit = fit_piece(sums, box, rows, columns, patches, unlike, scratch)
                _weigh(found, box, rows, columns, fit, grid, size, _familiarity(fit.colour, on_board))
    _drop_fragments(found)
    return found


def _drop_fragments(found: Array) -> None:
    """A part of a piece reads as well as the whole does."""
    for part in range(len(found)):
        for whole in range(len(found)):
            inside = _gap(found, part, whole, LEFT) < -_OVERLAP * found[part, WIDTH]
            inside = inside and _gap(found, part, whole, TOP) < -_OVERLAP * found[part, HEIGHT]
            larger = found[whole, WIDTH] * found[whole, HEIGHT] > _LARGER * found[part, WIDTH] * found[part, HEIGHT]
            sound = found[whole, QUALITY] > _SOUND * found[part, QUALITY] and found[whole, PLAINNESS] < 1
            alike = (
                _ratio(found[part, TILE], found[whole, TILE]) < _ALIKE and found[whole, SQUARES] > found[part, SQUARES]
            )
            if inside and larger and sound and alike:
                found[part, WORTH] = 0


def _keep(found: Array, candidate: tuple[float, ...]) -> None:
    """In place of a worse reading of the same piece, or else of the worst of all."""
    place = 0
    for index in range(len(found)):
        moved = abs(found[index, LEFT] - candidate[LEFT]) + abs(found[index, TOP] - candidate[TOP])
        same = found[index, SQUARES] == candidate[SQUARES] and _ratio(found[index, TILE], candidate[TILE]) < _SAME_TILE
        if same and moved < min(candidate[WIDTH], candidate[HEIGHT]) / 2:
            place = index
            break
        if found[index, WORTH] < found[place, WORTH]:
            place = index
    if candidate[WORTH] > found[place, WORTH]:
        for field in range(_FIELDS):
            found[place, field] = candidate[field]


def _gap(found: Array, one: int, other: int, start: int) -> float:
    """The room between two boxes, across from `LEFT` or down from `TOP`. It is negative where they overlap."""
    ends = found[one, start] + found[one, start + 2], found[other, start] + found[other, start + 2]
    return float(max(found[one, start], found[other, start]) - min(ends[0], ends[1]))


def _middle(found: Array, index: int, start: int) -> float:
    return float(found[index, start] + found[index, start + 2] / 2)


def _offset(found: Array, one: int, other: int, start: int) -> float:
    """How far two boxes are from lining up by their starts, their middles or their ends."""
    starts, lengths = found[one, start] - found[other, start], found[one, start + 2] - found[other, start + 2]
    return float(min(abs(starts), abs(starts + lengths / 2), abs(starts + lengths)))


def _discord(found: Array, one: int, other: int, pitch: float) -> float:
    """What it costs to have both in one tray."""
    tile = pitch * min(found[one, TILE], found[other, TILE])
    across, down = _gap(found, one, other, LEFT) / tile, _gap(found, one, other, TOP) / tile
    if max(across, down) < _LEAST_GAP or found[one, SIDE] != found[other, SIDE]:
        return 100.0
    # Pieces stand in slots, in one row, or beside the board in a column.
    along, athwart = (TOP, LEFT) if found[one, SIDE] == _BESIDE and down > across else (LEFT, TOP)
    cost = min(
        _MOST_OFFSET if found[one, SIDE] != _BESIDE else _MOST_OFFSET_BESIDE,
        _PER_OFFSET * max(0.0, _offset(found, one, other, athwart) / tile - _FREE_OFFSET),
    )
    cost += clamped(_USUAL_SPACING - abs(_middle(found, one, along) - _middle(found, other, along)) / tile, 0.0, 1.0)
    cost += _TWO_DOTS if found[one, SQUARES] == found[other, SQUARES] == 1 else 0.0
    cost += min(_MOST_MISMATCH, _PER_MISMATCH * max(0.0, _ratio(found[one, TILE], found[other, TILE]) - _FREE_MISMATCH))
    # A plain panel or button is no piece in a game whose tiles are parted.
    if _PARTED < max(found[one, SEAMS], found[other, SEAMS]) < NO_SEAMS:
        cost += _PLAIN_AMONG_PARTED * (found[one, PLAINNESS] + found[other, PLAINNESS])
    return float(cost)


def find_tray(sums: Array, grid: Grid, size: int, board: Array) -> Array:
    """A row of numbers for each piece, from left to right, or from the top down if they stand in a column."""
    found = _candidates(sums, grid, size, board)
    best, chosen = _LEAST_TRAY, (-1, -1, -1)
    for first in range(len(found)):
        for second in range(-1, first if found[first, WORTH] else -1):
            pair = found[first, WORTH]
            if second >= 0:
                pair += (
                    found[second, WORTH] - _discord(found, first, second, grid.width) if found[second, WORTH] else -99
                )
            for third in range(-1, max(second, 0) if pair > -1 else -1):
                worth = pair
                if third >= 0:
                    if not found[third, WORTH]:
                        continue
                    worth += found[third, WORTH] - _discord(found, first, third, grid.width)
                    worth -= _discord(found, second, third, grid.width)
                if worth > best:
                    best, chosen = worth, (first, second, third)
    count = int(chosen[0] >= 0) + int(chosen[1] >= 0) + int(chosen[2] >= 0)
    tray = np.zeros((count, _FIELDS))
    in_row = True
    for one in range(count):
        for other in range(one):
            in_row = in_row and _gap(found, chosen[one], chosen[other], LEFT) > 0
    for one in range(count):
        place = 0
        for other in range(count):
            start = LEFT if in_row or _gap(found, chosen[one], chosen[other], TOP) < 0 else TOP
            place += int(found[chosen[other], start] < found[chosen[one], start])
        for field in range(_FIELDS):
            tray[place, field] = found[chosen[one], field]
    return tray
