"""The parts of a beam search. A batch of nodes is an array with a row for each of the fields below."""

import numpy as np

from blockfit.engine.bitboards import spots
from blockfit.engine.compiling import compiled, inlined, lowest_one
from blockfit.engine.tables import STEP_BITS, Array, Grid, Pieces

LO, HI, PATH, COST = range(4)
FIELDS = 4
MOST_SPOTS = 100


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


@compiled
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
    while start < end and count + MOST_SPOTS <= out.shape[1]:
        lo, hi, path = nodes[LO, start], nodes[HI, start], nodes[PATH, start] << STEP_BITS | slot << 7
        for half, word in enumerate(spots(grid, pieces, piece, lo, hi)):
            while word:
                spot = np.uint64(half << 6 | lowest_one(word))
                word &= word - 1
                child = np.uint64(count)
                out[LO, child] = lo | pieces.masks[np.uint64(piece), spot, 0]
                out[HI, child] = hi | pieces.masks[np.uint64(piece), spot, 1]
                out[PATH, child] = path | np.int64(spot)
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


@compiled
def keep_best(nodes: Array, count: int, wanted: int, out: Array, start: int) -> int:
    """Copies about the `wanted` cheapest nodes to `out` from `start`, one for each board. Returns the end.

    It writes at most `2 * wanted`."""
    if count == 0:
        return start
    cutoff = _cutoff(nodes, count, wanted)
    slots = 64
    while slots < 4 * wanted:
        slots *= 2
    seen = np.zeros(slots, np.int32)
    end = start
    ties = wanted // 2 + 1
    for node in range(count):
        cost = nodes[COST, node]
        if cost > cutoff or (cost == cutoff and ties == 0):
            continue
        lo, hi = nodes[LO, node], nodes[HI, node]
        slot = (lo * 0x2545F4914F6CDD1D + hi * 0x61C8864680B583EB) >> 38 & slots - 1
        while seen[slot] and (out[LO, seen[slot] - 1] != lo or out[HI, seen[slot] - 1] != hi):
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
    return end
