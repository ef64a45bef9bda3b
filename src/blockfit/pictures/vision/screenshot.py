"""From pixels to a position, or to the reason why there is none."""

import numpy as np

from blockfit.pictures.vision.board import Found, find_board
from blockfit.pictures.vision.checking import doubt_false_borders, doubt_odd_light, stray_corners, tiles_outside
from blockfit.pictures.vision.colours import Array, summed
from blockfit.pictures.vision.corners import marked_grid, straightened
from blockfit.pictures.vision.edges import Grid, step_at
from blockfit.pictures.vision.squares import DOUBTFUL, FILLED, RIVALLED, board_patches, mark_squares
from blockfit.pictures.vision.tray import COLOUR, HEIGHT, LEFT, QUALITY, SQUARES, TOP, WIDTH, find_tray

SIZE, HAS_BOXES, PIECES, DOUBTFUL_PIECES, AREA, MARKS = 0, 1, 2, 5, 8, 12
"""Where things are in a reply. The size is 0 for no board, and a piece's squares are 0 for no piece. The area is the
left, top, right and bottom of the board and tray, as shares of the picture. The marks of the squares come last."""
# The quality of a piece that shows that there is a game, and of one that needs no second look.
_CLEAR_PIECE, _SURE_PIECE = 0.7, 0.8
# The step in colour that shows a square's side.
_SEEN = 5.0
# How plainly lines are seen, from -1 to 1: at all, and on a grid that sits squarely on its board.
_VISIBLE, _SQUARELY = 0.3, 0.76
# Lines that run on past the board this plainly, and at this share of its own, are those of a table or squared paper.
_RUNNING_ON, _SHARE_RUNNING_ON = 0.5, 0.8
# A game in play has at most so many full lines, so many rows' worth of unclear squares, and so many with no tray.
_MOST_FULL_LINES, _MOST_UNCLEAR_ROWS, _MOST_UNCLEAR_ALONE = 4, 2.5, 2
# So many tiles' worth of things that the reading leaves unexplained, by the board or in the tray, condemn it.
_UNEXPLAINED = 2
# With this share of the squares in doubt, the others are no surer.
_HOPELESS = 0.4


def _full_lines(marks: Array, size: int) -> int:
    full = 0
    for line in range(size):
        row = column = FILLED
        for along in range(size):
            row, column = row & marks[line * size + along], column & marks[along * size + line]
        full += row + column
    return full


def _sides_seen(sums: Array, grid: Grid, row: int, column: int) -> int:
    seen = 0
    for far in range(2):
        seen += int(step_at(sums, grid, True, float(column + far), row) > _SEEN)
        seen += int(step_at(sums, grid, False, float(row + far), column) > _SEEN)
    return seen


def _write_area(grid: Grid, size: int, tray: Array, width: int, height: int, reply: Array) -> None:
    left, top, right, bottom = grid.left, grid.top, grid.left + size * grid.width, grid.top + size * grid.height
    for slot in range(len(tray)):
        left, right = min(left, tray[slot, LEFT]), max(right, tray[slot, LEFT] + tray[slot, WIDTH])
        top, bottom = min(top, tray[slot, TOP]), max(bottom, tray[slot, TOP] + tray[slot, HEIGHT])
    margin = grid.width / 4
    reply[AREA], reply[AREA + 1] = max(0.0, (left - margin) / width), max(0.0, (top - margin) / height)
    reply[AREA + 2], reply[AREA + 3] = min(1.0, (right + margin) / width), min(1.0, (bottom + margin) / height)


