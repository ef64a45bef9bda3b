"""What `blockfit.game.dealing` and the page's `platform/dealer.js` call. A message holds lists, each led by its length.

`prepare` takes a ruleset: its size, box, limit on large pieces and tries; its pieces' pictures; and their weights.

`answer` takes the board's rows; a seed's key and a tray's number; and a tray. With a key it deals, and replies with
three pieces' numbers. With none, it replies 1 if the tray can empty the board, and else 0. As in the engine's replies,
that list follows two numbers, here unused.
"""

import numba
import numpy as np

from blockfit.engine.board.emptying import can_empty
from blockfit.engine.board.generous import deal_generously
from blockfit.engine.board.tables import Recipe, Scoring, build_tables, words_from_rows
from blockfit.engine.encoding import tables_for
from blockfit.game import RULESETS
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, integers_at, keep_at, loader_of

_load_tables = loader_of(numba.typeof(tables_for(RULESETS["flow-8"])))


def prepare(address: int, tables_address: int) -> None:
    numbers, pictures, weights = integers_at(address, 0), integers_at(address, 1), integers_at(address, 2)
    # Dealing knows nothing of points or of shapes.
    unused = np.zeros(1, np.int64)
    recipe = Recipe(
        numbers[0], numbers[1], numbers[2], numbers[3], True, Scoring(unused, 0, 0), pictures, weights, unused
    )
    keep_at(tables_address, build_tables(recipe))


def answer(address: int, tables_address: int) -> None:
    tables, message = _load_tables(tables_address), floats_at(address, MESSAGE_SIZE)
    lo, hi = words_from_rows(tables.grid, integers_at(address, 0))
    seed, tray = integers_at(address, 1), integers_at(address, 2)
    if len(seed):
        deal_generously(tables, seed[0], seed[1], lo, hi, tray)
        message[2], message[3], message[4], message[5] = 3, tray[0], tray[1], tray[2]
    else:
        message[2], message[3] = 1, can_empty(tables, tray, lo, hi)
