"""Plays one tray at a time for points, without dying.

A beam on points plus promise finds the finalists. Each is worth its points, plus the points that it should lead to,
less a price on its risk. On the daily a tuned network says what it should lead to; elsewhere the promise does.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.board.bitboards import count_pieces
from blockfit.engine.board.combos import Combo, combo_count, combo_left
from blockfit.engine.board.packed_moves import Path, move_of, slot_in, spot_in
from blockfit.engine.board.tables import HI, LO, Array, Tables
from blockfit.engine.compiling import compiled, inlined, plain, portable
from blockfit.engine.evaluation.features import describe
from blockfit.engine.evaluation.general_network import GENERAL_ALARM
from blockfit.engine.evaluation.promise import POINT, Promise, exponential
from blockfit.engine.evaluation.risk_network import Network, inputs_of, risks
from blockfit.engine.evaluation.survey import Survey
from blockfit.engine.evaluation.window_features import describe_windows
from blockfit.engine.search.beam import COST, LEDGER, PATH, SCORED_FIELDS, combo_in, pack_ledger, points_in
from blockfit.engine.search.most_points import most_points_path, scored_move
from blockfit.engine.search.points import judge, make_workspace, next_level
from blockfit.engine.search.survival import plan_tray

PROMISE_SHARE = 0.7
"""The promise is tuned for trays that are known. A board is worth this much of it when they are not."""
_NODES_PER_FINALIST = 5
_SAFE_PLAN_EFFORT = 1000
# For a scorer with no network of its own, in units of one line's points.
_DEATH_COST = 2000
_GENERAL_CAUTION = 400
_COMBO_MOVE_WORTH = 2


class Scorer(NamedTuple):
    promise: Promise
    hidden: Array
    """One row a unit: a weight for each feature, then the bias. With no rows, the promise is used instead."""
    output: Array
    """For 1, 2… trays to come: a weight for each unit, then the bias."""
    death_cost: float
    """The points that a certain loss would cost."""
    caution: float
    """The points that a unit of risk costs, for a risk that is no probability."""


@portable
def untuned_scorer(tables: Tables, network: Network, promise: Promise) -> Scorer:
    nothing, line = np.zeros((0, 0), np.float32), float(max(1, tables.scoring.line_points[1]))
    if network.alarm == GENERAL_ALARM:
        return Scorer(promise, nothing, nothing, 0.0, _GENERAL_CAUTION * line)
    return Scorer(promise, nothing, nothing, _DEATH_COST * line, 0.0)


@compiled
def describe_for_scorer(tables: Tables, survey: Survey, network: Network, lo: Array, hi: Array) -> Array:
    """The boards' features, then those of their windows, and last their risk."""
    general, windows = describe(tables, survey, lo, hi, inputs_of(network)), describe_windows(tables.grid, lo, hi)
    risk = risks(network, general)
    features = np.empty((len(general) + len(windows) + 1, len(lo)), np.float32)
    for row in range(len(features)):
        source = (
            general[row] if row < len(general) else windows[row - len(general)] if row < len(features) - 1 else risk
        )
        for board in range(len(lo)):
            features[row, board] = source[board]
    return features


@inlined
def _add_safest(tables: Tables, path: Path, length: int, tray: Array, start: Array, nodes: Array) -> None:
    """Makes node 0 the end of that path, so that a safe plan is always among the finalists."""
    lo, hi, combo, points = start[LO, 0], start[HI, 0], combo_in(start[LEDGER, 0]), 0
    for index in range(length):
        move = move_of(path, length, index)
        lo, hi, combo, earned, _ = scored_move(tables, tray[slot_in(move)], spot_in(move), lo, hi, combo)
        points += earned - tables.pieces.sizes[tray[slot_in(move)]]
    nodes[LO, 0], nodes[HI, 0], nodes[PATH, 0], nodes[LEDGER, 0] = lo, hi, path, pack_ledger(points, combo)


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
    width = max(3, effort // _NODES_PER_FINALIST)
    workspace, spans = make_workspace(width), np.zeros((8, 2), np.int64)
    start = level = np.zeros((SCORED_FIELDS, 1), np.int64)
    start[LO, 0], start[HI, 0], start[LEDGER, 0], spans[0, 1] = lo, hi, pack_ledger(0, combo), 1
    count, later = plain(0), 3 * min(trays_to_come, 5)
    for depth in range(1, pieces + 1):
        following = np.empty((SCORED_FIELDS, 2 * width + 1), np.int64)
        left = later + pieces - depth
        count = next_level(tables, scorer.promise, left, tray, depth, spans, level, width, workspace, following)
        level = following
    for field in range(SCORED_FIELDS):
        level[field, count] = level[field, 0]
    count += 1
    _add_safest(tables, safest, length, tray, start, level)
    judge(tables, scorer.promise, later, level, plain(1), workspace.sums)
    features = describe_for_scorer(tables, survey, network, level[LO, :count], level[HI, :count])
    tuned = len(scorer.hidden) > 0
    leads_to = features[0]
    if tuned:
        output = scorer.output[min(trays_to_come, len(scorer.output)) - 1]
        leads_to = risks(Network(network.quick, scorer.hidden, output, network.alarm), features)
    best, best_merit = 0, -np.inf
    for node in range(count):
        ledger, risk = level[LEDGER, node], float(features[-1, node])
        merit = points_in(ledger) + float(leads_to[node]) if tuned else -level[COST, node] / POINT
        chain = combo_count(combo_in(ledger))
        merit += _COMBO_MOVE_WORTH * tables.scoring.line_points[1] * chain * combo_left(combo_in(ledger))
        merit -= scorer.death_cost * exponential(risk) + scorer.caution * risk
        if merit > best_merit:
            best, best_merit = node, merit
    return level[PATH, best], pieces
