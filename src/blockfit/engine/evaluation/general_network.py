"""The risk network for a ruleset that has no tuned one."""

import numpy as np

from blockfit.engine.board.tables import Dealer
from blockfit.engine.compiling import portable
from blockfit.engine.evaluation.feature_rows import SHAPE_ROOM, WAYS_TO_CLEAR, feature_counts
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.evaluation.shape_counts import ShapeCounts
from blockfit.engine.evaluation.survey import Survey

# The shape weights are those tuned for `block-fit`. The other two were the best of nine settings on four rulesets.
_SHAPE_WEIGHTS = ShapeCounts(
    filled=-514,
    empty_pairs=-303,
    empty_rim=-193,
    squeezed=430,
    cornered=523,
    dead_ends=479,
    spots_2x2=-378,
    box_edges=-94,
    empty_boxes=21,
    spots_3x3=-71,
    first_spots_3x3=-562,
    spots_line_5=38,
    first_spots_line_5=-156,
)
_WAY_TO_CLEAR = -1000
_LITTLE_ROOM = 30_000
# Small, so that the unit stays in the straight part of its curve.
_SCALE = 1e-6
# Its risk is always below 1, so the search runs again only when it has not placed the whole tray.
GENERAL_ALARM = 1.0


@portable
def general_network(dealer: Dealer, survey: Survey) -> Network:
    """One unit: the shape counts, plus the share of draws that have little room, less the ways to clear.

    It ranks boards, but its risk is no probability."""
    hidden = np.zeros((1, feature_counts(survey.shape_count)[0] + 1), np.float32)
    for row, weight in enumerate(_SHAPE_WEIGHTS):
        hidden[0, row] = weight * _SCALE
    hidden[0, WAYS_TO_CLEAR] = _WAY_TO_CLEAR * _SCALE
    for shape in range(survey.shape_count):
        drawn = orientations = 0
        for piece in range(len(dealer.weights)):
            if survey.shapes[piece] == shape:
                drawn += dealer.weights[piece]
                orientations += 1
        hidden[0, SHAPE_ROOM + 2 * shape + 1] = _LITTLE_ROOM * _SCALE * drawn / (len(dealer.bag) * orientations)
    output = np.zeros(2, np.float32)
    output[0] = 1
    return Network(_SHAPE_WEIGHTS, hidden, output, GENERAL_ALARM)
