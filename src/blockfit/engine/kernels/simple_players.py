"""The simple players, which choose one move at a time."""

from blockfit.engine.board.bitboards import back, first_spot, forward, place, spots
from blockfit.engine.board.dealing import mix
from blockfit.engine.board.packed_moves import NO_MOVE, PackedMove, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Grid, Pieces
from blockfit.engine.compiling import compiled, count_ones, inlined
from blockfit.engine.evaluation.shape_counts import big_spots
from blockfit.engine.messages import FIRST_FIT, KEEP_ROOM, RANDOM


@inlined
def _contact(grid: Grid, mask_lo: int, mask_hi: int, lo: int, hi: int) -> int:
    """Sides of the piece's squares that touch a filled square or the edge."""
    free_lo, free_hi = grid.all_lo ^ lo, grid.all_hi ^ hi
    sides = 0
    for by in (1, grid.stride):
        for open_lo, open_hi in (back(grid, free_lo, free_hi, by), forward(grid, free_lo, free_hi, by)):
            sides += count_ones(mask_lo & ~open_lo) + count_ones(mask_hi & ~open_hi)
    return sides


@compiled
def choose_move(grid: Grid, pieces: Pieces, player: int, tray: Array, lo: int, hi: int, noise: int) -> PackedMove:
    """The player's move, or `NO_MOVE`. `noise` is 32 random bits."""
    best, best_merit = NO_MOVE, -1
    for slot in range(3):
        piece = tray[slot]
        if piece < 0:
            continue
        fit_lo, fit_hi = spots(grid, pieces, piece, lo, hi)
        while fit_lo | fit_hi:
            spot, fit_lo, fit_hi = first_spot(fit_lo, fit_hi)
            move = pack_move(slot, spot)
            if player == FIRST_FIT:
                return move
            if player == RANDOM:
                merit = mix(noise ^ mix(move))
            else:
                after_lo, after_hi, lines = place(grid, pieces, piece, spot, lo, hi)
                mask_lo, mask_hi = pieces.masks[piece, spot, LO], pieces.masks[piece, spot, HI]
                merit = lines << 8 | _contact(grid, mask_lo, mask_hi, lo, hi)
                if player == KEEP_ROOM and min(big_spots(grid, after_lo, after_hi)) > 0:
                    merit |= 1 << 16
            if merit > best_merit:
                best, best_merit = move, merit
    return best
