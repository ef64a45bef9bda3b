"""Single trays on many boards, for tuning."""

import numpy as np

from blockfit.engine.board.bitboards import place, spots
from blockfit.engine.board.packed_moves import move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, count_ones
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.survey import Survey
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
