"""Builds what the engine knows of a ruleset from a message, for the engine's module and the lab's."""

import numba
import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from blockfit.engine import messages
from blockfit.engine.advice import Mind
from blockfit.engine.board.tables import (
    Array,
    Recipe,
    Scoring,
    build_tables,
)
from blockfit.engine.compiling import portable
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.feature_rows import feature_counts
from blockfit.engine.evaluation.general_network import general_network
from blockfit.engine.evaluation.promise import promise_of
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.shape_counts import shape_counts_of
from blockfit.engine.evaluation.survey import build_survey
from blockfit.engine.loaded_weights import mind_for
from blockfit.engine.search.scorer import Scorer, untuned_scorer
from blockfit.game import RULESETS
from scripts.wasm.memory import integers_at, list_at, loader_of

_OUTLOOK_SIZE = len(Outlook._fields)
load_mind = loader_of(numba.typeof(mind_for(RULESETS["classic-10"])))


@portable
def _matrix(address: int, number: int, rows: int) -> Array:
    values = list_at(address, number)
    matrix = np.zeros((rows, len(values) // rows), np.float32)
    for index in range(matrix.size):
        matrix[divmod(index, matrix.shape[1])] = values[index]
    return matrix


@portable
def mind_in(address: int, is_generous: bool) -> Mind:
    numbers = integers_at(address, messages.NUMBERS)
    size, box, max_large, tries, combo_grace, empty_board = (
        numbers[0],
        numbers[1],
        numbers[2],
        numbers[3],
        numbers[4],
        numbers[5],
    )
    scoring = Scoring(integers_at(address, messages.LINE_POINTS), combo_grace, empty_board)
    pictures, weights, shapes = (
        integers_at(address, messages.PICTURES),
        integers_at(address, messages.WEIGHTS),
        integers_at(address, messages.SHAPES),
    )
    tables = build_tables(Recipe(size, box, max_large, tries, is_generous, scoring, pictures, weights, shapes))
    survey, promise = build_survey(tables, shapes), promise_of(list_at(address, messages.PROMISE))
    network = general_network(tables.dealer, survey)
    output = list_at(address, messages.OUTPUT).astype(np.float32)
    if len(output):
        hidden = _matrix(address, messages.HIDDEN, len(output) - 1)
        if hidden.shape[1] - 1 not in feature_counts(survey.shape_count):
            raise ValueError("these weights are for other pieces")
        network = Network(
            shape_counts_of(list_at(address, messages.QUICK), 1.0), hidden, output, list_at(address, messages.ALARM)[0]
        )
    scorer, tuned = (
        untuned_scorer(tables, network, list_at(address, messages.PROMISE)),
        list_at(address, messages.SCORER_NUMBERS),
    )
    if len(tuned):
        units, heads, death_cost = int(tuned[0]), int(tuned[1]), tuned[2]
        hidden, outputs = (
            _matrix(address, messages.SCORER_HIDDEN, units),
            _matrix(address, messages.SCORER_OUTPUT, heads),
        )
        scorer = Scorer(_matrix(address, messages.SCORER_PROMISES, heads), hidden, outputs, death_cost, 0.0)
    outlook = Outlook(*to_fixed_tuple(list_at(address, messages.OUTLOOK), _OUTLOOK_SIZE))
    return Mind(tables, survey, network, promise, scorer, outlook)
