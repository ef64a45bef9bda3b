"""Plans trays known in advance for points: a wide beam on points so far plus the board's promise.

The promise has a weight for each shape count, then eight for the fullness of lines, and last the number
of pieces over which it fades at the end.
"""

from itertools import pairwise

import numpy as np

from blockfit.engine.beam import COST, FIELDS, HI, LO, MOST_SPOTS, PATH, expand, is_reachable, keep_best
from blockfit.engine.bitboards import clear
from blockfit.engine.compiling import compiled, count_ones, inlined, plain
from blockfit.engine.geometry import SHAPE_COUNTS, shape_counts, weigh
from blockfit.engine.tables import STEP_BITS, STEP_MASK, Array, Grid, Tables

# A point in the units of a node's cost.
POINT = 1024
# Here a node's path holds, from the top: its points, its parent's place in its level, and its step.
_INDEX_BITS = 24
_POINTS_SHIFT = _INDEX_BITS + STEP_BITS
_BATCH = 2048


@inlined
def _fullness(grid: Grid, regions: Array, nodes: Array, count: int, sums: Array) -> None:
    """For rows, and for the other lines: the sums of a gentle and a steep power of how full each is."""
    for row in range(4):
        for node in range(count):
            sums[row, node] = 0
    scale = np.float32(1 / (grid.size - 1))
    for region in range(len(regions)):
        lo, hi = regions[region, 0], regions[region, 1]
        row = 0 if region < grid.size else 2
        for node in range(count):
            share = np.float32(count_ones(nodes[LO, node] & lo) + count_ones(nodes[HI, node] & hi)) * scale
            cube = share * share * share
            sums[row, node] += cube
            sums[row + 1, node] += cube * cube


@compiled
def _judge(
    tables: Tables,
    regions: Array,
    shape: tuple[int, ...],
    line: tuple[float, ...],
    fade: float,
    nodes: Array,
    count: int,
    sums: Array,
) -> None:
    grid, line_points = tables.grid, tables.line_points
    for node in range(count):
        lo, hi, lines = clear(grid, nodes[LO, node], nodes[HI, node])
        nodes[LO, node], nodes[HI, node], nodes[COST, node] = lo, hi, lines
    for node in range(count):
        nodes[PATH, node] += line_points[np.uint64(nodes[COST, node])] << _POINTS_SHIFT
    _fullness(grid, regions, nodes, count, sums)
    for node in range(count):
        rows, steep_rows, columns, steep_columns = sums[0, node], sums[1, node], sums[2, node], sums[3, node]
        gentle, steep = rows + columns, steep_rows + steep_columns
        promise = line[0] * gentle + line[1] * steep + line[2] * rows * columns
        promise += line[3] * steep_rows * steep_columns + line[4] * gentle * gentle + line[5] * steep * steep
        promise += line[6] * gentle * steep + line[7] * max(steep_rows, steep_columns)
        promise += weigh(shape_counts(grid, nodes[LO, node], nodes[HI, node]), shape)
        nodes[COST, node] = -(nodes[PATH, node] >> _POINTS_SHIFT) * POINT - np.int64(fade * promise)


def _best_children(
    tables: Tables,
    regions: Array,
    promise: Array,
    left: int,
    sources: list[tuple[int, int, int, int]],
    parents: Array,
    width: int,
) -> Array:
    """The best `width` or so children of the parents. A source is a piece, its slot and a span."""
    shape = tuple(int(weight) for weight in promise[:SHAPE_COUNTS] * POINT)
    line = tuple(float(weight) for weight in promise[SHAPE_COUNTS:-1] * POINT)
    fade = float(1 - np.exp(-left / max(promise[-1], 0.1)))
    best = np.empty((FIELDS, 2 * width), np.int64)
    count = _gather(tables, regions, shape, line, fade, np.array(sources), parents, width, best)
    return best[:, :count]


@compiled
def _gather(
    tables: Tables,
    regions: Array,
    shape: tuple[int, ...],
    line: tuple[float, ...],
    fade: float,
    sources: Array,
    parents: Array,
    width: int,
    best: Array,
) -> int:
    batch = np.empty((FIELDS, _BATCH + MOST_SPOTS), np.int64)
    sums = np.empty((4, batch.shape[1]), np.float32)
    pool = np.empty((FIELDS, 4 * width + batch.shape[1]), np.int64)
    pooled, limit, zero = plain(0), 1 << 62, plain(0)
    for source in sources:
        piece, slot, start, end = source[0], source[1], source[2], source[3]
        while start < end:
            start, count = expand(tables.grid, tables.pieces, piece, slot, parents, start, end, batch, zero)
            _judge(tables, regions, shape, line, fade, batch, count, sums)
            for node in range(count):
                if batch[COST, node] <= limit:
                    for field in range(FIELDS):
                        pool[field, pooled] = batch[field, node]
                    pooled += 1
            # Thinning the pool as it fills keeps memory in step with the width, not the nodes seen.
            if pooled >= 4 * width:
                pooled = keep_best(pool, pooled, width, best, zero)
                limit = best[COST, 0]
                for node in range(pooled):
                    limit = max(limit, best[COST, node])
                    for field in range(FIELDS):
                        pool[field, node] = best[field, node]
    return keep_best(pool, pooled, width, best, zero)


def best_steps(tables: Tables, regions: Array, promise: Array, trays: Array, lo: int, hi: int, width: int) -> list[int]:
    """The steps of the longest line found, and of those the one with most points."""
    level = np.array([[lo], [hi], [0], [0]], np.int64)
    history: list[Array] = []
    left = int((trays >= 0).sum())
    best = 0
    for tray in trays:
        spans = {0: (0, level.shape[1])}
        for depth in range(1, int((tray >= 0).sum()) + 1):
            left -= 1
            sets = [used for used in range(8) if used.bit_count() == depth and is_reachable(tray, used)]
            groups = []
            for used in sets:
                earlier = ((slot, spans.get(used ^ 1 << slot)) for slot in range(3) if used >> slot & 1)
                sources = [(int(tray[slot]), slot, *span) for slot, span in earlier if span]
                share = max(1, width // len(sets))
                groups.append(_best_children(tables, regions, promise, left, sources, level, share))
            ends = np.cumsum([0] + [group.shape[1] for group in groups]).tolist()
            if not ends[-1]:
                return _trace(history, best)
            spans = dict(zip(sets, pairwise(ends), strict=True))
            level = np.concatenate(groups, axis=1)
            points = level[PATH] >> _POINTS_SHIFT
            history.append(level[PATH] & (1 << _POINTS_SHIFT) - 1)
            best = int(points.argmax())
            level[PATH] = points << _INDEX_BITS | np.arange(level.shape[1])
    return _trace(history, best)


def _trace(history: list[Array], node: int) -> list[int]:
    steps = []
    for links in reversed(history):
        steps.append(int(links[node]) & STEP_MASK)
        node = int(links[node]) >> STEP_BITS
    return steps[::-1]
