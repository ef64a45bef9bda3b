"""The lesson in one tray: a true statement about the player's moves, and better moves that would have avoided it.

A lesson's cost is the share of a game that it put at stake, so that lessons of any kind can be ranked and added up.
"""

from typing import NamedTuple

import numpy as np

from blockfit.engine.advice import Mind
from blockfit.engine.board.bitboards import any_fits, count_pieces
from blockfit.engine.board.combos import combo_count
from blockfit.engine.board.dealing import unplaceable_share
from blockfit.engine.board.game_state import COMBO, TRAY
from blockfit.engine.board.packed_moves import Path, move_of, slot_in
from blockfit.engine.board.tables import HI, LO, NO_PIECE, Array, Tables
from blockfit.engine.coaching.ways import Way, count_holes, shuts_out, way_of
from blockfit.engine.compiling import compiled, plain
from blockfit.engine.messages import (
    BIG_SQUARE,
    CLEAR,
    DEFAULT_EFFORT,
    FIT,
    HOLES,
    KEEP_COMBO,
    LONG_LINE,
    NO_LABEL,
    TOGETHER,
)
from blockfit.engine.search.most_points import most_points_path
from blockfit.engine.search.scorer import Scorer, rank_ways, worth_of
from blockfit.engine.search.survival import plan_tray
from blockfit.weights.terms import ENDLESS

# Better moves are clearly safer if they take this much off the chance that the next tray will not fit.
_CLEARLY_SAFER = 0.03
# They are worth clearly more if they gain this many single lines' points, times the combo.
_CLEARLY_MORE = 0.8
# A game is worth about this many single lines.
_LINES_IN_A_GAME = 30
# An endless game has many trays to look at.
_ENDLESS_EFFORT = 600


class Lesson(NamedTuple):
    """`kind` is `NO_LABEL` if the tray has none."""

    kind: int
    better: Path
    cost: float


@compiled
def meets(tables: Tables, state: Array, kind: int, way: Way, better: Way) -> bool:
    """Whether a way that places the whole tray has learnt the lesson, of which `better` was the answer."""
    if kind == BIG_SQUARE:
        return not shuts_out(tables, way, plain(3), plain(3))
    if kind == LONG_LINE:
        return not (shuts_out(tables, way, plain(1), plain(5)) or shuts_out(tables, way, plain(5), plain(1)))
    if kind == HOLES:
        return count_holes(tables.grid, way.lo, way.hi) <= count_holes(tables.grid, state[LO], state[HI])
    if kind == CLEAR:
        return way.lines >= better.lines
    if kind == TOGETHER:
        return way.biggest_clear >= better.biggest_clear or way.points >= better.points
    return kind != KEEP_COMBO or not way.ends_combo


@compiled
def _first_true(tables: Tables, state: Array, own: Way, better: Way, first: int, last: int) -> int:
    """The first kind from `first` to `last` that is true of the two ways."""
    for kind in range(first, last + 1):
        is_comparable = kind != TOGETHER or own.lines == better.lines
        if is_comparable and not meets(tables, state, kind, own, better) and meets(tables, state, kind, better, better):
            return kind
    return NO_LABEL


@compiled
def _safest(mind: Mind, state: Array) -> Way:
    tray, effort = state[TRAY:], plain(DEFAULT_EFFORT)
    path, length = plan_tray(mind.tables, mind.survey, mind.network, tray, state[LO], state[HI], effort)
    return way_of(mind.tables, state, path, length)


@compiled
def _lesson_in_room(mind: Mind, state: Array, own: Way) -> Lesson:
    tables = mind.tables
    danger = unplaceable_share(tables, own.lo, own.hi)
    if danger >= _CLEARLY_SAFER:
        better = _safest(mind, state)
        new_holes = count_holes(tables.grid, own.lo, own.hi) - count_holes(tables.grid, state[LO], state[HI])
        # Several new holes are what used up the room, so they are named before it.
        is_riddled = new_holes > 1 and meets(tables, state, plain(HOLES), better, better)
        kind = HOLES if is_riddled else _first_true(tables, state, own, better, plain(BIG_SQUARE), plain(CLEAR))
        saved = danger - unplaceable_share(tables, better.lo, better.hi) if kind != NO_LABEL else 0.0
        if saved >= max(_CLEARLY_SAFER, danger / 2):
            return Lesson(kind, better.path, saved)
    return Lesson(plain(NO_LABEL), plain(0), 0.0)


@compiled
def _ranked(mind: Mind, state: Array, trays_to_come: int, effort: int, given: Path) -> tuple[Array, Array]:
    tables, survey, network, _, scorer, _ = mind
    tray, lo, hi = state[TRAY:], state[LO], state[HI]
    paths, merits = rank_ways(
        tables, survey, network, scorer, tray, lo, hi, state[COMBO], max(1, trays_to_come), effort, given
    )
    if not trays_to_come:
        for index in range(len(paths)):
            merits[index] = way_of(tables, state, paths[index], count_pieces(tray)).points
    return paths, merits


