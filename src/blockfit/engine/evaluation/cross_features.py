"""What the scorer sees of an 8×8 board besides its `features`: how near it is to clearing many lines at once.

The rows and columns through a small window make a *cross*, which one piece in the window can clear. Its *missing*
squares are the empty ones outside the window. Boards are the inner loop, so that it vectorises.
"""

import numpy as np

from blockfit.engine.board.small_boards import FIRST_COLUMN, FIRST_ROW, SIDE, neighbours, rectangle, to_one_word
from blockfit.engine.board.tables import Array, Tables
from blockfit.engine.compiling import count_ones, inlined

# A window's sides, either way up, and the fewest squares of a piece that spans it. With no width, it is a band.
_WINDOWS = ((3, 0, 0), (2, 2, 3), (4, 1, 4), (3, 3, 5), (3, 2, 4))
_PER_WINDOW = 8
_MOST_LINES = 6
# A line that a piece leaves no more than 0, 1 or 2 squares short is nearly finished.
_SHORTFALLS = 3
_RIM = ~0x007E7E7E7E7E7E00
_FINISHERS = _PER_WINDOW * len(_WINDOWS)
_CROSSINGS = _FINISHERS + _SHORTFALLS * _MOST_LINES
_QUIET, _BESIDE, _HELPING, _INSIDE, _UNREACHED, CROSS_FEATURES = range(_CROSSINGS + 4, _CROSSINGS + 10)
# The rows of the working array, which has a word for each board. `_LACKING + 2 * n` has the rows that lack at most n
# squares, and the next such columns.
_FREE, _COST, _WINDOW, _MISSING, _FITS, _FITS_BESIDE, _TOUCHES, _SPILLS, _REACHED, _NO_LINES = range(10)
_TALLIES, _LACKING = _NO_LINES + 1, _NO_LINES + 1 + _SHORTFALLS


@inlined
def _find_lacking(work: Array, board: int) -> None:
    free = work[_FREE, board]
    for line in range(SIDE):
        row, column = FIRST_ROW << SIDE * line, FIRST_COLUMN << line
        work[_LACKING + 2 * count_ones(free & row), board] |= row
        work[_LACKING + 2 * count_ones(free & column) + 1, board] |= column
    for index in range(_LACKING + 2, len(work)):
        work[index, board] |= work[index - 2, board]


@inlined
def _find_nearest_cross(work: Array, long: int, short: int, least: int) -> None:
    """Leaves the window and the missing squares of the cross that lacks least."""
    free, costs, windows, missing = work[_FREE], work[_COST], work[_WINDOW], work[_MISSING]
    for board in range(len(free)):
        costs[board] = 1 << 20
    for turned in range(1 + (long != short)):
        height, width = (short, long) if turned else (long, short)
        for top in range(SIDE - height + 1 if height else 1):
            for left in range(SIDE - width + 1 if width else 1):
                rows, columns = rectangle(top, 0, height, SIDE), ((1 << width) - 1 << left) * FIRST_COLUMN
                window, arms = rows & columns, rows ^ columns
                for board in range(len(free)):
                    hole = count_ones(free[board] & window)
                    cost = 2 * count_ones(free[board] & arms) + max(hole - least, 6 * (least - hole))
                    chosen = -np.int64(cost < costs[board])
                    costs[board] = min(cost, costs[board])
                    windows[board] ^= (windows[board] ^ window) & chosen
                    missing[board] ^= (missing[board] ^ free[board] & arms) & chosen


@inlined
def _describe_cross(work: Array, features: Array, first: int) -> None:
    for board in range(work.shape[1]):
        window, missing = work[_WINDOW, board], work[_MISSING, board]
        spare = work[_FREE, board] & ~(window | missing)
        left, right, up, down = neighbours(missing)
        spare_left, spare_right, spare_up, spare_down = neighbours(spare)
        across, along = left | right | spare_left | spare_right, up | down | spare_up | spare_down
        features[first, board] = np.sqrt(np.float32(count_ones(missing)))
        features[first + 1, board] = count_ones(work[_FREE, board] & window)
        features[first + 2, board] = count_ones(missing & left) + count_ones(missing & up)
        features[first + 3, board] = count_ones(missing & ~across) + count_ones(missing & ~along)
        features[first + 4, board] = count_ones(missing & ~(across | along))
        features[first + 5, board] = count_ones(missing & (spare_left | spare_right | spare_up | spare_down))
        features[first + 6, board] = count_ones(spare & spare_left) + count_ones(spare & spare_up)
        features[first + 7, board] = count_ones(window & _RIM)