def _is_a_game(sums: Array, board: Found, marks: Array, tray: Array) -> bool:
    """Many things are grids. Without pieces beside it, one must look just like a game in play."""
    size, lined = board.size, board.inner > _VISIBLE
    filled = unclear = shapeless = 0
    for square in range(size * size):
        # What has no sides of its own may be a message that covers the board.
        if marks[square] & FILLED and _sides_seen(sums, board.grid, square // size, square % size) < (
            2 if lined else 3
        ):
            marks[square], shapeless = marks[square] | DOUBTFUL, shapeless + 1
        filled, unclear = filled + (marks[square] & FILLED), unclear + (marks[square] & DOUBTFUL) // DOUBTFUL
    full, has_clear_piece = _full_lines(marks, size), False
    if not len(tray):
        return lined and filled > 0 and not full and unclear <= _MOST_UNCLEAR_ALONE
    for slot in range(len(tray)):
        has_clear_piece |= tray[slot, SQUARES] > 1 and tray[slot, QUALITY] > _CLEAR_PIECE
    is_tiled = lined or (3 * shapeless <= filled and (has_clear_piece or filled > size))
    return is_tiled and full <= _MOST_FULL_LINES and unclear <= _MOST_UNCLEAR_ROWS * size


def _is_a_board(found: Found) -> bool:
    runs_on = found.beyond > max(_RUNNING_ON, _SHARE_RUNNING_ON * found.inner)
    return found.size > 0 and max(found.inner, found.rim) > _SQUARELY and not runs_on


def _write_tray(tray: Array, is_explained: bool, reply: Array) -> Array:
    """Gives the colours of the pieces that are sure, which say what a tile looks like."""
    tiles, sure = np.zeros((len(tray), 3)), 0
    # With no piece, the doubt is whether there should be one.
    reply[DOUBTFUL_PIECES] = not is_explained
    # Any blob passes for a single square, so it takes a larger piece to show that this is the tray.
    has_shape = False
    for slot in range(len(tray)):
        has_shape |= tray[slot, SQUARES] > 1
    for slot in range(len(tray)):
        reply[PIECES + slot] = tray[slot, SQUARES]
        reply[DOUBTFUL_PIECES + slot] = tray[slot, QUALITY] < _SURE_PIECE or not (is_explained and has_shape)
        for channel in range(3):
            tiles[sure, channel] = tray[slot, COLOUR + channel]
        sure += is_explained or tray[slot, QUALITY] > 1
    return tiles[:sure]


def _write_marks(marks: Array, reply: Array) -> None:
    doubtful = 0
    for mark in marks:
        doubtful += mark > FILLED
    for square in range(len(marks)):
        is_doubtful = marks[square] & (DOUBTFUL | RIVALLED) != 0 or doubtful > _HOPELESS * len(marks)
        reply[MARKS + square] = marks[square] & FILLED | DOUBTFUL * is_doubtful


def read_screenshot(pixels: Array, corners: Array, reply: Array) -> None:
    """Writes what rows of RGBA pixels show into `reply`. `corners` is empty, or as `straightened` takes it."""
    pixels = straightened(pixels, corners) if len(corners) else pixels
    for index in range(MARKS):
        reply[index] = 0
    sums = summed(pixels)
    if len(corners):
        grid, size = marked_grid(sums)
        board = Found(grid, size, 0.0, 1.0, 1.0, 0.0)
    else:
        board = find_board(sums)
    if not _is_a_board(board):
        return
    grid, size = board.grid, board.size
    patches = board_patches(sums, grid, size)
    tray = find_tray(sums, grid, size, patches)
    _write_area(grid, size, tray, pixels.shape[1], pixels.shape[0], reply)
    tiles = _write_tray(tray, stray_corners(sums, grid, size, tray) < _UNEXPLAINED, reply)
    marks, has_boxes = mark_squares(sums, grid, size, patches, tiles)
    is_game = _is_a_game(sums, board, marks, tray)
    usual = doubt_false_borders(sums, grid, size, marks)
    doubt_odd_light(patches, size, marks, usual)
    _write_marks(marks, reply)
    # The player's word on where the board is stands.
    if len(corners) or (is_game and tiles_outside(sums, grid, size, patches, marks, usual) < _UNEXPLAINED):
        reply[SIZE], reply[HAS_BOXES] = size, has_boxes
