"""Plans trays known in advance for points: a wide beam on points so far plus the board's promise."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.bitboards import clear, count_pieces
from blockfit.engine.board.combos import NO_COMBO, Combo, combo_count, score_clear
from blockfit.engine.board.packed_moves import MOVE_BITS
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, count_ones, inlined, plain, uncounted
from blockfit.engine.evaluation.promise import POINT, Promise, fullness_promise, sum_fullness
from blockfit.engine.evaluation.shape_counts import shape_counts, weigh
from blockfit.engine.search.beam import (
    COST,
    LEDGER,
    MOST_SPOTS,
    PATH,
    SCORED_FIELDS,
    combo_in,
    expand,
    is_reachable,
    keep_best,
    make_hash_table,
    pack_ledger,
    points_in,
)

MAX_WIDTH = 1_000_000
_BATCH = 512
# A combo is worth its count on each clear to come. About every third piece clears, and a combo seldom outlasts nine.
_PIECES_PER_CLEAR = 3
_COMBO_HORIZON = 9


class Workspace(NamedTuple):
    """Made once for a whole search, since the page's engine frees nothing until a search ends."""

    batch: Array
    sums: Array
    pool: Array
    seen: Array


@inlined
def make_workspace(width: int) -> Workspace:
    batch = np.empty((SCORED_FIELDS, _BATCH + MOST_SPOTS), np.int64)
    pool = np.empty((SCORED_FIELDS, 4 * width + batch.shape[1]), np.int64)
    return Workspace(batch, np.empty((4, batch.shape[1]), np.float32), pool, make_hash_table(width))


@inlined
def _settle(tables: Tables, nodes: Array, count: int) -> None:
    """Clears the nodes' lines, and adds their points."""
    grid, scoring = tables.grid, tables.scoring
    for node in range(count):
        lo, hi, lines = clear(grid, nodes[LO, node], nodes[HI, node])
        nodes[LO, node], nodes[HI, node], nodes[COST, node] = lo, hi, lines
    if scoring.combo_grace or scoring.empty_board:
        for node in range(count):
            ledger, is_empty = nodes[LEDGER, node], nodes[LO, node] | nodes[HI, node] == 0
            points, combo = score_clear(scoring, nodes[COST, node], is_empty, combo_in(ledger))
            nodes[LEDGER, node] = pack_ledger(points_in(ledger) + points, combo)
    else:
        # The same for plain rules, in a loop that vectorises.
        for node in range(count):
            nodes[LEDGER, node] += pack_ledger(scoring.line_points[np.uint64(nodes[COST, node])], NO_COMBO)


@uncounted
def judge(tables: Tables, promise: Promise, left: int, nodes: Array, count: int, sums: Array) -> None:
    """Gives each node its cost, with `left` pieces still to place."""
    grid, scoring = tables.grid, tables.scoring
    sum_fullness(tables, nodes, count, sums)
    faded = 1.0
    for _ in range(left):
        faded *= promise.decay
    combo_worth = POINT * scoring.line_points[1] * min(left, _COMBO_HORIZON) // _PIECES_PER_CLEAR
    for node in range(count):
        worth = fullness_promise(promise.fullness, sums, node)
        worth += weigh(shape_counts(grid, nodes[LO, node], nodes[HI, node]), promise.shape)
        ledger = nodes[LEDGER, node]
        made = points_in(ledger) * POINT + combo_count(combo_in(ledger)) * combo_worth
        nodes[COST, node] = -made - np.int64((1 - faded) * worth)


@compiled
def _best_children(
    tables: Tables,
    promise: Promise,
    left: int,
    sources: Array,
    parents: Array,
    width: int,
    workspace: Workspace,
    out: Array,
    start: int,
) -> int:
    """Adds the best `width` or so children to `out` from `start`, and returns the end.

    Row `slot` of `sources` is a piece and the span of the parents that it is added to."""
    batch, sums, pool, seen = workspace
    pooled, limit = plain(0), 1 << 62
    for slot in range(3):
        piece, parent, end = sources[slot, 0], sources[slot, 1], sources[slot, 2]
        while parent < end:
            parent, count = expand(tables.grid, tables.pieces, piece, slot, parents, parent, end, batch, plain(0))
            _settle(tables, batch, count)
            judge(tables, promise, left, batch, count, sums)
            for node in range(count):
                if batch[COST, node] <= limit:
                    for field in range(SCORED_FIELDS):
                        pool[field, pooled] = batch[field, node]
                    pooled += 1
            # Thinning the pool as it fills keeps memory in step with the width, not the nodes seen.
            if pooled >= 4 * width:
                pooled = keep_best(pool, pooled, width, seen, out, start) - start
                limit = out[COST, start]
                for node in range(pooled):
                    limit = max(limit, out[COST, start + node])
                    for field in range(SCORED_FIELDS):
                        pool[field, node] = out[field, start + node]
    return keep_best(pool, pooled, width, seen, out, start)


@compiled
def next_level(
    tables: Tables,
    promise: Promise,
    left: int,
    tray: Array,
    depth: int,
    spans: Array,
    level: Array,
    width: int,
    workspace: Workspace,
    out: Array,
) -> int:
    """Fills `out` with nodes that have placed `depth` of the tray's pieces, and returns their number.

    Nodes compete only with those that have placed the same pieces. `spans[used]` is their place in their level."""
    groups = count = plain(0)
    for used in range(8):
        groups += count_ones(used) == depth and is_reachable(tray, used)
    sources = np.empty((3, 3), np.int64)
    for used in range(8):
        if count_ones(used) != depth:
            continue
        spans[used, 0] = count
        if is_reachable(tray, used):
            for slot in range(3):
                start, end = spans[used ^ 1 << slot, 0], spans[used ^ 1 << slot, 1]
                sources[slot, 0], sources[slot, 1], sources[slot, 2] = (
                    tray[slot],
                    start,
                    end if used >> slot & 1 else start,
                )
            count = _best_children(
                tables, promise, left, sources, level, max(1, width // groups), workspace, out, count
            )
        spans[used, 1] = count
    return count


@compiled
def best_line(tables: Tables, promise: Promise, trays: Array, lo: int, hi: int, combo: Combo, effort: int) -> Array:
    """The packed moves of the longest line found, and of those the one with most points. `effort` is nodes kept."""
    total = 0
    for tray in trays:
        total += count_pieces(tray)
    width = min(max(1, effort // total), MAX_WIDTH)
    level = np.empty((SCORED_FIELDS, 2 * max(3, width)), np.int64)
    following = np.empty((SCORED_FIELDS, level.shape[1]), np.int64)
    # Here a node's path is its parent's place in the level before, and then its move.
    links = np.empty((total, level.shape[1]), np.int32)
    workspace, spans = make_workspace(width), np.zeros((8, 2), np.int64)
    level[LO, 0], level[HI, 0], level[PATH, 0], level[LEDGER, 0] = lo, hi, 0, pack_ledger(0, combo)
    count, length, best = 1, 0, 0
    for tray in trays:
        spans[0, 1] = count
        for depth in range(1, 1 + count_pieces(tray)):
            if count:
                count = next_level(
                    tables, promise, total - length - 1, tray, depth, spans, level, width, workspace, following
                )
            if count:
                level, following, best = following, level, 0
                for node in range(count):
                    links[length, node], level[PATH, node] = level[PATH, node], node
                    if points_in(level[LEDGER, node]) > points_in(level[LEDGER, best]):
                        best = node
                length += 1
    moves = np.empty(length, np.int64)
    for index in range(length - 1, -1, -1):
        best, moves[index] = divmod(links[index, best], 1 << MOVE_BITS)
    return moves
