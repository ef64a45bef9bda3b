"""Plays one tray at a time for points, without dying.

A beam on points plus promise finds the finalists. Each is worth its points, plus the points that it should lead to,
less a price on its risk. On the daily a tuned network says what it should lead to; elsewhere the promise does.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.bitboards import count_pieces, spots
from blockfit.engine.board.combos import Combo, combo_count, combo_left
from blockfit.engine.board.packed_moves import Path, move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, count_ones, inlined, plain, portable
from blockfit.engine.evaluation.cross_features import CROSS_FEATURES, describe_crosses
from blockfit.engine.evaluation.feature_rows import feature_counts
from blockfit.engine.evaluation.features import describe
from blockfit.engine.evaluation.general_network import GENERAL_ALARM
from blockfit.engine.evaluation.promise import POINT, Promise, exponential, promise_of
from blockfit.engine.evaluation.risk_network import Network, inputs_of, risks
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.search.beam import COST, LEDGER, PATH, SCORED_FIELDS, combo_in, pack_ledger, points_in
from blockfit.engine.search.most_points import most_points_path, scored_move
from blockfit.engine.search.points import judge, make_workspace, next_level
from blockfit.engine.search.survival import plan_tray

# The shipped promise is tuned for trays that are known. A board is worth this much of it when they are not.
_PROMISE_SHARE = 0.7
_NODES_PER_FINALIST = 5
# A tuned scorer's promises rank boards so well that it needs few finalists. It gains more from a wide beam before them,
# which finds the moves that set up a clear within the tray.
_NODES_PER_TUNED_FINALIST, _TUNED_BREADTH = 40, 16
# Two pieces have no more ways to go down on the daily's board.
_MOST_WIDTH = 25_000
_SAFE_PLAN_EFFORT = 1000
# For a scorer with no network of its own, in units of one line's points.
_DEATH_COST = 2000
_GENERAL_CAUTION = 400
_COMBO_MOVE_WORTH = 2


class Scorer(NamedTuple):
    promises: Array
    """For 1, 2… trays to come: the weights of the promise that steers the beam. The last row serves for more."""
    hidden: Array
    """One row a unit: a weight for each feature, then the bias. With no rows, the promise is used instead."""
    output: Array
    """For 1, 2… trays to come: a weight for each unit, then the bias."""
    death_cost: float
    """The points that a certain loss would cost."""
    caution: float
    """The points that a unit of risk costs, for a risk that is no probability."""


@portable
def untuned_scorer(tables: Tables, network: Network, promise_weights: Array) -> Scorer:
    nothing, line = np.zeros((0, 0), np.float32), float(max(1, tables.scoring.line_points[1]))
    promises = np.zeros((1, len(promise_weights)), np.float32)
    for index in range(len(promise_weights)):
        promises[0, index] = promise_weights[index] * (_PROMISE_SHARE if index < len(promise_weights) - 1 else 1.0)
    if network.alarm == GENERAL_ALARM:
        return Scorer(promises, nothing, nothing, 0.0, _GENERAL_CAUTION * line)
    return Scorer(promises, nothing, nothing, _DEATH_COST * line, 0.0)


@compiled
def describe_for_scorer(tables: Tables, survey: Survey, general: Array, lo: Array, hi: Array) -> Array:
    """The boards' `general` features without their details, and then those of their crosses."""
    rows = feature_counts(survey.shape_count)[0]
    features = np.zeros((rows + CROSS_FEATURES, len(lo)), np.float32)
    for row in range(rows):
        for board in range(len(lo)):
            features[row, board] = general[row, board]
    describe_crosses(tables, lo, hi, features[rows:])
    return features