@inlined
def _describe_filler(work: Array, offsets: Array, anchors: int, features: Array) -> None:
    """Finds a piece's spots, and whether it can fill the last cross's missing squares and keep out of its window."""
    free, windows, missing, count = work[_FREE], work[_WINDOW], work[_MISSING], work.shape[1]
    fits, beside, touches, spills = work[_FITS], work[_FITS_BESIDE], work[_TOUCHES], work[_SPILLS]
    for board in range(count):
        fits[board] = beside[board] = anchors
        touches[board] = spills[board] = 0
    for offset in offsets:
        for board in range(count):
            fits[board] &= free[board] >> offset
            beside[board] &= (free[board] & ~windows[board]) >> offset
        for board in range(count):
            touches[board] |= missing[board] >> offset
            spills[board] |= ~missing[board] >> offset
    for board in range(count):
        features[_BESIDE, board] += np.float32(beside[board] != 0)
        features[_HELPING, board] += np.float32(beside[board] & touches[board] != 0)
        features[_INSIDE, board] += np.float32(anchors & ~spills[board] != 0)
    for offset in offsets:
        for board in range(count):
            work[_REACHED, board] |= beside[board] << offset


@inlined
def _add_three(first: int, second: int, third: int) -> tuple[int, int]:
    """Bit by bit: the ones of the sums, and the twos."""
    return first ^ second ^ third, first & second | (first ^ second) & third


@inlined
def _tally_finisher(work: Array, sources: Array, shifts: Array, shortfall: int) -> None:
    """Adds one to the tally's byte for the most lines that a piece can nearly finish, and to the top byte if it has a
    spot that finishes none. Each of its lines is a row of `work`, and a shift from there to the piece's corner."""
    a, b, c = work[sources[0]], work[sources[1]], work[sources[2]]
    d, e, f = work[sources[3]], work[sources[4]], work[sources[5]]
    to_b, to_c, to_d, to_e, to_f = shifts[1], shifts[2], shifts[3], shifts[4], shifts[5]
    fits, tallies = work[_FITS], work[_TALLIES + shortfall]
    for board in range(len(fits)):
        ones, twos = _add_three(a[board], b[board] >> to_b, c[board] >> to_c)
        more_ones, more_twos = _add_three(d[board] >> to_d, e[board] >> to_e, f[board] >> to_f)
        twos, fours = _add_three(twos, more_twos, ones & more_ones)
        ones, best = ones ^ more_ones, fits[board]
        is_quiet = best & ~(ones | twos | fours) != 0
        has_four = best & fours != 0
        best = best & fours if has_four else best
        has_two = best & twos != 0
        best = best & twos if has_two else best
        most = 4 * has_four + 2 * has_two + (best & ones != 0)
        tallies[board] += (1 << 8 * most) + (np.int64(is_quiet) << 56)


@inlined
def _describe_piece(tables: Tables, piece: int, work: Array, numbers: Array, features: Array) -> None:
    offsets, sources, shifts = numbers[0, : tables.pieces.sizes[piece]], numbers[1], numbers[2]
    shape = height = width = 0
    for square in range(len(offsets)):
        row, column = divmod(tables.pieces.offsets[piece, square], tables.grid.stride)
        offsets[square] = row * SIDE + column
        shape, height, width = shape | 1 << offsets[square], row + 1, max(width, column + 1)
    _describe_filler(work, offsets, rectangle(0, 0, SIDE - height + 1, SIDE - width + 1), features)
    for shortfall in range(_SHORTFALLS):
        for line in range(_MOST_LINES):
            is_column = line >= height
            shifts[line] = line - height if is_column else SIDE * line
            squares = count_ones(shape >> shifts[line] & (FIRST_COLUMN if is_column else FIRST_ROW))
            sources[line] = _LACKING + 2 * (squares + shortfall) + is_column if line < height + width else _NO_LINES
        _tally_finisher(work, sources, shifts, shortfall)


@inlined
def describe_crosses(tables: Tables, lo: Array, hi: Array, features: Array) -> None:
    """Fills `CROSS_FEATURES` rows of zeros, with a column for each board. It is for the daily's board and pieces."""
    count = len(lo)
    work, numbers = np.zeros((_LACKING + 2 * SIDE + 2, count), np.int64), np.zeros((3, 2 * SIDE), np.int64)
    for board in range(count):
        work[_FREE, board] = ~to_one_word(tables, lo[board], hi[board])
        _find_lacking(work, board)
    for index in range(len(_WINDOWS)):
        long, short, least = _WINDOWS[index]
        _find_nearest_cross(work, long, short, least)
        _describe_cross(work, features, _PER_WINDOW * index)
    for piece in range(len(tables.dealer.weights)):
        _describe_piece(tables, piece, work, numbers, features)
    for board in range(count):
        features[_QUIET, board] = work[_TALLIES, board] >> 56
        features[_UNREACHED, board] = count_ones(work[_MISSING, board] & ~work[_REACHED, board])
        for row in range(_QUIET - _CROSSINGS):
            # Empty squares whose row and column both lack no more than 2, 3, 4 or 5.
            rows, columns = work[_LACKING + 2 * row + 4, board], work[_LACKING + 2 * row + 5, board]
            features[_CROSSINGS + row, board] = np.sqrt(np.float32(count_ones(rows & columns & work[_FREE, board])))
        for shortfall in range(_SHORTFALLS):
            pieces = 0
            for lines in range(_MOST_LINES, 0, -1):
                pieces += work[_TALLIES + shortfall, board] >> 8 * lines & 0xFF
                features[_FINISHERS + _MOST_LINES * shortfall + lines - 1, board] = np.sqrt(np.float32(pieces))
