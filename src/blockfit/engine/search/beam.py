"""The parts of a beam search. A batch of nodes is an array with a row for each of the fields below."""

import numpy as np

from blockfit.engine.board.bitboards import spots
from blockfit.engine.board.combos import Combo
from blockfit.engine.board.packed_moves import FIRST_HI_SPOT, extended, pack_move
from blockfit.engine.board.tables import HI, LO, Array, Grid, Pieces
from blockfit.engine.compiling import compiled, inlined, lowest_one, plain, portable, uncounted

# A node starts with its board's `LO` and `HI`. Only a search for points has the ledger: its points and its combo.
PATH, COST, LEDGER = range(HI + 1, HI + 4)
FIELDS, SCORED_FIELDS = LEDGER, LEDGER + 1
MOST_SPOTS = 100
_COMBO_BITS = 24


@inlined
def pack_ledger(points: int, combo: Combo) -> int:
    return points << _COMBO_BITS | combo


@portable
def points_in(ledger: int) -> int:
    return ledger >> _COMBO_BITS


@inlined
def combo_in(ledger: int) -> Combo:
    return ledger & (1 << _COMBO_BITS) - 1


@compiled
def is_reachable(tray: Array, used: int) -> bool:
    """Whether a search needs the set of slots `used`. Of two like pieces, the first goes first."""
    for slot in range(3):
        if used >> slot & 1:
            if tray[slot] < 0:
                return False
            for earlier in range(slot):
                if tray[earlier] == tray[slot] and not used >> earlier & 1:
                    return False
    return True


@uncounted
def expand(
    grid: Grid,
    pieces: Pieces,
    piece: int,
    slot: int,
    nodes: Array,
    start: int,
    end: int,
    out: Array,
    count: int,
) -> tuple[int, int]:
    """Adds the children of `nodes[:, start:end]`, not yet cleared, while `out` has room.

    Returns the first parent not expanded, and the new number of children."""
    scored = len(out) == SCORED_FIELDS
    while start < end and count + MOST_SPOTS <= out.shape[1]:
        lo, hi, path = nodes[LO, start], nodes[HI, start], nodes[PATH, start]
        ledger = nodes[LEDGER, start] if scored else 0
        for half, word in enumerate(spots(grid, pieces, piece, lo, hi)):
            while word:
                spot = np.uint64(half * FIRST_HI_SPOT | lowest_one(word))
                word &= word - 1
                child = np.uint64(count)
                out[LO, child] = lo | pieces.masks[np.uint64(piece), spot, LO]
                out[HI, child] = hi | pieces.masks[np.uint64(piece), spot, HI]
                out[PATH, child] = extended(path, pack_move(slot, plain(spot)))
                if scored:
                    out[LEDGER, child] = ledger
                count += 1
        start += 1
    return start, count


@inlined
def _cutoff(nodes: Array, count: int, wanted: int) -> int:
    """A cost that about `wanted` nodes stay within. Counting vectorises, so bisection beats sorting."""
    low = high = nodes[COST, 0]
    for node in range(count):
        low, high = min(low, nodes[COST, node]), max(high, nodes[COST, node])
    while low < high and count > wanted:
        # The cheap tail is thin, so the cut lies below the middle.
        middle = low + (high - low) // 3
        within = 0
        for node in range(count):
            within += nodes[COST, node] <= middle
        if within < wanted:
            low = middle + 1
        else:
            high = middle
            if within <= wanted + wanted // 8:
                break
    return int(high)


@inlined
def _hash_slots(wanted: int) -> int:
    slots = 64
    while slots < 4 * wanted:
        slots *= 2
    return slots


@inlined
def make_hash_table(most_wanted: int) -> Array:
    """The `seen` that `keep_best` needs."""
    return np.empty(_hash_slots(most_wanted), np.int32)


@uncounted
def keep_best(nodes: Array, count: int, wanted: int, seen: Array, out: Array, start: int) -> int:
    """Copies about the `wanted` cheapest nodes to `out` from `start`, one for each board and combo.

    It writes at most `2 * wanted`, and returns the end."""
    if count == 0:
        return start
    cutoff = _cutoff(nodes, count, wanted)
    slots = _hash_slots(wanted)
    for slot in range(slots):
        seen[slot] = 0
    end, scored = start, len(nodes) == SCORED_FIELDS
    ties = wanted // 2 + 1
    for node in range(count):
        cost = nodes[COST, node]
        if cost > cutoff or (cost == cutoff and ties == 0):
            continue
        lo, hi = nodes[LO, node], nodes[HI, node]
        combo = combo_in(nodes[LEDGER, node]) if scored else 0
        slot = (lo * 0x2545F4914F6CDD1D + hi * 0x61C8864680B583EB) >> 38 & slots - 1
        while seen[slot]:
            other = seen[slot] - 1
            other_combo = combo_in(out[LEDGER, other]) if scored else 0
            if out[LO, other] == lo and out[HI, other] == hi and other_combo == combo:
                break
            slot = slot + 1 & slots - 1
        if seen[slot]:
            target = seen[slot] - 1
            if out[COST, target] <= cost:
                continue
        elif end - start < 2 * wanted:
            target = end
            end += 1
            seen[slot] = end
            ties -= cost == cutoff
        else:
            continue
        for field in range(FIELDS):
            out[field, target] = nodes[field, node]
        if scored:
            out[LEDGER, target] = nodes[LEDGER, node]
    return end
