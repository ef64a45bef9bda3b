"""From pixels to a position, or to the reason why there is none."""

import numpy as np

from blockfit.pictures.vision.board import find_board
from blockfit.pictures.vision.colours import Array, summed
from blockfit.pictures.vision.edges import Grid, step_at
from blockfit.pictures.vision.squares import DOUBTFUL, FILLED, board_patches, mark_squares
from blockfit.pictures.vision.tray import COLOUR, HEIGHT, LEFT, QUALITY, SQUARES, TOP, WIDTH, find_tray

SIZE, HAS_BOXES, PIECES, DOUBTFUL_PIECES, AREA, MARKS = 0, 1, 2, 5, 8, 12
"""Where things are in a reply. The size is 0 for no board, and a piece's squares are 0 for no piece. The area is the
left, top, right and bottom of the board and tray, as shares of the picture. The marks of the squares come last."""
_SURE_PIECE, _CLEAR_PIECE = 0.6, 0.7
_SEEN = 5.0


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


def read_screenshot(pixels: Array, reply: Array) -> None:
    """Writes what rows of RGBA pixels show into `reply`."""
    for index in range(MARKS):
        reply[index] = 0
    sums = summed(pixels)
    board = find_board(sums)
    size, lined, framed = board.size, board.inner > 0.3, board.rim > 0.3
    # Lines that run on are those of a table or of squared paper.
    if not size or not (lined or framed) or board.beyond > max(0.5, 0.8 * board.inner):
        return
    patches = board_patches(sums, board.grid, size)
    tray = find_tray(sums, board.grid, size, patches)
    _write_area(board.grid, size, tray, pixels.shape[1], pixels.shape[0], reply)
    tiles, has_clear_piece = np.zeros((len(tray), 3)), False
    for slot in range(len(tray)):
        reply[PIECES + slot], reply[DOUBTFUL_PIECES + slot] = tray[slot, SQUARES], tray[slot, QUALITY] < _SURE_PIECE
        has_clear_piece |= tray[slot, SQUARES] > 1 and tray[slot, QUALITY] > _CLEAR_PIECE
        for channel in range(3):
            tiles[slot, channel] = tray[slot, COLOUR + channel]
    marks, has_boxes = mark_squares(sums, board.grid, size, patches, tiles)
    filled = doubtful = shapeless = 0
    for square in range(size * size):
        mark = marks[square]
        # What has no sides of its own may be a message that covers the board.
        if mark & FILLED and _sides_seen(sums, board.grid, square // size, square % size) < (2 if lined else 3):
            mark, shapeless = mark | DOUBTFUL, shapeless + 1
        reply[MARKS + square] = mark
        filled, doubtful = filled + (mark & FILLED), doubtful + (mark & DOUBTFUL) // DOUBTFUL
    full = _full_lines(marks, size)
    # Many things are grids. Without pieces beside it, one must look just like a game in play.
    if len(tray):
        is_board = full <= 4 and doubtful <= 2.5 * size
        is_board &= lined or (3 * shapeless <= filled and (has_clear_piece or filled > size))
    else:
        is_board = lined and filled > 0 and not full and doubtful <= 2
    reply[SIZE], reply[HAS_BOXES] = size if is_board else 0, has_boxes
