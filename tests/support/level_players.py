"""A simulated player of levels that shares no code with their maker. It looks one move ahead, and slips."""

import numba
import numpy as np

SLIPS = 0.1
KINDS = ("gems", "points", "lines")


@numba.njit
def _try(tiles, gems, lines_of, length, shapes, kind, target, line_points, grace, bonus, slips):
    """Squares are (row, column). `lines_of` gives each square's row, column and box, as lines' numbers."""
    size, score, combo, combo_left = len(tiles), 0, 0, 0
    filled, jewels, added = np.zeros(30, np.int64), np.zeros(30, np.int64), np.zeros(30, np.int64)
    placed, touched = np.zeros(len(shapes), np.bool_), np.zeros(30, np.int64)
    for made in range(len(shapes)):
        filled[:], jewels[:] = 0, 0
        for row in range(size):
            for column in range(size):
                for line in lines_of[row, column]:
                    filled[line] += tiles[row, column]
                    jewels[line] += gems[row, column]
        slipping, best, move = np.random.random() < slips, -1e9, (-1, 0, 0)
        for piece in range(made // 3 * 3, made // 3 * 3 + 3):
            squares, height, width = shapes[piece, 0, 0], shapes[piece, 1, 0], shapes[piece, 1, 1]
            for top in range(0 if placed[piece] else size - height + 1):
                for left in range(size - width + 1):
                    free = True
                    for square in range(2, 2 + squares):
                        if tiles[top + shapes[piece, square, 0], left + shapes[piece, square, 1]]:
                            free = False
                            break
                    if not free:
                        continue
                    contact = towards = cleared = collected = count = 0
                    for square in range(2, 2 + squares):
                        row, column = top + shapes[piece, square, 0], left + shapes[piece, square, 1]
                        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                            contact += 1 if r < 0 or c < 0 or r == size or c == size else tiles[r, c]
                        for which in range(lines_of.shape[2]):
                            line = lines_of[row, column, which]
                            added[line] += 1
                            touched[count], count = line, count + 1
                            towards += jewels[line] > 0
                            if filled[line] + added[line] == length:
                                cleared, collected = cleared + 1, collected + jewels[line]
                    for index in range(count):
                        added[touched[index]] = 0
                    wins = kind == 2 and cleared >= target
                    value = 1000 * wins + 50 * collected + 20 * cleared + towards + contact
                    value = np.random.random() + (0 if slipping else value)
                    if value > best:
                        best, move = value, (piece, top, left)
        piece, top, left = move
        if piece < 0:
            return False
        placed[piece] = True
        for square in range(2, 2 + shapes[piece, 0, 0]):
            row, column = top + shapes[piece, square, 0], left + shapes[piece, square, 1]
            tiles[row, column] = 1
            for line in lines_of[row, column]:
                filled[line] += 1
        cleared = np.sum(filled == length)
        for row in range(size):
            for column in range(size):
                for line in lines_of[row, column]:
                    if filled[line] == length:
                        tiles[row, column] = gems[row, column] = 0
        combo_left = grace if cleared else combo_left - 1
        combo = combo + (cleared > 0) if combo_left > 0 else 0
        score += shapes[piece, 0, 0] + line_points[cleared] * max(combo, 1) + (0 if tiles.any() else bonus)
        if not gems.any() if kind == 0 else (score if kind == 1 else cleared) >= target:
            return True
    return False


@numba.njit
def _seed(number):
    np.random.seed(number)


def win_rate(level, tries, slips=SLIPS):
    """It takes gems, then lines, then the snuggest spot in a line with a gem. A slip is any legal move."""
    rules, pieces = level.rules, [piece for tray in level.trays for piece in tray]
    rows, columns = np.indices((rules.size, rules.size))
    boxes = [20 + rows // rules.box * rules.box + columns // rules.box] if rules.box else []
    lines_of = np.stack([rows, 10 + columns, *boxes], axis=2)
    tiles = np.array([[mark == "#" for mark in row] for row in level.opening.rows], np.int64)
    gems, shapes = np.zeros_like(tiles), np.zeros((len(pieces), 11, 2), np.int64)
    for gem in level.gems:
        gems[gem] = 1
    for shape, piece in zip(shapes, pieces, strict=True):
        shape[: 2 + len(piece.squares)] = [(len(piece.squares), 0), (piece.height, piece.width), *piece.squares]
    goal = (KINDS.index(level.goal.kind), level.goal.target)
    scoring = (np.array(rules.line_points), rules.combo_grace, rules.empty_board)
    _seed(level.number)
    wins = (_try(tiles.copy(), gems.copy(), lines_of, rules.size, shapes, *goal, *scoring, slips) for _ in range(tries))
    return sum(wins) / tries
