"""Checks a reading against the picture: what do its grid, its tiles and its pieces leave unexplained?"""

import numpy as np

from blockfit.pictures.vision.colours import (
    SAMPLES,
    Array,
    Colour,
    clamped,
    distance,
    distance_from,
    main_colour,
    mean_colour,
    ranked,
    sample_of,
    sample_patch,
)
from blockfit.pictures.vision.edges import Grid, strongest_step
from blockfit.pictures.vision.pieces import MOST_SIDE
from blockfit.pictures.vision.squares import DOUBTFUL, FILLED
from blockfit.pictures.vision.tray import HEIGHT, LEFT, SQUARES, TILE, TOP, USUAL_TILE, WIDTH

# Where a square is sampled for the step to its neighbour, as shares of its side.
_NEAR, _FAR, _SPOT = 0.3, 0.7, 0.16
# A border between filled and empty is no real one if its step is below this share of the usual step.
_WEAK_BORDER = 0.4
# Two colours are twins if they are nearer than this share of the usual step.
_TWINS = 0.22
# Shares of a square's samples.
_HALF, _MOST_OF_IT = 0.5, 0.75
# Shaded boxes and a gradient move an empty square's colour by less than this. Glare reaches this many squares further.
_ODD_LIGHT, _REACH_OF_LIGHT = 42.0, 2
_WHITE, _THICKEST_VEIL = 255.0, 0.65
# A step in colour that is an edge, and not grain or noise.
_EDGE = 14.0
# How far the tray reaches from the line that its pieces stand on, and how far a tile's edge and shadow do, in tiles.
_TRAY_REACH, _TILE_REACH = 2.0, 0.75
# How far from the board a tray usually is, in its squares.
_USUAL_TRAY = 2.2


def _spot(sums: Array, grid: Grid, upright: bool, across: float, along: float) -> Colour:
    x, y = (across, along) if upright else (along, across)
    left, top = grid.left + (x - _SPOT / 2) * grid.width, grid.top + (y - _SPOT / 2) * grid.height
    return mean_colour(sums, left, top, left + _SPOT * grid.width, top + _SPOT * grid.height)


def _border_step(sums: Array, grid: Grid, upright: bool, line: int, along: int) -> float:
    """The step from one square to the next, less what the light's own slope across them accounts for."""
    first, second = (
        _spot(sums, grid, upright, line - _FAR, along + 0.5),
        _spot(sums, grid, upright, line - _NEAR, along + 0.5),
    )
    third, fourth = (
        _spot(sums, grid, upright, line + _NEAR, along + 0.5),
        _spot(sums, grid, upright, line + _FAR, along + 0.5),
    )
    slope = _NEAR / (_FAR - _NEAR)
    red = second[0] + slope * (second[0] - first[0] + fourth[0] - third[0])
    green = second[1] + slope * (second[1] - first[1] + fourth[1] - third[1])
    blue = second[2] + slope * (second[2] - first[2] + fourth[2] - third[2])
    return min(distance((red, green, blue), third), distance(second, third))


def _neighbours(border: int, size: int) -> tuple[int, int]:
    """The squares on either side of a border. The upright borders come last."""
    upright, rest = divmod(border, size * (size - 1))
    line, along = divmod(rest, size)
    return (
        (along * size + line, along * size + line + 1) if upright else (line * size + along, (line + 1) * size + along)
    )


