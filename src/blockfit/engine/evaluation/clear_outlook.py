"""Judges a plan for a big clear: what it earns, what can follow it, and how hard it is to bring off.

A plan names a coming piece, its *finisher*, and a spot for it. The rows and columns that it is to clear there are its
*cross*. The pieces that come first must fill the rest of the cross, and its *slack* is the squares that they can spare.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.small_boards import Queue, lines_touched, neighbours
from blockfit.engine.board.tables import Array
from blockfit.engine.compiling import compiled, count_ones, inlined

# How many trays ahead a plan may end. Six hold more squares than the board.
HORIZON = 6
HOPELESS = 1e9
MOST_FILLED = 64
# If no clear is left to make, squares past so many will not fit, and each is charged this much.
_MOST_UNSPENT, _UNSPENT_COST = 30, 10


class Outlook(NamedTuple):
    """Weights in points. `blockfit tune clears` fits them."""

    base: float
    """Any cross that is not yet filled. This and the next eight are eased by slack."""
    missing: float
    """Each square of the cross that is still empty."""
    edges: float
    """Sides of those squares that face neither another of them nor an empty square."""
    open_edges: float
    """Their sides that face an empty square outside the cross."""
    squeezed: float
    """Missing squares with no other on two opposite sides."""
    corners: float
    """Missing squares with no other on two neighbouring sides."""
    spilling: float
    """Squares that the coming pieces must put outside the cross, wherever they go."""
    uncovered: float
    """Squares that no coming piece can fill without spilling."""
    far_uncovered: float
    """Squares that none can fill without spilling twice."""
    stuck: float
    """A coming piece that fits nowhere."""
    slack_scale: float
    least_hardness: float
    """The share of the hardness that no slack takes away."""
    leftover: float
    """Each filled square outside the cross. This and the next three count unless the plan is the last clear."""
    leftover_edges: float
    leftover_lines: float
    leftover_holes: float
    later_hardness: float
    """Of a later plan with no slack."""
    later_slack_scale: float
    later_waste: float
    """The share of the filled squares that a later plan's cross misses."""
    crowding: float
    roomy: float
    """How many squares a clear may leave before they crowd the board."""
    variety: float
    """The cost of being ranked behind others that will have the same points at the same time."""


@inlined
def cross_size(size: int, rows: int, columns: int) -> int:
    return size * (rows + columns) - rows * columns


@inlined
def _eased(slack: float, scale: float) -> float:
    ease = scale / (scale + slack)
    return ease * ease


@compiled
def later_points(queue: Queue, line_points: Array, outlook: Outlook, caution: float) -> Array:
    """For each tray and number of filled squares, what clears from that tray on may earn. It only counts squares.

    With a `caution` of 1 it allows for how hard they are. With 0 it is the most that plans can earn."""
    trays = len(queue.offsets) // 3
    later = np.zeros((trays + 1, MOST_FILLED + 1), np.float64)
    for tray in range(trays, -1, -1):
        for filled in range(MOST_FILLED + 1):
            unspent = filled + queue.before[3 * trays] - queue.before[3 * tray]
            best = -float(max(0, unspent - _MOST_UNSPENT) * _UNSPENT_COST) * caution
            for place in range(3 * tray, 3 * min(trays, tray + HORIZON)):
                after = place // 3 + 1
                supply = filled + queue.before[3 * after] - queue.before[3 * tray]
                for rows in range(queue.heights[place] + 1):
                    for columns in range(rows == 0, queue.widths[place] + 1):
                        left = supply - cross_size(queue.size, rows, columns)
                        if 0 <= left <= MOST_FILLED:
                            slack = max(0.0, left - outlook.later_waste * filled)
                            hardness = outlook.later_hardness * _eased(slack, outlook.later_slack_scale)
                            best = max(best, line_points[rows + columns] + later[after, left] - caution * hardness)
            crowd = max(0.0, filled - outlook.roomy)
            later[tray, filled] = best - caution * outlook.crowding * crowd * crowd
    return later


@inlined
def _edges(squares: int, others: int) -> int:
    """Sides of the squares that face one of the others."""
    left, right, up, down = neighbours(others)
    return (
        count_ones(squares & left) + count_ones(squares & right) + count_ones(squares & up) + count_ones(squares & down)
    )


@inlined
def leftover_cost(outlook: Outlook, squares: int, leftover: int) -> float:
    """How awkward the squares are that the clear will leave."""
    empty = squares & ~leftover
    left, right, up, down = neighbours(empty)
    holes = count_ones(empty & ~(left | right)) + count_ones(empty & ~(up | down))
    cost = outlook.leftover * count_ones(leftover) + outlook.leftover_edges * _edges(leftover, empty)
    return cost + outlook.leftover_lines * lines_touched(leftover) + outlook.leftover_holes * holes


@inlined
def easing(outlook: Outlook, slack: int) -> float:
    """The share of a plan's hardness that counts with that much slack."""
    return outlook.least_hardness + _eased(slack, outlook.slack_scale)


@inlined
def shape_hardness(outlook: Outlook, missing: int, free: int) -> float:
    """How hard the missing squares are to fill, by their shape alone."""
    left, right, up, down = neighbours(missing)
    count, open_edges = count_ones(missing), _edges(missing, free & ~missing)
    edges = 4 * count - 2 * (count_ones(missing & left) + count_ones(missing & up)) - open_edges
    squeezed = count_ones(missing & ~(left | right)) + count_ones(missing & ~(up | down))
    corners = count_ones(missing & ~(left & right) & ~(up & down))
    hardness = outlook.base + outlook.missing * count + outlook.edges * edges + outlook.open_edges * open_edges
    return hardness + outlook.squeezed * squeezed + outlook.corners * corners if missing else 0.0


@inlined
def piece_hardness(
    outlook: Outlook, queue: Queue, first: int, coming: int, missing: int, free: int, slack: int, ease: float
) -> float:
    """How badly the coming pieces suit the missing squares. Bit `n` of `coming` stands for place `first + n`."""
    outside = ~missing
    covered = nearly_covered = spilling = stuck = 0
    place = first
    while coming:
        if coming & 1:
            size, fits, once, twice = queue.sizes[place], queue.anchors[place], 0, 0
            for square in range(size):
                offset = queue.offsets[place, square]
                fits &= free >> offset
                twice |= once & outside >> offset
                once |= outside >> offset
            inside, nearly_inside = fits & ~once, fits & ~twice
            spilling += int(inside == 0) + int(nearly_inside == 0 and size > 1)
            if spilling > slack:
                return HOPELESS
            stuck += fits == 0
            for square in range(size):
                offset = queue.offsets[place, square]
                covered |= inside << offset
                nearly_covered |= nearly_inside << offset
        coming >>= 1
        place += 1
    uncovered, far_uncovered = count_ones(missing & ~covered), count_ones(missing & ~nearly_covered)
    if int(uncovered > 0) + int(far_uncovered > 0) > slack:
        return HOPELESS
    hardness = outlook.spilling * spilling + outlook.uncovered * uncovered + outlook.far_uncovered * far_uncovered
    return hardness * ease + outlook.stuck * stuck
