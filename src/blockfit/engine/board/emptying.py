"""Whether the pieces on offer can empty the board."""

from blockfit.engine.board.bitboards import ORDERS, first_spot, place, slots_in_order, spots
from blockfit.engine.board.tables import HI, LO, Array, Tables, Words
from blockfit.engine.compiling import count_ones, inlined, uncounted


@inlined
def _hopeful_spots(tables: Tables, piece: int, lo: int, hi: int, squares: int) -> Words:
    """Where the piece fits, unless some tile lies in no line that so many squares could fill."""
    regions, stranded_lo, stranded_hi = tables.regions, lo, hi
    for region in range(len(regions)):
        line_lo, line_hi = regions[region, LO], regions[region, HI]
        if count_ones(line_lo & ~lo) + count_ones(line_hi & ~hi) <= squares:
            stranded_lo, stranded_hi = stranded_lo & ~line_lo, stranded_hi & ~line_hi
    if piece < 0 or stranded_lo | stranded_hi:
        return 0, 0
    return spots(tables.grid, tables.pieces, piece, lo, hi)


@inlined
def _size(tables: Tables, piece: int) -> int:
    return tables.pieces.sizes[piece] if piece >= 0 else 0


@uncounted
def can_empty(tables: Tables, tray: Array, lo: int, hi: int) -> bool:
    """Whether some move with one, two or three of them leaves no tile. The search is exact."""
    grid, pieces = tables.grid, tables.pieces
    for order in range(ORDERS):
        slots = slots_in_order(order)
        first, second, third = tray[slots[0]], tray[slots[1]], tray[slots[2]]
        last_two = _size(tables, second) + _size(tables, third)
        first_lo, first_hi = _hopeful_spots(tables, first, lo, hi, _size(tables, first) + last_two)
        while first_lo | first_hi:
            spot, first_lo, first_hi = first_spot(first_lo, first_hi)
            lo1, hi1, _ = place(grid, pieces, first, spot, lo, hi)
            if not lo1 | hi1:
                return True
            second_lo, second_hi = _hopeful_spots(tables, second, lo1, hi1, last_two)
            while second_lo | second_hi:
                spot, second_lo, second_hi = first_spot(second_lo, second_hi)
                lo2, hi2, _ = place(grid, pieces, second, spot, lo1, hi1)
                if not lo2 | hi2:
                    return True
                third_lo, third_hi = _hopeful_spots(tables, third, lo2, hi2, _size(tables, third))
                while third_lo | third_hi:
                    spot, third_lo, third_hi = first_spot(third_lo, third_hi)
                    lo3, hi3, _ = place(grid, pieces, third, spot, lo2, hi2)
                    if not lo3 | hi3:
                        return True
    return False
