"""What the engine's WebAssembly module is told, by `asking` and by the page's `coach/engine-numbers.js`.

A message is an array of 64-bit floats that holds lists, each led by its length. `prepare` takes a ruleset and builds
its tables, which stay in memory. `answer` then takes questions, and writes its reply over the question: two figures,
and then a list that holds a label and the slots, rows and columns of some moves.
"""

# The lists of a ruleset. Those of the network and of the scorer are empty where none is tuned.
NUMBERS, LINE_POINTS, PICTURES, WEIGHTS, SHAPES, PROMISE, OUTLOOK = range(7)
QUICK, HIDDEN, OUTPUT, ALARM, SCORER_PROMISES, SCORER_HIDDEN, SCORER_OUTPUT, SCORER_NUMBERS = range(7, 15)
# The lists of a question. Its settings are the job, the effort (0 for the usual), the trays to come (-1 for no end) and
# a kind of lesson.
SETTINGS, ROWS, COMBO_NUMBERS, TRAYS, MOVES = range(5)
SAFEST, FOR_POINTS, MOST_POINTS, SAFETY, LINE_TO_SURVIVE, LINE_FOR_POINTS = range(6)
NOT_MEASURED = -1.0
# These jobs judge the moves that they are given. A lesson's label is its kind, and its figures are its cost and the
# points lost. `LEARNT` is given a new try and then the lesson's own moves, and its label is 1 if the try is as good.
LESSON_IN_ROOM, LESSON_IN_POINTS, LEARNT, REASON = range(6, 10)
NO_LABEL = -1
LESSON_KINDS = ("fit", "big-square", "long-line", "holes", "clear", "together", "combo")
FIT, BIG_SQUARE, LONG_LINE, HOLES, CLEAR, TOGETHER, KEEP_COMBO = range(len(LESSON_KINDS))
REASONS = ("makes-room", "several", "combo", "clear", "sets-up", "big-square", "no-hole", "rest-fits")
MAKES_ROOM, CLEARS_SEVERAL, KEEPS_COMBO, CLEARS_A_LINE, SETS_UP_LINES, KEEPS_BIG_SQUARE, LEAVES_NO_HOLE, REST_FITS = (
    range(len(REASONS))
)

DEFAULT_EFFORT = 4000
ADVICE_EFFORT = 16_000
"""For a person's one tray. On a dangerous board it is about all that a slow phone can do without a visible wait."""
POINTS_EFFORT = 5_000_000
# Below one tray in a hundred, a difference in danger is not worth a player's attention.
NOTABLE_DANGER = 0.01

PLAYERS = ("random", "first-fit", "clear-lines", "keep-room", "engine", "scorer")
RANDOM, FIRST_FIT, CLEAR_LINES, KEEP_ROOM, ENGINE, SCORER = range(len(PLAYERS))
# The jobs of the lab's module. A float cannot hold a board's word, so that travels as two halves.
PLAY_TRAYS, CASUAL_BOARDS, SINGLE_ANSWER = range(3)
HALF_WORD = 32
MOST_WAYS = 200
"""A tray with more ways to its answer makes no puzzle."""
