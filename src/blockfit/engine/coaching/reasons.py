"""Why a hint's move is good, as one true fact about it and the rest of its plan."""

from blockfit.engine.board.bitboards import place
from blockfit.engine.board.combos import combo_count
from blockfit.engine.board.game_state import COMBO, TRAY
from blockfit.engine.board.packed_moves import Path, move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, NO_PIECE, Array, Tables
from blockfit.engine.coaching.ways import count_holes, count_spots, dealt_block, way_of
from blockfit.engine.compiling import compiled, plain
from blockfit.engine.messages import (
    CLEARS_A_LINE,
    CLEARS_SEVERAL,
    KEEPS_BIG_SQUARE,
    KEEPS_COMBO,
    LEAVES_NO_HOLE,
    MAKES_ROOM,
    NO_LABEL,
    REST_FITS,
    SETS_UP_LINES,
)

# With more places than this for the 3×3, keeping one is no reason.
_FEW_SPOTS = 6


@compiled
def _sets_up_lines(tables: Tables, state: Array, path: Path, length: int) -> bool:
    """Whether the plan's first clear is of several lines, and would be of fewer without its first move."""
    lo, hi, alone_lo, alone_hi = state[LO], state[HI], state[LO], state[HI]
    for index in range(length):
        move, lines_alone = move_of(path, length, index), 0
        piece, spot = state[TRAY + slot_in(move)], spot_in(move)
        lo, hi, lines = place(tables.grid, tables.pieces, piece, spot, lo, hi)
        if index:
            alone_lo, alone_hi, lines_alone = place(tables.grid, tables.pieces, piece, spot, alone_lo, alone_hi)
        if lines:
            return lines > max(1, lines_alone)
    return False


@compiled
def reason_for(tables: Tables, state: Array, path: Path, length: int) -> int:
    """For the first move of a plan that places the whole tray. It is `NO_LABEL` if there is nothing to say."""
    lo, hi = state[LO], state[HI]
    first, whole = way_of(tables, state, move_of(path, length, 0), plain(1)), way_of(tables, state, path, length)
    for piece in state[TRAY:]:
        if (
            piece != NO_PIECE
            and not count_spots(tables, piece, lo, hi)
            and count_spots(tables, piece, first.lo, first.hi)
        ):
            return MAKES_ROOM
    if first.lines:
        return CLEARS_SEVERAL if first.lines > 1 else KEEPS_COMBO if combo_count(state[COMBO]) else CLEARS_A_LINE
    if _sets_up_lines(tables, state, path, length):
        return SETS_UP_LINES
    square = dealt_block(tables, plain(3), plain(3))
    lasts = square != NO_PIECE and count_spots(tables, square, whole.lo, whole.hi) > 0
    if lasts and 0 < count_spots(tables, square, first.lo, first.hi) <= _FEW_SPOTS:
        return KEEPS_BIG_SQUARE
    if count_holes(tables.grid, first.lo, first.hi) <= count_holes(tables.grid, lo, hi):
        return LEAVES_NO_HOLE
    return REST_FITS if length > 1 else NO_LABEL
