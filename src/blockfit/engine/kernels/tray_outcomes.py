"""Single trays on many boards, for tuning."""

import numpy as np

from blockfit.engine.board.bitboards import place, spots
from blockfit.engine.board.packed_moves import move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, count_ones, plain
from blockfit.engine.evaluation.promise import Promise
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.search.beam import SCORED_FIELDS
from blockfit.engine.search.scorer import find_finalists, width_for
from blockfit.engine.search.survival import plan_tray


@compiled
def boards_after(
    tables: Tables, survey: Survey, network: Network, effort: int, boards: Array, trays: Array
) -> tuple[Array, Array]:
    """The board that the engine leaves from each board with its tray, and whether it placed the whole tray."""
    after, is_alive = boards.copy(), np.zeros(len(boards), np.bool_)
    for index in range(len(boards)):
        lo, hi, tray = boards[index, LO], boards[index, HI], trays[index]
        path, planned = plan_tray(tables, survey, network, tray, lo, hi, effort)
        for number in range(planned):
            move = move_of(path, planned, number)
            lo, hi, _ = place(tables.grid, tables.pieces, tray[slot_in(move)], spot_in(move), lo, hi)
        after[index, LO], after[index, HI], is_alive[index] = lo, hi, planned == 3
    return after, is_alive


@compiled
def count_spots(tables: Tables, boards: Array) -> Array:
    """A row for each board, with the number of spots of each piece."""
    counts = np.zeros((len(boards), len(tables.dealer.weights)), np.int64)
    for board in range(len(boards)):
        for piece in range(counts.shape[1]):
            fit_lo, fit_hi = spots(tables.grid, tables.pieces, piece, boards[board, LO], boards[board, HI])
            counts[board, piece] = count_ones(fit_lo) + count_ones(fit_hi)
    return counts


@compiled
def finalists_after(
    tables: Tables, promise: Promise, boards: Array, trays: Array, breadth: int, finalists: int
) -> tuple[Array, Array]:
    """The scorer's finalists for each board and its tray, in one batch of nodes, and how many each board has."""
    nodes, counts = np.empty((SCORED_FIELDS, 2 * finalists * len(boards)), np.int64), np.empty(len(boards), np.int64)
    start, end = np.zeros((SCORED_FIELDS, 1), np.int64), 0
    for index in range(len(boards)):
        start[LO, 0], start[HI, 0] = boards[index, LO], boards[index, HI]
        width = width_for(tables, trays[index], start[LO, 0], start[HI, 0], breadth)
        found, count = find_finalists(tables, promise, plain(3), trays[index], start, width, finalists)
        for field in range(SCORED_FIELDS):
            for node in range(count):
                nodes[field, end + node] = found[field, node]
        counts[index] = count
        end += count
    return nodes[:, :end], counts
