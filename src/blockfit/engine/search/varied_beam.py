"""A beam that keeps many kinds of node: each pays for the better nodes of its own kind."""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import Array
from blockfit.engine.compiling import inlined, uncounted

# A node is a row: a board, its plan's cross, reserved squares and progress, its points, and a link to its parent.
# Nodes that agree in those first four are the same. Its kind is a number below `KINDS` that like nodes share.
BOARD, CROSS, RESERVED, PROGRESS, POINTS, LINK, KIND, COST = range(8)
NODE_FIELDS = COST + 1
KINDS = 1024
# Costs are whole numbers, this many to a point.
COST_SCALE = 16
_BINS = 8192
_NO_LIMIT = 1 << 60
_POOL_SHARE = 3


class Beam(NamedTuple):
    """Nodes gather in `pool`, which is thinned to `width` when it is full. The other arrays are room to work in."""

    width: int
    pool: Array
    spare: Array
    limits: Array
    """For each kind, the cost past which a node cannot be kept."""
    ranks: Array
    bins: Array
    order: Array
    seen: Array
    rank_costs: Array
    """What a node pays for being the first, second… of its kind. It grows like a logarithm."""


@inlined
def make_beam(width: int, variety: float) -> Beam:
    """The greater `variety` is, the more evenly the kinds share the width."""
    room, slots = _POOL_SHARE * width + 64, 64
    while slots < 2 * room:
        slots *= 2
    rank_costs, harmonic = np.zeros(room + 1, np.int64), 0.0
    for rank in range(1, room + 1):
        harmonic += 1 / rank
        rank_costs[rank] = int(variety * COST_SCALE * harmonic)
    return Beam(
        width,
        np.zeros((room, NODE_FIELDS), np.int64),
        np.zeros((room, NODE_FIELDS), np.int64),
        np.zeros(KINDS, np.int64),
        np.zeros(KINDS, np.int64),
        np.zeros(_BINS + 1, np.int64),
        np.zeros(room, np.int64),
        np.zeros(slots, np.int64),
        rank_costs,
    )


@inlined
def lift_limits(beam: Beam) -> None:
    """Lets every node in again, at the start of a level."""
    for kind in range(KINDS):
        beam.limits[kind] = _NO_LIMIT


@inlined
def copy_node(source: Array, index: int, target: Array, to: int) -> None:
    for field in range(NODE_FIELDS):
        target[to, field] = source[index, field]


@inlined
def _empty(values: Array) -> None:
    for index in range(len(values)):
        values[index] = 0


@inlined
def _sort_by_cost(beam: Beam, count: int) -> int:
    """A counting sort into `order`. Returns the least cost."""
    pool, bins = beam.pool, beam.bins
    least = _NO_LIMIT
    for node in range(count):
        least = min(least, pool[node, COST])
    _empty(bins)
    for node in range(count):
        bins[min(pool[node, COST] - least, _BINS - 1) + 1] += 1
    for index in range(_BINS):
        bins[index + 1] += bins[index]
    for node in range(count):
        index = min(pool[node, COST] - least, _BINS - 1)
        beam.order[bins[index]] = node
        bins[index] += 1
    return least


@inlined
def _is_new(beam: Beam, node: int, place: int) -> bool:
    """Whether `spare` lacks the pool's node. If so, it is noted as being at `place`."""
    pool, spare, seen = beam.pool, beam.spare, beam.seen
    key = 0
    for field in range(PROGRESS + 1):
        key = (key ^ key >> 32 ^ pool[node, field]) * 0x2545F4914F6CDD1D
    slot = key >> 36 & len(seen) - 1
    while seen[slot]:
        differences = 0
        for field in range(PROGRESS + 1):
            differences |= spare[seen[slot] - 1, field] ^ pool[node, field]
        if not differences:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot] = place + 1
    return True


@uncounted
def thin(beam: Beam, count: int) -> int:
    """Leaves the best `width` of the pool's first `count` nodes at its start, cheapest first. Returns their number."""
    pool, spare, bins, order, ranks = beam.pool, beam.spare, beam.bins, beam.order, beam.ranks
    least = _sort_by_cost(beam, count)
    _empty(bins)
    _empty(ranks)
    _empty(beam.seen)
    distinct = 0
    for index in range(count):
        node = order[index]
        if _is_new(beam, node, distinct):
            copy_node(pool, node, spare, distinct)
            kind = pool[node, KIND]
            ranks[kind] += 1
            # `order` is read only further on, so its start can hold each node's bin once its rank is paid for.
            order[distinct] = min(pool[node, COST] - least + beam.rank_costs[ranks[kind]], _BINS - 1)
            bins[order[distinct]] += 1
            distinct += 1
    last_bin, room = 0, beam.width
    while last_bin < _BINS - 1 and bins[last_bin] < room:
        room -= bins[last_bin]
        last_bin += 1
    _empty(ranks)
    kept = 0
    for node in range(distinct):
        if order[node] < last_bin or (order[node] == last_bin and room):
            room -= order[node] == last_bin
            ranks[spare[node, KIND]] += 1
            copy_node(spare, node, pool, kept)
            kept += 1
    if kept == beam.width:
        for kind in range(KINDS):
            beam.limits[kind] = least + last_bin - beam.rank_costs[ranks[kind]]
    return kept
