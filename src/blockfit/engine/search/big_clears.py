"""Plans trays known in advance for points on a small board: a beam in which every node works toward one big clear."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.packed_moves import MOVE_BITS, extended, pack_move, slot_in, spot_in
from blockfit.engine.board.small_boards import (
    FIRST_COLUMN,
    SIDE,
    Queue,
    build_queue,
    clear_lines,
    spots_within,
    to_one_word,
)
from blockfit.engine.board.tables import Array, Grid, Tables, spot_at
from blockfit.engine.compiling import compiled, count_ones, inlined, lowest_one, plain, portable, uncounted
from blockfit.engine.evaluation.clear_outlook import (
    HOPELESS,
    HORIZON,
    MOST_FILLED,
    Outlook,
    cross_size,
    easing,
    later_points,
    leftover_cost,
    piece_hardness,
    shape_hardness,
)
from blockfit.engine.search.varied_beam import (
    BOARD,
    COST,
    COST_SCALE,
    CROSS,
    KIND,
    KINDS,
    LINK,
    NODE_FIELDS,
    POINTS,
    PROGRESS,
    RESERVED,
    Beam,
    copy_node,
    lift_limits,
    make_beam,
    thin,
)

MAX_WIDTH = 200_000
_LEAST_WIDTH = 20
# Half of the pieces can finish so many lines at once.
_BIG_CLEAR = 5
# Each pass takes one part in so many of the effort. A leap looks only for a whole line more in some big clear.
_PASSES = ((32, False), (32, False), (16, False), (8, True), (4, False), (2, False))
_USED_BITS, _LINE_BITS = 3, 4
_ALL_USED = 7
# A tray holds about twelve squares, and the smallest clear that needs planning takes two trays.
_TRAYS_FOR_A_CLEAR = 2


class Search(NamedTuple):
    """What stays the same through one pass."""

    queue: Queue
    line_points: Array
    outlook: Outlook
    later: Array
    """What later clears may earn, by tray and filled squares."""
    most: Array
    """The same with no allowance for hardness."""
    target: int
    """Nodes that cannot reach so many points are dropped."""
    beam: Beam


class Node(NamedTuple):
    """A position, without its plan."""

    board: int
    first: int
    """The place in the queue at which its tray starts."""
    used: int
    """Which of the tray's places are done, as bits."""
    points: int
    """For lines alone: those for squares are the same on every way."""
    link: int
    """Its parent's place in the level before, and then its move."""


class Plan(NamedTuple):
    """With no lines, it is to place the pieces that are left."""

    finisher: int
    lines: int
    cross: int
    reserved: int
    """The squares that the finisher is to cover."""


@portable
def suits_clear_search(tables: Tables, trays: Array) -> bool:
    """Whether the board is small, the points are plain, and there are trays enough to plan over."""
    scoring = tables.scoring
    is_plain = not (scoring.combo_grace or scoring.empty_board)
    return tables.grid.size <= SIDE and is_plain and len(trays) > _TRAYS_FOR_A_CLEAR + 1


@inlined
def _supply(queue: Queue, node: Node, end: int) -> int:
    """The squares of the pieces that are left before place `end`."""
    supply: int = queue.before[end] - queue.before[node.first]
    for index in range(3):
        supply -= queue.sizes[node.first + index] * (node.used >> index & 1)
    return supply


@inlined
def _pack_progress(plan: Plan, used: int) -> int:
    return (plan.finisher << _LINE_BITS | plan.lines) << _USED_BITS | used


@inlined
def _unpack_progress(progress: int) -> tuple[int, int, int]:
    """The plan's finisher and lines, and the tray's used places."""
    return progress >> _USED_BITS + _LINE_BITS, progress >> _USED_BITS & (1 << _LINE_BITS) - 1, progress & _ALL_USED


