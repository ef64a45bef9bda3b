"""Tells filled squares from empty ones, with no idea of a game's colours.

Empty squares look alike, or change gradually, so they are one of the groups that chains of look-alikes make. They are
the group that is in every row and column, since a full line would have cleared; that is flat; and that does not look
like the tray's tiles.
"""

from math import sqrt

import numpy as np

from blockfit.pictures.vision.colours import (
    PATCH,
    SAMPLES,
    Array,
    Colour,
    clamped,
    distance,
    distance_between,
    distance_from,
    main_colour,
    mean_colour,
    sample_of,
    sample_patch,
)
from blockfit.pictures.vision.edges import Grid, strip_colour

FILLED, DOUBTFUL, RIVALLED = 1, 2, 4
"""The bits of a square's mark. The last says that nearly as good a reading has it the other way."""
PLAIN, BOXES, CHEQUERED = range(3)
"""How a board's empty squares are shaded."""
# Differences of colour that are as good as none, and that are as plain as any greater one.
_SLIGHT, _PLAIN = 8.0, 90.0
# How much a larger group is preferred.
_NUMEROUS = 1.6
# Likeness to a tile: the most that relief adds, and the relief that adds half of that.
_RELIEF_WEIGHT, _HALF_RELIEF = 2.5, 12.0
# The difference from the page, and the vividness, that each add one; and the most that the tray's colours add.
_PAGE_SCALE, _VIVID_SCALE, _TRAY_WEIGHT = 300.0, 250.0, 2.0
# A colour counts fully as a tray's up to this share of this distance, and fades over one more.
_TRAY_NEAR, _TRAY_SCALE = 0.2, 40.0
# What a group gains for each line that it is in, and loses for needing two shades or lying in just one.
_PER_LINE, _SHADED_COST, _ONE_SHADE_COST = 0.6, 0.1, 2.0
# Where boxes meet, shades or lines differ by at least this many times, plus this.
_BOX_SHADE, _BOX_SHADE_FLOOR, _BOX_LINE, _BOX_LINE_FLOOR = 1.5, 4.0, 1.4, 3.0
# A reading whose score is this near to the best one's puts the squares on which they differ in doubt.
_CLOSE_RIVAL = 1.3


def board_patches(sums: Array, grid: Grid, size: int) -> Array:
    patches = np.zeros((size * size, SAMPLES, 3))
    for row in range(size):
        for column in range(size):
            left, top = grid.left + column * grid.width, grid.top + row * grid.height
            sample_patch(sums, left, top, grid.width, grid.height, patches, row * size + column)
    return patches