def doubt_false_borders(sums: Array, grid: Grid, size: int, marks: Array) -> float:
    """Doubts the fewer of the filled and the empty squares in any area with no real border in it, as under glare.

    It gives the usual step between a filled square and an empty one."""
    count = 2 * size * (size - 1)
    steps, between, mixed = np.zeros(count), np.zeros(count), 0
    for border in range(count):
        upright, rest = divmod(border, size * (size - 1))
        steps[border] = _border_step(sums, grid, upright == 1, rest // size + 1, rest % size)
        one, other = _neighbours(border, size)
        if (marks[one] ^ marks[other]) & FILLED:
            between[mixed], mixed = steps[border], mixed + 1
    usual = ranked(between[:mixed], 0.7) if mixed else 0.0
    areas = np.arange(size * size)
    for _ in range(2 * size):
        for border in range(count):
            one, other = _neighbours(border, size)
            if steps[border] < _WEAK_BORDER * usual:
                areas[one] = areas[other] = min(areas[one], areas[other])
    for square in range(size * size):
        alike = unlike = 0
        for other in range(size * size):
            differs = (marks[square] ^ marks[other]) & FILLED
            alike, unlike = (
                alike + (areas[other] == areas[square]) * (1 - differs),
                unlike + (areas[other] == areas[square]) * differs,
            )
        if unlike and alike <= 2 * unlike:
            marks[square] |= DOUBTFUL
    return usual


def _typical(colours: Array, count: int) -> Colour:
    """Of the first so many colours, the one nearest to all the others."""
    least, typical = 1e18, 0
    for one in range(count):
        total = 0.0
        for other in range(count):
            total += distance(sample_of(colours, 0, one), sample_of(colours, 0, other))
        if total < least:
            least, typical = total, one
    return sample_of(colours, 0, typical)


def _keep(colours: Array, index: int, colour: Colour) -> None:
    colours[0, index, 0], colours[0, index, 1], colours[0, index, 2] = colour


def _is_veiled(colour: Colour, empty: Colour) -> bool:
    """Whether white light over an empty square would give that colour."""
    share = clamped(
        (colour[0] + colour[1] + colour[2] - empty[0] - empty[1] - empty[2])
        / max(1.0, 3 * _WHITE - empty[0] - empty[1] - empty[2]),
        0.0,
        _THICKEST_VEIL,
    )
    veiled = (
        empty[0] + share * (_WHITE - empty[0]),
        empty[1] + share * (_WHITE - empty[1]),
        empty[2] + share * (_WHITE - empty[2]),
    )
    return distance(colour, veiled) < _EDGE


def doubt_odd_light(patches: Array, size: int, marks: Array, usual: float) -> None:
    """Doubts the squares around an empty one that is unlike the others, or a filled one that glare would explain."""
    colours, scratch, count = np.zeros((1, size * size, 3)), np.zeros(SAMPLES), 0
    for square in range(size * size):
        if not marks[square] & FILLED:
            _keep(colours, count, main_colour(patches, square, scratch))
            count += 1
    empty = _typical(colours, count)
    for square in range(size * size):
        colour = main_colour(patches, square, scratch)
        is_odd = (
            _is_veiled(colour, empty)
            if marks[square] & FILLED
            else distance(colour, empty) > max(_ODD_LIGHT, _TWINS * usual)
        )
        # A score or a sparkle lies on a part of one square, and light on all of several.
        is_odd = is_odd and distance_from(patches, square, colour, _MOST_OF_IT, scratch) < 2 * _ODD_LIGHT
        for other in range(size * size if is_odd else 0):
            if max(abs(other // size - square // size), abs(other % size - square % size)) <= _REACH_OF_LIGHT:
                marks[other] |= DOUBTFUL


def tiles_outside(sums: Array, grid: Grid, size: int, patches: Array, marks: Array, usual: float) -> int:
    """How many squares just past the rim have a tile's colour and not the page's, and so should be on the board."""
    count = 4 * (size + 1)
    ring, colours, scratch = np.zeros((count, SAMPLES, 3)), np.zeros((1, count, 3)), np.zeros(SAMPLES)
    for place in range(count):
        side, along = divmod(place, size + 1)
        row, column = ((-1, along), (along, size), (size, along - 1), (along - 1, -1))[side]
        left, top = grid.left + column * grid.width, grid.top + row * grid.height
        sample_patch(sums, left, top, grid.width, grid.height, ring, place)
        _keep(colours, place, main_colour(ring, place, scratch))
    page, found = _typical(colours, count), 0
    for place in range(count):
        colour, is_tile, is_empty = sample_of(colours, 0, place), False, False
        for square in range(size * size if distance(colour, page) > _WEAK_BORDER * usual else 0):
            if distance_from(ring, place, main_colour(patches, square, scratch), _HALF, scratch) < _TWINS * usual:
                is_tile, is_empty = is_tile or marks[square] & FILLED != 0, is_empty or marks[square] & FILLED == 0
        found += is_tile and not is_empty
    return found


def _is_on_a_piece(tray: Array, x: float, y: float, tile: float) -> bool:
    for slot in range(len(tray)):
        for square in range(MOST_SIDE**2):
            row, column = divmod(square, MOST_SIDE)
            apart = max(
                abs(tray[slot, LEFT] + (column + 0.5) * tile - x), abs(tray[slot, TOP] + (row + 0.5) * tile - y)
            )
            if int(tray[slot, SQUARES]) >> square & 1 and apart < (0.5 + _TILE_REACH) * tile:
                return True
    return False


def stray_corners(sums: Array, grid: Grid, size: int, tray: Array) -> float:
    """How much of the tray has edges both ways that no piece accounts for, in tiles. A panel's sides run one way."""
    side, tile, x, y = size * grid.width, 0.0, 0.0, 0.0
    for slot in range(len(tray)):
        tile += tray[slot, TILE] * grid.width / len(tray)
        x += (tray[slot, LEFT] + tray[slot, WIDTH] / 2) / len(tray)
        y += (tray[slot, TOP] + tray[slot, HEIGHT] / 2) / len(tray)
    if len(tray):
        return _strays_around(sums, grid, side, tray, tile, x, y)
    most, away = 0.0, side / 2 + _USUAL_TRAY * grid.width
    for across, down in ((0, 1), (1, 0), (-1, 0)):
        x, y = grid.left + side / 2 + across * away, grid.top + side / 2 + down * away
        most = max(most, _strays_around(sums, grid, side, tray, USUAL_TILE * grid.width, x, y))
    return most


def _strays_around(
    sums: Array, grid: Grid, side: float, tray: Array, tile: float, middle_x: float, middle_y: float
) -> float:
    is_beside = grid.top < middle_y < grid.top + side
    stray = 0
    for along in range(int(2 * side / tile)):
        for across in range(-int(2 * _TRAY_REACH), int(2 * _TRAY_REACH) + 1):
            x, y = grid.left + along * tile / 2, middle_y + across * tile / 2
            if is_beside:
                x, y = middle_x + across * tile / 2, grid.top + along * tile / 2
            is_seen = tile < x < sums.shape[1] - tile and tile < y < sums.shape[0] - tile
            is_on_board = -tile < x - grid.left < side + tile and -tile < y - grid.top < side + tile
            if is_seen and not is_on_board and not _is_on_a_piece(tray, x, y, tile):
                # This pitch makes the search for a step cover half a tile.
                upright = strongest_step(sums, True, x, 2 * tile, y - tile / 4, y + tile / 4)
                stray += min(upright, strongest_step(sums, False, y, 2 * tile, x - tile / 4, x + tile / 4)) > _EDGE
    return stray / 4
