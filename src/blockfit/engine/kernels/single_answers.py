"""Finds boards from casual play, and trays that leave exactly one final board on them."""

import numpy as np

from blockfit.engine.board.bitboards import ORDERS, first_spot, slots_in_order, spots
from blockfit.engine.board.combos import NO_COMBO
from blockfit.engine.board.dealing import draw_tray, mix
from blockfit.engine.board.game_state import KEY, PIECES, STATE_SIZE, TRAY, make_move, next_tray
from blockfit.engine.board.packed_moves import NO_MOVE, extended, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, inlined, plain, uncounted
from blockfit.engine.kernels.simple_players import choose_move
from blockfit.engine.messages import CLEAR_LINES, FIRST_FIT
from blockfit.engine.search.most_points import scored_move

_MOST_TRAYS = 100
_MOVES_PER_SLIP = 8


@compiled
def casual_boards(tables: Tables, key: int) -> Array:
    """The board at each deal of one game, by a player who clears lines but now and then takes the first fit."""
    state, boards = np.zeros(STATE_SIZE, np.int64), np.zeros((_MOST_TRAYS, 2), np.int64)
    state[KEY] = key
    for number in range(_MOST_TRAYS):
        boards[number, LO], boards[number, HI] = state[LO], state[HI]
        next_tray(tables, state)
        for _ in range(3):
            player = CLEAR_LINES if mix(key ^ mix(state[PIECES])) % _MOVES_PER_SLIP else FIRST_FIT
            move = choose_move(tables.grid, tables.pieces, plain(player), state[TRAY:], state[LO], state[HI], key)
            if move == NO_MOVE:
                return boards[: number + 1]
            make_move(tables, state, move)
    return boards


@inlined
def _ways_to_one_board(tables: Tables, tray: Array, lo: int, hi: int, for_points: bool, paths: Array) -> int:
    """Lists the paths that meet the goal. Returns their number, or 0 unless all end on the same board."""
    grid, pieces = tables.grid, tables.pieces
    count = most = final_lo = final_hi = 0
    is_single = True
    for order in range(ORDERS):
        first, second, third = slots_in_order(order)
        first_lo, first_hi = spots(grid, pieces, tray[first], lo, hi)
        while first_lo | first_hi:
            spot, first_lo, first_hi = first_spot(first_lo, first_hi)
            lo1, hi1, combo1, points1, _ = scored_move(tables, tray[first], spot, lo, hi, plain(NO_COMBO))
            path1 = pack_move(first, spot)
            second_lo, second_hi = spots(grid, pieces, tray[second], lo1, hi1)
            while second_lo | second_hi:
                spot, second_lo, second_hi = first_spot(second_lo, second_hi)
                lo2, hi2, combo2, points2, _ = scored_move(tables, tray[second], spot, lo1, hi1, combo1)
                path2 = extended(path1, pack_move(second, spot))
                third_lo, third_hi = spots(grid, pieces, tray[third], lo2, hi2)
                while third_lo | third_hi:
                    spot, third_lo, third_hi = first_spot(third_lo, third_hi)
                    lo3, hi3, _, points3, _ = scored_move(tables, tray[third], spot, lo2, hi2, combo2)
                    merit = points1 + points2 + points3 if for_points else 1
                    if merit > most:
                        count, most, final_lo, final_hi, is_single = 0, merit, lo3, hi3, True
                    if merit == most:
                        is_single = is_single and lo3 == final_lo and hi3 == final_hi and count < len(paths)
                        if is_single:
                            paths[count] = extended(path2, pack_move(third, spot))
                            count += 1
                        elif not for_points:
                            return 0
    return count if is_single else 0


@uncounted
def find_single_answer(
    tables: Tables, lo: int, hi: int, for_points: bool, key: int, draws: int, tray: Array, paths: Array
) -> int:
    """Draws trays into `tray` until one has a single answer. Returns how many `paths` lead to it, or 0 if none has."""
    for number in range(draws):
        draw_tray(tables.dealer, key, number, plain(0), tray)
        count = _ways_to_one_board(tables, tray, lo, hi, for_points, paths)
        if count:
            return count
    return 0
