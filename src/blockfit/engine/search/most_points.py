"""The most that one tray can score, by exhaustive search."""

from blockfit.engine.board.bitboards import ORDERS, first_spot, place, slots_in_order, spots
from blockfit.engine.board.combos import Combo, score_clear
from blockfit.engine.board.packed_moves import Path, extended, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Tables, Words
from blockfit.engine.compiling import count_ones, inlined, plain, uncounted


@inlined
def scored_move(
    tables: Tables, piece: int, spot: int, lo: int, hi: int, combo: Combo
) -> tuple[int, int, Combo, int, int]:
    """The board and the combo after a move, its points and its lines."""
    lo, hi, lines = place(tables.grid, tables.pieces, piece, spot, lo, hi)
    bonus, combo = score_clear(tables.scoring, lines, lo | hi == 0, combo)
    return lo, hi, combo, tables.pieces.sizes[piece] + bonus, lines


@inlined
def _options(tables: Tables, piece: int, lo: int, hi: int) -> Words:
    return spots(tables.grid, tables.pieces, piece, lo, hi) if piece >= 0 else (0, 0)


@inlined
def _could_clear(tables: Tables, piece: int, lo: int, hi: int) -> bool:
    for region in range(len(tables.regions)):
        gap = count_ones(tables.regions[region, LO] & ~lo) + count_ones(tables.regions[region, HI] & ~hi)
        if gap <= tables.pieces.sizes[piece]:
            return True
    return False


@uncounted
def most_points_path(tables: Tables, tray: Array, lo: int, hi: int, combo: Combo) -> tuple[Path, int, int]:
    """A path that places as many pieces as can be placed, and of those scores most; its length, and its points."""
    best = (plain(0), plain(0))
    best_path = plain(0)
    for order in range(ORDERS):
        first, second, third = slots_in_order(order)
        first_lo, first_hi = _options(tables, tray[first], lo, hi)
        while first_lo | first_hi:
            spot, first_lo, first_hi = first_spot(first_lo, first_hi)
            lo1, hi1, combo1, points1, lines1 = scored_move(tables, tray[first], spot, lo, hi, combo)
            path1 = pack_move(first, spot)
            if (1, points1) > best:
                best, best_path = (plain(1), points1), path1
            second_lo, second_hi = _options(tables, tray[second], lo1, hi1)
            while second_lo | second_hi:
                spot, second_lo, second_hi = first_spot(second_lo, second_hi)
                lo2, hi2, combo2, points2, lines2 = scored_move(tables, tray[second], spot, lo1, hi1, combo1)
                # Two moves that clear nothing give the same in either order.
                if second < first and lines1 + lines2 == 0:
                    continue
                path2, points2 = extended(path1, pack_move(second, spot)), points1 + points2
                if (2, points2) > best:
                    best, best_path = (plain(2), points2), path2
                third_lo, third_hi = _options(tables, tray[third], lo2, hi2)
                varies = third_lo | third_hi != 0 and _could_clear(tables, tray[third], lo2, hi2)
                while third_lo | third_hi:
                    spot, third_lo, third_hi = first_spot(third_lo, third_hi)
                    points3 = points2 + scored_move(tables, tray[third], spot, lo2, hi2, combo2)[3]
                    if (3, points3) > best:
                        best, best_path = (plain(3), points3), extended(path2, pack_move(third, spot))
                    if not varies:
                        break
    return best_path, best[0], best[1]