def _shade(square: int, size: int, shading: int) -> int:
    row, column = divmod(square, size)
    if shading == BOXES:
        return (row // 3 + column // 3) & 1
    return (row + column) & 1 if shading == CHEQUERED else 0


def _grow(apart: Array, order: Array, nearest: Array) -> int:
    """Puts squares in `order` as chains of look-alikes reach them, and says how many come before the clearest break.

    `nearest` starts as each square's distance from the first, or -1 for one that may not join."""
    count = len(order)
    clearest, members, longest = 0.0, 1, 0.0
    for joined in range(count + 1):
        link, chosen = _PLAIN, -1
        for square in range(count):
            if 0 <= nearest[square] < link:
                link, chosen = nearest[square], square
        gap = (link + _SLIGHT) / (longest + _SLIGHT)
        if joined and gap > clearest:
            clearest, members = gap, joined
        if chosen < 0:
            break
        order[joined], nearest[chosen], longest = chosen, -1.0, max(longest, link)
        for square in range(count):
            nearest[square] = min(nearest[square], apart[chosen, square])
    return members


def _tile_likeness(patches: Array, square: int, tiles: Array, page: Colour, scratch: Array) -> float:
    """How much a square is like a tile, from its own look: raised, coloured like the tray, and unlike the page."""
    colour = main_colour(patches, square, scratch)
    relief = distance_from(patches, square, colour, 0.7, scratch)
    likeness = _RELIEF_WEIGHT * relief / (relief + _HALF_RELIEF) + distance(colour, page) / _PAGE_SCALE
    likeness += (max(colour[0], colour[1], colour[2]) - min(colour[0], colour[1], colour[2])) / _VIVID_SCALE
    for tile in range(len(tiles)):
        apart = distance(colour, (tiles[tile, 0], tiles[tile, 1], tiles[tile, 2]))
        likeness += _TRAY_WEIGHT * clamped(1 + _TRAY_NEAR - apart / _TRAY_SCALE, 0.0, 1.0) / len(tiles)
    return likeness


def _groups(apart: Array, likeness: Array, size: int, shading: int) -> tuple[Array, Array]:
    """The groups of look-alikes within each shade: which squares are in the group of each seed, and its summary.

    A summary has the number of members, their total likeness to tiles, and a bit for each line that they are in."""
    count = size * size
    belongs, summaries = np.zeros((count, count), np.int64), np.zeros((count, 3))
    order, nearest, seen = np.zeros(count, np.int64), np.zeros(count), np.zeros(count, np.int64)
    for seed in range(count):
        if seen[seed]:
            continue
        for square in range(count):
            alike = _shade(square, size, shading) == _shade(seed, size, shading)
            nearest[square] = apart[seed, square] if alike else -1.0
        members, total, lines = _grow(apart, order, nearest), 0.0, 0
        for member in range(members):
            square = order[member]
            row, column = divmod(square, size)
            seen[square] = belongs[seed, square] = 1
            total, lines = total + likeness[square], lines | 1 << row | 1 << size + column
        summaries[seed, 0], summaries[seed, 1], summaries[seed, 2] = members, total, lines
    return belongs, summaries


def _in_one_shade(belongs: Array, one: int, other: int, size: int) -> float:
    """What it costs two groups to be all in every other box, or every other square, which chance would hardly do."""
    members = in_boxes = in_chequers = 0
    for square in range(size * size):
        member = belongs[one, square] | belongs[other, square]
        members, in_boxes = members + member, in_boxes + member * _shade(square, size, BOXES)
        in_chequers += member * _shade(square, size, CHEQUERED)
    return _ONE_SHADE_COST if in_chequers in (0, members) or (size == 9 and in_boxes in (0, members)) else 0.0


def _mark_empties(apart: Array, likeness: Array, size: int, marks: Array, rivals: Array) -> int:
    """Marks all but the likeliest group, or pair of groups in two shades, as filled. Gives the shading.

    `rivals` gets, for each square, the best score of any reading that has it empty, and of any that has it filled."""
    count, best, best_shading = size * size, -1e9, PLAIN
    for shading in range(CHEQUERED + 1):
        if shading == BOXES and size != 9:
            continue
        belongs, summaries = _groups(apart, likeness, size, shading)
        for one in range(count):
            for other in range(one + 1 if summaries[one, 0] else 0):
                paired = (
                    one == other if shading == PLAIN else _shade(one, size, shading) != _shade(other, size, shading)
                )
                if not paired or not summaries[other, 0]:
                    continue
                members, lines = (
                    summaries[one, 0] + summaries[other, 0],
                    int(summaries[one, 2]) | int(summaries[other, 2]),
                )
                score = 1.0 if lines == (1 << 2 * size) - 1 else 0.0
                for line in range(2 * size):
                    score += _PER_LINE * (lines >> line & 1)
                score -= (summaries[one, 1] + summaries[other, 1]) / members
                if shading == PLAIN:
                    score += sqrt(members / 2 / count) * _NUMEROUS
                else:
                    score += sqrt(members / count) * _NUMEROUS - _SHADED_COST - (apart[one, other] / _PLAIN) ** 2
                if score < best - _CLOSE_RIVAL:
                    continue
                score -= _in_one_shade(belongs, one, other, size)
                for square in range(count):
                    mark = 0 if belongs[one, square] or belongs[other, square] else FILLED
                    rivals[square, mark] = max(rivals[square, mark], score)
                if score > best:
                    best, best_shading = score, shading
                    for square in range(count):
                        marks[square] = 0 if belongs[one, square] or belongs[other, square] else FILLED
    return best_shading


def _middle_apart(patches: Array, one: int, other: int) -> float:
    least = 1e9
    for row in range(PATCH // 2 - 1, PATCH // 2 + 1):
        for column in range(PATCH // 2 - 1, PATCH // 2 + 1):
            sample = row * PATCH + column
            least = min(least, distance(sample_of(patches, one, sample), sample_of(patches, other, sample)))
    return least


def _second_look(patches: Array, apart: Array, marks: Array, square: int, usual: int, scratch: Array) -> int:
    """The mark of a square, allowing for what may lie over it: a score, a sparkle or a gem."""
    empty, tile, twin = usual, -1, 1e9
    for other in range(len(marks)):
        if other == square:
            continue
        if marks[other] and (tile < 0 or apart[square, other] < apart[square, tile]):
            tile = other
        if not marks[other] and apart[square, other] < apart[square, empty]:
            empty = other
    if not marks[square]:
        if _middle_apart(patches, square, usual) < 0.7 * _PLAIN + apart[square, usual]:
            return DOUBTFUL if square != usual and apart[square, empty] > 2.5 * _SLIGHT else 0
        # Something stands in its middle. What stands just so on another square too is a gem, and not a passing effect.
        for other in range(len(marks)):
            if other != square:
                twin = min(twin, distance_between(patches, square, other, 0.9, scratch))
        return DOUBTFUL | (FILLED if twin < 3 * _SLIGHT else 0)
    if tile >= 0 and apart[square, tile] < 2 * _SLIGHT:
        return FILLED | (DOUBTFUL if apart[square, empty] < 3 * _SLIGHT else 0)
    part_empty = distance_between(patches, square, empty, 0.25, scratch)
    part_tile = distance_between(patches, square, tile, 0.25, scratch) if tile >= 0 else _PLAIN
    # A score's glow tints even the part that it leaves bare.
    if part_empty < min(part_tile, clamped(0.4 * apart[square, empty], 3 * _SLIGHT, _PLAIN / 2)):
        return DOUBTFUL
    return FILLED | (DOUBTFUL if part_empty < 1.5 * min(part_tile, _PLAIN / 2) else 0)


def _has_boxes(sums: Array, grid: Grid, marks: Array, apart: Array) -> bool:
    """Whether empty neighbours on a 9×9 board differ more, or have a bolder line between them, where boxes meet."""
    shades, lines, counts = np.zeros(2), np.zeros(2), np.zeros(2)
    for direction in range(2):
        for line in range(1, 9):
            for along in range(9):
                square, before = (along * 9 + line, 1) if direction else (line * 9 + along, 9)
                if marks[square] or marks[square - before]:
                    continue
                x, y = grid.left + square % 9 * grid.width, grid.top + square // 9 * grid.height
                at, start, wide = (x, y, grid.width / 4) if direction else (y, x, grid.height / 4)
                on_line = strip_colour(sums, direction == 1, at - wide / 2, wide, start + wide, start + 3 * wide)
                inside = strip_colour(sums, direction == 1, at + wide, wide, start + wide, start + 3 * wide)
                kind = int(line % 3 == 0)
                shades[kind] += apart[square, square - before]
                lines[kind] += distance(on_line, inside)
                counts[kind] += 1
    within, between = max(1.0, counts[0]), max(1.0, counts[1])
    return bool(
        shades[1] / between > _BOX_SHADE * shades[0] / within + _BOX_SHADE_FLOOR
        or lines[1] / between > _BOX_LINE * lines[0] / within + _BOX_LINE_FLOOR
    )


def mark_squares(sums: Array, grid: Grid, size: int, patches: Array, tiles: Array) -> tuple[Array, bool]:
    """A mark for each square, row by row, and whether the board has boxes. `tiles` has the tray's colours."""
    count, scratch = size * size, np.zeros(SAMPLES)
    below = grid.top + (size + 0.6) * grid.height
    page = mean_colour(sums, grid.left, below, grid.left + size * grid.width, below + 2)
    apart, likeness = np.zeros((count, count)), np.zeros(count)
    marks, rivals = np.zeros(count, np.int64), np.zeros((count, 2))
    for square in range(count):
        rivals[square, 0] = rivals[square, 1] = -1e9
        likeness[square] = _tile_likeness(patches, square, tiles, page, scratch)
        for other in range(square):
            apart[square, other] = apart[other, square] = distance_between(patches, square, other, 0.55, scratch)
    shading = _mark_empties(apart, likeness, size, marks, rivals)
    settled = np.zeros(count, np.int64)
    for square in range(count):
        usual = _usual_empty(likeness, marks, size, shading, _shade(square, size, shading))
        settled[square] = _second_look(patches, apart, marks, square, usual, scratch)
        settled[square] |= RIVALLED if abs(rivals[square, 0] - rivals[square, 1]) < _CLOSE_RIVAL else 0
    return settled, size == 9 and (shading == BOXES or _has_boxes(sums, grid, marks, apart))


def _usual_empty(likeness: Array, marks: Array, size: int, shading: int, shade: int) -> int:
    """The empty square of that shade that is least like a tile."""
    least, usual = 1e9, 0
    for square in range(len(marks)):
        unfit = likeness[square] + 100 * marks[square] + 10 * abs(_shade(square, size, shading) - shade)
        if unfit < least:
            least, usual = unfit, square
    return usual
