"""The order of the rows that `features.describe` gives. The shape counts come first."""

from blockfit.engine.compiling import portable
from blockfit.engine.evaluation.shape_counts import SHAPE_COUNTS, ShapeCounts

GAP_SIZES = 6
COPIES = 4
FILLED = ShapeCounts._fields.index("filled")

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

# A network may go on to take the details, whose rows are counted from the end of those above.
# First, how full the lines are: a row for each distance from the edge.
LINE_CUBES, LINE_DISTANCES = 0, 5
# For the corner, side and middle boxes: how full they are, the cubes of that, and the empty ones.
BOX_FILL, BOX_CUBES, BOXES_EMPTY = range(LINE_DISTANCES, LINE_DISTANCES + 9, 3)
# Sums that rise as the pieces' room shrinks: squared, and then plain and squared for those that can clear nothing.
CRAMPED, STRANDED, STRANDED_SQUARED = range(BOXES_EMPTY + 3, BOXES_EMPTY + 6)
# Two rows for each shape: its orientations that can clear a line, and a sum that rises as they reach fewer squares.
SHAPE_REACH = STRANDED_SQUARED + 1


@portable
def feature_counts(shapes: int) -> tuple[int, int]:
    """The number of rows without the details, and with them."""
    return SHAPE_ROOM + 2 * shapes, SHAPE_ROOM + SHAPE_REACH + 4 * shapes
