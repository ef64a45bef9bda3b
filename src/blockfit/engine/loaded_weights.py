"""Weights as compiled code takes them."""

from functools import lru_cache

import numpy as np

from blockfit.engine.advice import Mind
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.feature_rows import feature_counts
from blockfit.engine.evaluation.general_network import general_network
from blockfit.engine.evaluation.promise import promise_of
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.shape_counts import SHAPE_COUNTS, ShapeCounts
from blockfit.engine.search.scorer import Scorer, untuned_scorer
from blockfit.game import BlockFitError, Ruleset
from blockfit.weights.reading import (
    ScorerWeights,
    Weights,
    outlook_weights,
    promise_weights,
    scorer_weights,
    weights_for,
)


def network_of(weights: Weights, rules: Ruleset) -> Network:
    """Compiled code checks no bounds, so weights of the wrong sizes are refused here."""
    hidden, output = np.array(weights.hidden, np.float32), np.array(weights.output, np.float32)
    if len(weights.quick) != SHAPE_COUNTS or hidden.shape[1] - 1 not in feature_counts(survey_for(rules).shape_count):
        raise BlockFitError(f"those are not weights for {rules.id}; `blockfit tune` makes them")
    return Network(ShapeCounts(*weights.quick), hidden, output, float(weights.alarm))


@lru_cache(maxsize=32)
def network_for(rules: Ruleset) -> Network:
    """The network tuned for the rules, or else the general evaluation."""
    weights = weights_for(rules)
    return network_of(weights, rules) if weights else general_network(tables_for(rules).dealer, survey_for(rules))


def scorer_of(tuned: ScorerWeights) -> Scorer:
    hidden, output = np.array(tuned.hidden, np.float32), np.array(tuned.output, np.float32)
    return Scorer(np.array(tuned.promises, np.float32), hidden, output, tuned.death_cost, 0.0)


@lru_cache(maxsize=32)
def scorer_for(rules: Ruleset) -> Scorer:
    """The tuned scorer for the daily's rules, and the untuned one for any other."""
    tuned = scorer_weights(rules)
    if tuned is None:
        return untuned_scorer(tables_for(rules), network_for(rules), np.array(promise_weights()))
    return scorer_of(tuned)


def mind_for(rules: Ruleset) -> Mind:
    """What the WebAssembly module builds for itself from a ruleset's message."""
    promise, outlook = promise_of(np.array(promise_weights())), Outlook(**outlook_weights())
    return Mind(tables_for(rules), survey_for(rules), network_for(rules), promise, scorer_for(rules), outlook)
