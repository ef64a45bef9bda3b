"""Boxes around the things that lie near the board, any of which may be a piece.

A thing is a clump of edges, so the background may be any colour, a gradient or a panel. No one setting suits both a
greyed piece and a piece on wood, so clumps are gathered at several strengths of edge and across several widths of gap.
"""

from math import sqrt

import numpy as np

from blockfit.pictures.vision.colours import Array, box_sum, squared_difference
from blockfit.pictures.vision.edges import Grid

LEAST_TILE, MOST_TILE = 0.22, 1.15
"""The side of a tray's tile, in squares of the board."""
_MOST_BOXES = 600
# How far from the board a piece may reach, in squares.
_ABOVE, _BELOW, _BESIDE = 6, 9, 11
_POINTS_A_SQUARE = 28
_STRENGTHS = (7.0, 13.0, 24.0, 42.0, 70.0, 115.0)
# In squares of the board. Edges closer than this always join, and those twice as far apart never do.
_GAPS = (0.06, 0.12, 0.2, 0.3)


def _edge_at(sums: Array, x: int, y: int, reach: int) -> float:
    if not (0 < x < sums.shape[1] - 1 and 0 < y < sums.shape[0] - 1):
        return 0.0
    reach = min(reach, x, y, sums.shape[1] - 1 - x, sums.shape[0] - 1 - y)
    whole = box_sum(sums, x - reach, y - reach, x + reach, y + reach)
    left, upper = box_sum(sums, x - reach, y - reach, x, y + reach), box_sum(sums, x - reach, y - reach, x + reach, y)
    return sqrt(max(squared_difference(left, whole - left), squared_difference(upper, whole - upper))) / (
        2 * reach * reach
    )


def _edge_map(sums: Array, left: int, top: int, step: int, rows: int, columns: int, board: Grid) -> Array:
    """The strength of the edge at each point, and none on `board`, which here is one box."""
    edges = np.zeros((rows, columns), np.float32)
    for row in range(rows):
        for column in range(columns):
            x, y = left + column * step, top + row * step
            if not (0 < x - board.left < board.width and 0 < y - board.top < board.height):
                edges[row, column] = _edge_at(sums, x, y, 3 * step // 2)
    return edges


def _pool(edges: Array, block: int, pooled: Array) -> None:
    for row in range(pooled.shape[0]):
        for column in range(pooled.shape[1]):
            strongest = 0.0
            for y in range(row * block, min(edges.shape[0], row * block + block)):
                for x in range(column * block, min(edges.shape[1], column * block + block)):
                    strongest = max(strongest, edges[y, x])
            pooled[row, column] = strongest


def _take_clump(pooled: Array, strength: float, row: int, column: int, taken: Array, stack: Array) -> Grid:
    """Takes all the blocks that join this one, and gives their box, in blocks."""
    left, top, right, bottom = column, row, column, row
    stack[0, 0], stack[0, 1], taken[row, column], waiting = row, column, strength, 1
    while waiting:
        waiting -= 1
        row, column = int(stack[waiting, 0]), int(stack[waiting, 1])
        left, top, right, bottom = min(left, column), min(top, row), max(right, column), max(bottom, row)
        for y in range(max(0, row - 1), min(pooled.shape[0], row + 2)):
            for x in range(max(0, column - 1), min(pooled.shape[1], column + 2)):
                if pooled[y, x] > strength and taken[y, x] != strength:
                    stack[waiting, 0], stack[waiting, 1], taken[y, x] = y, x, strength
                    waiting += 1
    return Grid(float(left), float(top), right + 1.0 - left, bottom + 1.0 - top)


def _tightened(edges: Array, strength: float, clump: Grid, block: int) -> Grid:
    """The box of a clump's edges, in points."""
    left, top, right, bottom = edges.shape[1], edges.shape[0], 0, 0
    for y in range(int(clump.top * block), min(edges.shape[0], int((clump.top + clump.height) * block))):
        for x in range(int(clump.left * block), min(edges.shape[1], int((clump.left + clump.width) * block))):
            if edges[y, x] > strength:
                left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    # An edge shows at the points on both sides of it too.
    return Grid(left + 0.7, top + 0.7, right - left - 1.4, bottom - top - 1.4)


def _add(boxes: Array, count: int, box: Grid, near: float) -> int:
    for index in range(count):
        apart = 0.0
        for field in range(4):
            apart = max(apart, abs(boxes[index, field] - box[field]))
        if apart < near:
            return count
    for field in range(4):
        boxes[count, field] = box[field]
    return count + 1


def find_boxes(sums: Array, grid: Grid, size: int) -> tuple[Array, int]:
    """Rows of left, top, width and height, and how many there are."""
    pitch = grid.width
    step = max(1, int(pitch / _POINTS_A_SQUARE + 0.5))
    left, top = max(0, int(grid.left - _BESIDE * pitch)), max(0, int(grid.top - _ABOVE * pitch))
    columns = int((min(sums.shape[1], grid.left + (size + _BESIDE) * pitch) - left) / step)
    rows = int((min(sums.shape[0], grid.top + (size + _BELOW) * pitch) - top) / step)
    rim = 0.15 * pitch
    board = Grid(grid.left - rim, grid.top - rim, size * grid.width + 2 * rim, size * grid.height + 2 * rim)
    edges = _edge_map(sums, left, top, step, rows, columns, board)
    boxes, count = np.zeros((_MOST_BOXES, 4)), 0
    least, most = 0.8 * LEAST_TILE * pitch / step, 5.2 * MOST_TILE * pitch / step
    for gap in _GAPS:
        block = max(1, int(gap * pitch / step + 0.5))
        pooled = np.zeros((rows // block + 1, columns // block + 1), np.float32)
        taken, stack = np.zeros(pooled.shape, np.float32), np.zeros((pooled.size, 2), np.float32)
        _pool(edges, block, pooled)
        for strength in _STRENGTHS:
            for row in range(pooled.shape[0]):
                for column in range(pooled.shape[1]):
                    if pooled[row, column] <= strength or taken[row, column] == strength:
                        continue
                    clump = _take_clump(pooled, strength, row, column, taken, stack)
                    if max(clump.width, clump.height) * block > most or count == _MOST_BOXES:
                        continue
                    box = _tightened(edges, strength, clump, block)
                    if min(box.width, box.height) > least:
                        box = Grid(left + box.left * step, top + box.top * step, box.width * step, box.height * step)
                        count = _add(boxes, count, box, 1.1 * step)
    return boxes, count