@compiled
def _outlook(mind: Mind, way: Way, trays_to_come: int) -> float:
    """Its points, and those that a tuned scorer expects of its board if the next tray fits."""
    tables, survey, network, _, scorer, _ = mind
    if not (way.is_whole and trays_to_come and len(scorer.hidden)):
        return float(way.points)
    # The scorer's own price on risk is far above what risk costs, which makes it careful and would overstate a loss.
    fearless = Scorer(scorer.promises, scorer.hidden, scorer.output, 0.0, 0.0)
    board = np.zeros((2, 1), np.int64)
    board[LO, 0], board[HI, 0] = way.lo, way.hi
    worth = worth_of(tables, survey, network, fearless, trays_to_come, board[LO], board[HI])[0]
    return float(way.points + (1 - unplaceable_share(tables, way.lo, way.hi)) * worth)


@compiled
def _loss(mind: Mind, state: Array, own: Way, trays_to_come: int, paths: Array, merits: Array) -> float:
    """How much less the player's way promises than the best of those."""
    best = 0
    for index in range(len(paths)):
        best = index if merits[index] > merits[best] else best
    chosen = way_of(mind.tables, state, paths[best], count_pieces(state[TRAY:]))
    return max(0.0, _outlook(mind, chosen, trays_to_come) - _outlook(mind, own, trays_to_come))


@compiled
def _lesson_in_points(mind: Mind, state: Array, own: Way, trays_to_come: int) -> tuple[Lesson, float]:
    """Also the points lost."""
    tables, pieces = mind.tables, count_pieces(state[TRAY:])
    line = max(1, tables.scoring.line_points[1]) * (1 + combo_count(state[COMBO]))
    own_merit = _ranked(mind, state, trays_to_come, plain(0), own.path)[1][0]
    effort, given = plain(_ENDLESS_EFFORT), own.path
    if trays_to_come < ENDLESS:
        effort, given = DEFAULT_EFFORT, most_points_path(tables, state[TRAY:], state[LO], state[HI], state[COMBO])[0]
    paths, merits = _ranked(mind, state, trays_to_come, effort, given)
    lesson, most_gain = Lesson(plain(NO_LABEL), plain(0), 0.0), _CLEARLY_MORE * line
    for index in range(len(paths)):
        gain = merits[index] - own_merit
        if gain > most_gain:
            better = way_of(tables, state, paths[index], pieces)
            keeps_combo = combo_count(state[COMBO]) and own.ends_combo and not better.ends_combo
            kind = KEEP_COMBO if keeps_combo else NO_LABEL
            if kind == NO_LABEL and better.points > own.points:
                kind = _first_true(tables, state, own, better, plain(CLEAR), plain(TOGETHER))
            if kind != NO_LABEL:
                # What a way gains by being safer is the other lessons' to count.
                points = min(gain, better.points - own.points + line * (kind == KEEP_COMBO))
                lesson, most_gain = Lesson(kind, better.path, max(points, line) / (_LINES_IN_A_GAME * line)), gain
    return lesson, _loss(mind, state, own, trays_to_come, paths, merits)


@compiled
def judge_tray(
    mind: Mind, state: Array, path: Path, length: int, for_points: bool, trays_to_come: int
) -> tuple[Lesson, float]:
    """The tray's lesson, and in a game that is played for points, about how many the player's moves lost."""
    tables, own = mind.tables, way_of(mind.tables, state, path, length)
    lesson, loss = Lesson(plain(NO_LABEL), plain(0), 0.0), 0.0
    if own.is_whole:
        if for_points:
            lesson, loss = _lesson_in_points(mind, state, own, trays_to_come)
        if trays_to_come:
            in_room = _lesson_in_room(mind, state, own)
            lesson = in_room if in_room.cost > lesson.cost else lesson
        return lesson, loss
    left = state[TRAY:].copy()
    for index in range(length):
        left[slot_in(move_of(path, length, index))] = NO_PIECE
    if any_fits(tables.grid, tables.pieces, left, own.lo, own.hi):
        return lesson, loss
    better = _safest(mind, state)
    if better.is_whole:
        # The tray that made the board dangerous takes that share of the blame.
        lesson = Lesson(
            plain(FIT), better.path, max(_CLEARLY_SAFER, 1 - unplaceable_share(tables, state[LO], state[HI]))
        )
        if for_points:
            paths, merits = _ranked(mind, state, trays_to_come, plain(DEFAULT_EFFORT), better.path)
            loss = _loss(mind, state, own, trays_to_come, paths, merits)
    return lesson, loss
