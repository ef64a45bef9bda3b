"""The rules, compiled. Tests hold them to `blockfit.game`."""

from blockfit.engine.board.packed_moves import FIRST_HI_SPOT, Path, extended, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Grid, Pieces, Words
from blockfit.engine.compiling import count_ones, inlined, lowest_one, plain, portable, uncounted

NO_PATH = -1
ORDERS = 6


@portable
def count_pieces(tray: Array) -> int:
    """Those that are still to be placed."""
    return int(tray[0] >= 0) + int(tray[1] >= 0) + int(tray[2] >= 0)


@inlined
def slots_in_order(order: int) -> tuple[int, int, int]:
    """The tray's slots in one of their `ORDERS`."""
    first = order >> 1
    second = (first + 1 + (order & 1)) % 3
    return first, second, 3 - first - second


@inlined
def back(grid: Grid, lo: int, hi: int, by: int) -> Words:
    """Moves every square `by` bits toward the start. Bits outside the board are left for a mask."""
    return lo >> by | (hi << grid.lo_bits - by & grid.all_lo), hi >> by


@inlined
def forward(grid: Grid, lo: int, hi: int, by: int) -> Words:
    return lo << by & grid.all_lo, (hi << by | lo >> grid.lo_bits - by) & grid.all_hi


@inlined
def first_spot(lo: int, hi: int) -> tuple[int, int, int]:
    """The first spot of a set, and the rest of the set."""
    if lo:
        return lowest_one(lo), lo & lo - 1, hi
    return FIRST_HI_SPOT + lowest_one(hi), 0, hi & hi - 1


@inlined
def spots(grid: Grid, pieces: Pieces, piece: int, lo: int, hi: int) -> Words:
    """Where the piece fits."""
    taken_lo = taken_hi = 0
    for square in range(pieces.sizes[piece]):
        moved_lo, moved_hi = back(grid, lo, hi, pieces.offsets[piece, square])
        taken_lo |= moved_lo
        taken_hi |= moved_hi
    return pieces.anchors[piece, LO] & ~taken_lo, pieces.anchors[piece, HI] & ~taken_hi


@inlined
def full_boxes(grid: Grid, word: int) -> int:
    across = word & word >> 1 & word >> 2
    return across & across >> grid.stride & across >> 2 * grid.stride & grid.box_corners


@inlined
def clear(grid: Grid, lo: int, hi: int) -> tuple[int, int, int]:
    """The board without its full lines, and their number. It has no branches, so that it vectorises."""
    size, stride = grid.size, grid.stride
    # Adding one to a full row carries into its guard bit.
    rows_lo = lo + grid.firsts & grid.firsts << size
    rows_hi = hi + grid.firsts & grid.firsts << size
    columns = lo & (hi | grid.all_lo ^ grid.all_hi)
    columns &= columns >> stride
    columns &= columns >> 2 * stride
    columns &= columns >> (grid.lo_rows - 4) * stride
    boxes_lo, boxes_hi = full_boxes(grid, lo), full_boxes(grid, hi)
    box = 7 | 7 << stride | 7 << 2 * stride
    upright = columns * grid.firsts
    gone_lo = rows_lo - (rows_lo >> size) | upright | boxes_lo * box
    gone_hi = rows_hi - (rows_hi >> size) | upright | boxes_hi * box
    lines = count_ones(rows_lo | boxes_lo) + count_ones(rows_hi | boxes_hi) + count_ones(columns)
    return lo & ~gone_lo, hi & ~gone_hi, lines


@inlined
def place(grid: Grid, pieces: Pieces, piece: int, spot: int, lo: int, hi: int) -> tuple[int, int, int]:
    return clear(grid, lo | pieces.masks[piece, spot, LO], hi | pieces.masks[piece, spot, HI])


@inlined
def any_fits(grid: Grid, pieces: Pieces, tray: Array, lo: int, hi: int) -> bool:
    for slot in range(3):
        if tray[slot] >= 0:
            fit_lo, fit_hi = spots(grid, pieces, tray[slot], lo, hi)
            if fit_lo | fit_hi:
                return True
    return False


@inlined
def _options(grid: Grid, pieces: Pieces, piece: int, lo: int, hi: int) -> Words:
    # An empty slot has one way to go down, which changes nothing.
    return spots(grid, pieces, piece, lo, hi) if piece >= 0 else (1, 0)


@inlined
def _advance(
    grid: Grid, pieces: Pieces, tray: Array, slot: int, spot: int, lo: int, hi: int, path: int
) -> tuple[int, int, int]:
    if tray[slot] < 0:
        return lo, hi, path
    lo, hi, _ = place(grid, pieces, tray[slot], spot, lo, hi)
    return lo, hi, extended(path, pack_move(slot, spot))


@uncounted
def way_to_place(grid: Grid, pieces: Pieces, tray: Array, lo: int, hi: int) -> Path:
    """A path that places the whole tray, or `NO_PATH`."""
    for order in range(ORDERS):
        first, second, third = slots_in_order(order)
        first_lo, first_hi = _options(grid, pieces, tray[first], lo, hi)
        while first_lo | first_hi:
            spot, first_lo, first_hi = first_spot(first_lo, first_hi)
            lo1, hi1, path1 = _advance(grid, pieces, tray, first, spot, lo, hi, plain(0))
            second_lo, second_hi = _options(grid, pieces, tray[second], lo1, hi1)
            while second_lo | second_hi:
                spot, second_lo, second_hi = first_spot(second_lo, second_hi)
                lo2, hi2, path2 = _advance(grid, pieces, tray, second, spot, lo1, hi1, path1)
                third_lo, third_hi = _options(grid, pieces, tray[third], lo2, hi2)
                if third_lo | third_hi:
                    spot = first_spot(third_lo, third_hi)[0]
                    return path2 if tray[third] < 0 else extended(path2, pack_move(third, spot))
    return NO_PATH
