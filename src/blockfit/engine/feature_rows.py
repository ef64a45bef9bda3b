"""The order of the rows that `features.describe` gives. The shape counts come first."""

from blockfit.engine.shape_counts import SHAPE_COUNTS

GAP_SIZES = 6
COPIES = 4

# Lines that lack 1, 2… `GAP_SIZES` squares, a row for each; then wholly empty lines.
LINES_BY_GAP = SHAPE_COUNTS
EMPTY_LINES = LINES_BY_GAP + GAP_SIZES
# The root of the number of placements that clear a line; then the weights of the pieces that have one.
WAYS_TO_CLEAR, CLEARING_SMALL, CLEARING_LARGE = range(EMPTY_LINES + 1, EMPTY_LINES + 4)
# By their weights: two large pieces, one beside the largest, and three alike, that have no room side by side.
BLOCKED_PAIRS, BLOCKED_LARGEST, BLOCKED_TRIPLES = range(CLEARING_LARGE + 1, CLEARING_LARGE + 4)
# Whether the largest piece has room 1, 2… `COPIES` times, a row for each.
LARGEST_COPIES = BLOCKED_TRIPLES + 1
# Two rows for each shape: its orientations with no room, and a sum that rises as their room shrinks.
SHAPE_ROOM = LARGEST_COPIES + COPIES
