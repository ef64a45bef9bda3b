"""A game in progress as one row of integers, so that Python can stop, copy and resume it."""

from blockfit.engine.board.bitboards import place
from blockfit.engine.board.combos import score_clear
from blockfit.engine.board.dealing import deal_tray, draw_tray
from blockfit.engine.board.generous import deal_generously
from blockfit.engine.board.packed_moves import PackedMove, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, NO_PIECE, Array, Tables
from blockfit.engine.compiling import plain, uncounted

# The row starts with the board's `LO` and `HI`, and ends with the tray's three slots. `DAILY_TRAYS` is 0 in free play.
COMBO, KEY, DAILY_TRAYS, TRAYS, PIECES, SCORE, ENDED, AVOIDABLE, TRAY = range(HI + 1, HI + 10)
STATE_SIZE = TRAY + 3


@uncounted
def make_move(tables: Tables, state: Array, move: PackedMove) -> int:
    """Plays a legal move, and returns its points."""
    piece = state[TRAY + slot_in(move)]
    lo, hi, lines = place(tables.grid, tables.pieces, piece, spot_in(move), state[LO], state[HI])
    bonus, state[COMBO] = score_clear(tables.scoring, lines, lo | hi == 0, state[COMBO])
    points: int = tables.pieces.sizes[piece] + bonus
    state[LO], state[HI], state[TRAY + slot_in(move)] = lo, hi, NO_PIECE
    state[PIECES] += 1
    state[SCORE] += points
    return points


@uncounted
def next_tray(tables: Tables, state: Array) -> None:
    """A daily takes each tray's first try, and gets no tray after its last."""
    if tables.dealer.is_generous:
        deal_generously(tables, state[KEY], state[TRAYS], state[LO], state[HI], state[TRAY:])
    elif not state[DAILY_TRAYS]:
        deal_tray(tables, state[KEY], state[TRAYS], state[LO], state[HI], state[TRAY:])
    elif state[TRAYS] < state[DAILY_TRAYS]:
        draw_tray(tables.dealer, state[KEY], state[TRAYS], plain(0), state[TRAY:])
    else:
        return
    state[TRAYS] += 1
