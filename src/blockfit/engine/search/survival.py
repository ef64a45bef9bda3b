"""Plans one tray for survival: a beam search on quick weights, whose finalists the network judges."""

import numpy as np

from blockfit.engine.board.bitboards import clear, count_pieces, spots, way_to_place
from blockfit.engine.board.packed_moves import Path
from blockfit.engine.board.tables import HI, LO, Array, Grid, Tables
from blockfit.engine.compiling import compiled, count_ones, inlined, plain
from blockfit.engine.evaluation.features import describe
from blockfit.engine.evaluation.risk_network import Network, inputs_of, risks
from blockfit.engine.evaluation.shape_counts import ShapeCounts, shape_counts, weigh
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.search.beam import COST, FIELDS, MOST_SPOTS, PATH, expand, is_reachable, keep_best, make_hash_table

ALARM_BOOST = 8
# A finalist costs as much as a hundred nodes, and past the first hundred few of them win.
_NODES_PER_FINALIST = 40
_NODES_PER_LATE_FINALIST = 400
_EARLY_FINALISTS = 90
_FEWEST = 4


@inlined
def _settle(grid: Grid, quick: ShapeCounts, nodes: Array, count: int) -> None:
    for node in range(count):
        lo, hi, _ = clear(grid, nodes[LO, node], nodes[HI, node])
        nodes[LO, node], nodes[HI, node] = lo, hi
        nodes[COST, node] = weigh(shape_counts(grid, lo, hi), quick)


@compiled
def _search(
    tables: Tables, survey: Survey, network: Network, tray: Array, lo: int, hi: int, effort: int, finalists: int
) -> tuple[Path, int, float]:
    grid, pieces = tables.grid, tables.pieces
    total, mobility = 0, 3
    for slot in range(3):
        if tray[slot] >= 0:
            fit_lo, fit_hi = spots(grid, pieces, tray[slot], lo, hi)
            total += 1
            mobility += count_ones(fit_lo) + count_ones(fit_hi)
    # A crowded board has fewer moves from each node, so the same effort buys it a wider beam.
    first_width = min(max(_FEWEST, effort // (5 * mobility)), MOST_SPOTS)
    widths = (0, first_width, max(_FEWEST, effort // mobility))
    kept = np.empty((FIELDS, 1 + 6 * (widths[1] + widths[2]) + 2 * finalists), np.int64)
    children = np.empty((FIELDS, 2 * effort + 8 * MOST_SPOTS), np.int64)
    # Nodes compete only with those that have placed the same pieces. `spans[used]` is their place in `kept`.
    spans = np.zeros((8, 2), np.int64)
    seen = make_hash_table(max(widths[1], widths[2], finalists))
    kept[LO, 0], kept[HI, 0], kept[PATH, 0] = lo, hi, 0
    spans[0, 1] = 1
    deepest = newest = 0
    for used in range(1, 8):
        depth = count_ones(used)
        if not is_reachable(tray, used):
            continue
        count = plain(0)
        for slot in range(3):
            if used >> slot & 1:
                start, end = spans[used ^ 1 << slot, 0], spans[used ^ 1 << slot, 1]
                count = expand(grid, pieces, tray[slot], slot, kept, start, end, children, count)[1]
        _settle(grid, network.quick, children, count)
        start = spans[newest, 1]
        wanted = finalists if depth == total else widths[depth]
        spans[used, 0], spans[used, 1] = start, keep_best(children, count, wanted, seen, kept, start)
        newest = used
        if count and depth > count_ones(deepest):
            deepest = used
    start, end = spans[deepest, 0], spans[deepest, 1]
    features = describe(tables, survey, kept[LO, start:end], kept[HI, start:end], inputs_of(network))
    risk = risks(network, features)
    best = 0
    for finalist in range(end - start):
        if risk[finalist] < risk[best]:
            best = finalist
    placed = count_ones(deepest)
    return kept[PATH, start + best], placed, float(risk[best]) if placed == total else np.inf


@compiled
def plan_tray(
    tables: Tables, survey: Survey, network: Network, tray: Array, lo: int, hi: int, effort: int
) -> tuple[Path, int]:
    """The best path found, and its length. It places the whole tray whenever that is possible."""
    finalists = min(effort // _NODES_PER_FINALIST, _EARLY_FINALISTS + effort // _NODES_PER_LATE_FINALIST)
    path, placed, risk = _search(tables, survey, network, tray, lo, hi, effort, max(_FEWEST, finalists))
    if risk > network.alarm:
        wider = _search(
            tables, survey, network, tray, lo, hi, effort * ALARM_BOOST, max(_FEWEST, finalists * ALARM_BOOST)
        )
        if wider[2] < risk or wider[1] > placed:
            path, placed, risk = wider
    if risk == np.inf:
        whole = way_to_place(tables.grid, tables.pieces, tray, lo, hi)
        if whole >= 0:
            return whole, count_pieces(tray)
    return path, placed