@inlined
def _kind(node: Node, finisher: int, planned_points: int) -> int:
    """A hash of the pieces used, the tray in which the plan ends, and the points that the node will then have."""
    return ((finisher // 3 * 8 + node.used) * 4099 + planned_points) * 0x9E3779B1 >> 16 & KINDS - 1


@inlined
def _offer(search: Search, count: int, node: Node, plan: Plan) -> int:
    """Adds the node to the pool's `count` if it is good enough, and returns the new count."""
    queue, line_points, outlook, later, most, target, beam = search
    after = plan.finisher // 3 + 1
    missing, supply = plan.cross & ~(node.board | plan.reserved), _supply(queue, node, 3 * after)
    slack = supply - count_ones(plan.reserved | missing)
    if slack < 0:
        return count
    left = min(count_ones(node.board) + supply - count_ones(plan.cross), MOST_FILLED)
    planned = node.points + line_points[plan.lines]
    if planned + most[after, left] < target:
        return count
    kind, cost = _kind(node, plan.finisher, planned), -planned - later[after, left]
    limit, free = beam.limits[kind] / COST_SCALE, queue.squares & ~(node.board | plan.reserved)
    ease = easing(outlook, slack)
    cost += shape_hardness(outlook, missing, free) * ease
    if after + _TRAYS_FOR_A_CLEAR < len(later) or not plan.lines:
        cost += leftover_cost(outlook, queue.squares, node.board & ~plan.cross)
    # The pieces can only add to the cost, and take longest to judge.
    if cost < limit and plan.lines:
        # Once the cross is filled, the finisher's own tray can wait for the room that the clear makes.
        end = 3 * after if missing else 3 * after - 3
        coming = (1 << max(0, end - node.first)) - 1 & ~node.used & ~(1 << plan.finisher - node.first)
        cost += piece_hardness(outlook, queue, node.first, coming, missing, free, slack, ease)
    if cost >= min(limit, HOPELESS / 2):
        return count
    pool = beam.pool
    pool[count, BOARD], pool[count, CROSS], pool[count, RESERVED] = node.board, plan.cross, plan.reserved
    pool[count, PROGRESS] = _pack_progress(plan, node.used)
    pool[count, POINTS], pool[count, LINK] = node.points, node.link
    pool[count, KIND], pool[count, COST] = kind, int(cost * COST_SCALE)
    return count + 1 if count + 1 < len(pool) else thin(beam, count + 1)


@uncounted
def _offer_plans(search: Search, count: int, node: Node) -> int:
    """Offers a node that has no plan with each that it could take."""
    queue, line_points, _, later, most, target, beam = search
    last, filled = len(queue.offsets) - 1, count_ones(node.board)
    for finisher in range(node.first, min(last + 1, node.first + 3 * HORIZON)):
        if node.used >> finisher - node.first & 1 or not queue.sizes[finisher]:
            continue
        after, height, width = finisher // 3 + 1, queue.heights[finisher], queue.widths[finisher]
        supply, spots = _supply(queue, node, 3 * after), spots_within(queue, finisher, ~node.board)
        for rows in range(height, -1, -1):
            fewest_columns = 0 if rows else 1
            for columns in range(width, fewest_columns - 1, -1):
                left = filled + supply - cross_size(queue.size, rows, columns)
                planned = node.points + line_points[rows + columns]
                if not 0 <= left <= MOST_FILLED or planned + most[after, left] < target:
                    continue
                if (-planned - later[after, left]) * COST_SCALE >= beam.limits[_kind(node, finisher, planned)]:
                    continue
                # The first rows and columns of the board, which are moved to each place within the finisher's span.
                row_band, column_band = (1 << SIDE * rows) - 1, ((1 << columns) - 1) * FIRST_COLUMN
                downs, acrosses = height - rows + 1 if rows else 1, width - columns + 1 if columns else 1
                rest = spots
                while rest:
                    spot = lowest_one(rest)
                    rest &= rest - 1
                    for down in range(downs):
                        for across in range(acrosses):
                            cross = row_band << (spot // SIDE + down) * SIDE | column_band << spot % SIDE + across
                            plan = Plan(finisher, rows + columns, cross & queue.squares, queue.shapes[finisher] << spot)
                            count = _offer(search, count, node, plan)
    return count


@inlined
def _empty_slots(queue: Queue, first: int) -> int:
    return int(queue.sizes[first + 1] == 0) << 1 | int(queue.sizes[first + 2] == 0) << 2


@uncounted
def _offer_children(search: Search, count: int, level: Array, parent: int, first: int) -> int:
    queue, board = search.queue, level[parent, BOARD]
    finisher, lines, used = _unpack_progress(level[parent, PROGRESS])
    plan = Plan(finisher, lines, level[parent, CROSS], level[parent, RESERVED])
    no_plan = Plan(len(queue.offsets) - 1, plain(0), plain(0), plain(0))
    is_due = plan.finisher < first + 3
    finishes = lines > 0 and is_due and not plan.cross & ~(board | plan.reserved)
    for index in range(3):
        place = first + index
        if used >> index & 1 or (lines > 0 and finishes != (place == plan.finisher)):
            continue
        spots = spots_within(queue, place, plan.reserved if finishes else ~(board | plan.reserved))
        now_used, next_first = used | 1 << index, first
        if now_used == _ALL_USED:
            now_used, next_first = _empty_slots(queue, first + 3), first + 3
        while spots:
            spot = lowest_one(spots)
            spots &= spots - 1
            after, cleared = clear_lines(queue.squares, board | queue.shapes[place] << spot)
            link = extended(parent, pack_move(queue.slots[place], spot))
            child = Node(after, next_first, now_used, level[parent, POINTS] + search.line_points[cleared], link)
            count = _offer(search, count, child, no_plan if finishes else plan)
            if finishes:
                count = _offer_plans(search, count, child)
        # Pieces that clear nothing give the same boards in any order, so one order serves until the clear is due.
        if lines and not is_due:
            break
    return count


@inlined
def _best_line(search: Search, grid: Grid, board: int, total: int) -> tuple[Array, int]:
    """The packed moves of a line through all `total` pieces, and its points for lines. It is empty if none is found."""
    queue, beam = search.queue, search.beam
    level, links = np.zeros((beam.width, NODE_FIELDS), np.int64), np.zeros((total, beam.width), np.int32)
    first = none = plain(0)
    start = Node(board, first, _empty_slots(queue, first), none, none)
    lift_limits(beam)
    count, done = thin(beam, _offer_plans(search, none, start)), count_ones(start.used)
    for depth in range(total):
        parents, count = count, none
        for node in range(parents):
            copy_node(beam.pool, node, level, node)
        lift_limits(beam)
        for parent in range(parents):
            count = _offer_children(search, count, level, parent, first)
        if not count:
            return np.zeros(0, np.int64), none
        count = thin(beam, count)
        for node in range(count):
            links[depth, node] = beam.pool[node, LINK]
        done += 1
        if done == 3:
            first += 3
            done = count_ones(_empty_slots(queue, first))
    moves, best = np.zeros(total, np.int64), 0
    for node in range(count):
        if beam.pool[node, POINTS] > beam.pool[best, POINTS]:
            best = node
    points = beam.pool[best, POINTS]
    for depth in range(total - 1, -1, -1):
        best, move = links[depth, best] >> MOVE_BITS, links[depth, best] & (1 << MOVE_BITS) - 1
        moves[depth] = pack_move(slot_in(move), spot_at(grid, spot_in(move) // SIDE, spot_in(move) % SIDE))
    return moves, points


@compiled
def line_of_clears(tables: Tables, outlook: Outlook, trays: Array, lo: int, hi: int, effort: int) -> Array:
    """The packed moves of the best line found through all the trays, or none. `effort` is the most nodes kept.

    Each pass is wider than the last, and drops whatever has too few squares to beat the best line so far."""
    queue, line_points, total = build_queue(tables, trays), tables.scoring.line_points, 0
    for size in queue.sizes:
        total += size > 0
    later, most = later_points(queue, line_points, outlook, 1.0), later_points(queue, line_points, outlook, 0.0)
    line, points = np.zeros(0, np.int64), -1
    leap = max(1, line_points[_BIG_CLEAR] - line_points[_BIG_CLEAR - 1])
    for share, is_leap in _PASSES:
        beam = make_beam(min(max(_LEAST_WIDTH, effort // (share * total)), MAX_WIDTH), outlook.variety)
        target = points + (leap if is_leap and len(line) else 1)
        search = Search(queue, line_points, outlook, later, most, target, beam)
        found, found_points = _best_line(search, tables.grid, to_one_word(tables, lo, hi), total)
        if len(found) and found_points > points:
            line, points = found, found_points
    return line