@inlined
def width_for(tables: Tables, tray: Array, lo: int, hi: int, breadth: int) -> int:
    """A crowded board has fewer moves from each node, so the same work buys it a wider beam."""
    mobility = 10
    for slot in range(3):
        if tray[slot] >= 0:
            fit_lo, fit_hi = spots(tables.grid, tables.pieces, tray[slot], lo, hi)
            mobility += count_ones(fit_lo) + count_ones(fit_hi)
    return max(3, min(breadth // mobility, _MOST_WIDTH))


@compiled
def find_finalists(
    tables: Tables, promise: Promise, later: int, tray: Array, start: Array, width: int, finalists: int
) -> tuple[Array, int]:
    """Nodes that place the whole tray from the node `start`, with room for one more, and their number."""
    workspace, spans, pieces = make_workspace(max(width, finalists)), np.zeros((8, 2), np.int64), count_pieces(tray)
    level, count, spans[0, 1] = start, plain(0), 1
    for depth in range(1, pieces + 1):
        kept, left = finalists if depth == pieces else width, later + pieces - depth
        following = np.empty((SCORED_FIELDS, 2 * kept + 1), np.int64)
        count = next_level(tables, promise, left, tray, depth, spans, level, kept, workspace, following)
        level = following
    return level, count


@compiled
def worth_of(
    tables: Tables, survey: Survey, network: Network, scorer: Scorer, trays_to_come: int, lo: Array, hi: Array
) -> Array:
    """For each board, the points that a tuned scorer expects it to lead to, less the price of its risk."""
    general = describe(tables, survey, lo, hi, inputs_of(network))
    risk, worth = risks(network, general), np.zeros(len(lo), np.float32)
    if len(scorer.hidden):
        output = scorer.output[min(trays_to_come, len(scorer.output)) - 1]
        features = describe_for_scorer(tables, survey, general, lo, hi)
        worth = risks(Network(network.quick, scorer.hidden, output, network.alarm), features)
    for board in range(len(lo)):
        worth[board] -= scorer.death_cost * exponential(float(risk[board])) + scorer.caution * risk[board]
    return worth


@inlined
def _set_node(tables: Tables, path: Path, tray: Array, start: Array, nodes: Array) -> None:
    """Makes node 0 the end of a path that places the whole tray from the node `start`."""
    lo, hi, combo, points = start[LO, 0], start[HI, 0], combo_in(start[LEDGER, 0]), 0
    length = count_pieces(tray)
    for index in range(length):
        move = move_of(path, length, index)
        lo, hi, combo, earned, _ = scored_move(tables, tray[slot_in(move)], spot_in(move), lo, hi, combo)
        points += earned - tables.pieces.sizes[tray[slot_in(move)]]
    nodes[LO, 0], nodes[HI, 0], nodes[PATH, 0], nodes[LEDGER, 0] = lo, hi, path, pack_ledger(points, combo)


@compiled
def rank_ways(
    tables: Tables,
    survey: Survey,
    network: Network,
    scorer: Scorer,
    tray: Array,
    lo: int,
    hi: int,
    combo: Combo,
    trays_to_come: int,
    effort: int,
    given: Path,
) -> tuple[Array, Array]:
    """Paths that place the whole tray, and the merit of each. The first is `given`, alone if the effort is 0."""
    promise = promise_of(scorer.promises[min(trays_to_come, len(scorer.promises)) - 1])
    start, later = np.zeros((SCORED_FIELDS, 1), np.int64), 3 * min(trays_to_come, 5)
    start[LO, 0], start[HI, 0], start[LEDGER, 0] = lo, hi, pack_ledger(0, combo)
    is_tuned = len(scorer.hidden) > 0
    level, count = np.zeros((SCORED_FIELDS, 1), np.int64), plain(0)
    if effort:
        finalists = max(3, effort // (_NODES_PER_TUNED_FINALIST if is_tuned else _NODES_PER_FINALIST))
        width = width_for(tables, tray, lo, hi, _TUNED_BREADTH * effort) if is_tuned else finalists
        level, count = find_finalists(tables, promise, later, tray, start, width, finalists)
    for field in range(SCORED_FIELDS):
        level[field, count] = level[field, 0]
    count += 1
    _set_node(tables, given, tray, start, level)
    judge(tables, promise, later, level, plain(1), np.empty((4, 1), np.float32))
    worth = worth_of(tables, survey, network, scorer, trays_to_come, level[LO, :count], level[HI, :count])
    merits = np.zeros(count)
    for node in range(count):
        ledger = level[LEDGER, node]
        merits[node] = float(worth[node]) + (points_in(ledger) if is_tuned else -level[COST, node] / POINT)
        chain = combo_count(combo_in(ledger))
        merits[node] += _COMBO_MOVE_WORTH * tables.scoring.line_points[1] * chain * combo_left(combo_in(ledger))
    return level[PATH, :count], merits


@compiled
def plan_for_points(
    tables: Tables,
    survey: Survey,
    network: Network,
    scorer: Scorer,
    tray: Array,
    lo: int,
    hi: int,
    combo: Combo,
    trays_to_come: int,
    effort: int,
) -> tuple[Path, int]:
    """A path and its length. It places the whole tray whenever that is possible, and knows no later one."""
    pieces = count_pieces(tray)
    safest, length = plan_tray(tables, survey, network, tray, lo, hi, plain(_SAFE_PLAN_EFFORT))
    if length < pieces or trays_to_come == 0:
        return most_points_path(tables, tray, lo, hi, combo)[:2]
    # So a safe plan is always among the finalists.
    paths, merits = rank_ways(tables, survey, network, scorer, tray, lo, hi, combo, trays_to_come, effort, safest)
    best = 0
    for way in range(len(paths)):
        if merits[way] > merits[best]:
            best = way
    return paths[best], pieces
