"""Many games advanced one move at a time, for the Gymnasium environments."""

import numpy as np

from blockfit.engine.board.bitboards import spots
from blockfit.engine.board.game_state import DAILY_TRAYS, ENDED, KEY, STATE_SIZE, TRAY, make_move, next_tray
from blockfit.engine.board.packed_moves import FIRST_HI_SPOT, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import inlined, plain, uncounted
from blockfit.game.daily import DAILY_TRAYS as TRAYS_IN_A_DAILY

# A row of `episodes`: the key of the first episode's seed, the episode's number, whether the next step starts a new
# one, and the key of the daily that this is to be.
FIRST_KEY, EPISODE, RESTART, DAILY_KEY = range(4)
EPISODE_SIZE = DAILY_KEY + 1
NO_DAILY = -1
NO_ACTION = -1


@inlined
def _episode_key(key: int, episode: int) -> int:
    """The key of `SEED-episode`, by carrying on the hash of `SEED`. Episode 0 is `SEED` itself."""
    if episode == 0:
        return key
    key = (key ^ 45) * 0x01000193 & 0xFFFFFFFF
    power = 1
    while power * 10 <= episode:
        power *= 10
    while power:
        key = (key ^ 48 + episode // power % 10) * 0x01000193 & 0xFFFFFFFF
        power //= 10
    return key


@inlined
def _mark(lookup: Array, area: int, lo: int, hi: int, out: Array, game: int, start: int) -> None:
    # Unsigned indexes need no check for negatives, which lets the loop vectorise.
    for square in range(area):
        in_lo, in_hi = lookup[np.uint64(square)], lookup[np.uint64(area + square)]
        out[game, np.uint64(start + square)] = (lo & in_lo | hi & in_hi) != 0


@uncounted
def step_games(
    tables: Tables, lookup: Array, states: Array, episodes: Array, actions: Array, views: Array, rewards: Array
) -> None:
    """Restarts each game that is marked for it, and makes the move in the others. An illegal move earns nothing.

    `lookup` holds each square's bit in `lo`, each one's in `hi`, each one's spot, and each piece's 5×5 picture.
    A row of `views` arrives zeroed and gets the board, the three pictures and the mask."""
    grid, pieces = tables.grid, tables.pieces
    area = grid.size * grid.size
    for game in range(len(states)):
        state, action = states[game], actions[game]
        if episodes[game, RESTART]:
            for field in range(STATE_SIZE):
                state[field] = 0
            episodes[game, RESTART] = 0
            episodes[game, EPISODE] += 1
            if episodes[game, DAILY_KEY] == NO_DAILY:
                state[KEY] = _episode_key(episodes[game, FIRST_KEY], episodes[game, EPISODE])
            else:
                state[KEY], state[DAILY_TRAYS] = episodes[game, DAILY_KEY], TRAYS_IN_A_DAILY
            next_tray(tables, state)
        elif 0 <= action < 3 * area and state[TRAY + action // area] >= 0:
            slot, spot = action // area, lookup[2 * area + action % area]
            fit_lo, fit_hi = spots(grid, pieces, state[TRAY + slot], state[LO], state[HI])
            if (fit_lo if spot < FIRST_HI_SPOT else fit_hi) >> (spot & FIRST_HI_SPOT - 1) & 1:
                rewards[game] = make_move(tables, state, pack_move(slot, spot))
                if max(state[TRAY], state[TRAY + 1], state[TRAY + 2]) < 0:
                    next_tray(tables, state)
        _mark(lookup, area, state[LO], state[HI], views, game, plain(0))
        room = 0
        for slot in range(3):
            piece = state[TRAY + slot]
            if piece >= 0:
                for square in range(25):
                    mark = lookup[np.uint64(3 * area + 25 * piece + square)]
                    views[game, np.uint64(area + 25 * slot + square)] = mark
                fit_lo, fit_hi = spots(grid, pieces, piece, state[LO], state[HI])
                _mark(lookup, area, fit_lo, fit_hi, views, game, area + 75 + slot * area)
                room |= fit_lo | fit_hi
        state[ENDED] = room == 0
