"""Moves on boards with elements: the reference cases, and seeded ones."""

import json
from dataclasses import replace
from random import Random

from blockfit.game import RULESETS, Board, MalformedError, Piece
from blockfit.game.overlay import Overlay
from tests.support.games import DATA


def board_of(fields, rules="block-fit"):
    board = Board.parse(rules, fields["board"])
    return replace(board, overlay=Overlay.read(fields, board.bits, board.rules))


def fields_of(board):
    return {"board": board.rows} | {name: at for name, at in board.overlay.to_dict(board.rules.size).items() if at}


def reference_moves():
    return [{"rules": "block-fit"} | case for case in json.loads((DATA / "elements.json").read_bytes())]


def _crowded_board(rules, random):
    size = RULESETS[rules].size
    while True:
        rows = ["".join(random.choices("#.", (3, 1), k=size)) for _ in range(size)]
        fields = {"board": rows} | {name: [] for name in Overlay._fields}
        for spot in ([row, column] for row in range(size) for column in range(size) if rows[row][column] == "#"):
            for name in random.choices(["", *Overlay._fields, "gems ice"], (14, 2, 2, 2, 4, 0.5, 2, 1))[0].split():
                fields[name].append(spot)
        try:
            return board_of(fields, rules)
        except MalformedError:
            continue


def seeded_moves(boards):
    """Like the reference cases, with plain Python's results. Each board is played on by the moves that clear most."""
    random = Random(1)
    for number in range(boards):
        rules = ["block-fit", "boxes-9", "block-puzzle-10"][number % 3]
        board = _crowded_board(rules, random)
        for piece in map(Piece, random.choices(["#", "##", "#/#", "##/#.", "###"], k=12)):
            spots = [divmod(square, board.rules.size) for square in range(board.rules.size**2)]
            outcomes = [(at, board.place(piece, *at)) for at in spots if board.fits(piece, *at)]
            if not outcomes:
                continue
            at, placed = max(outcomes, key=lambda each: (each[1].lines, random.random()))
            move = {"rules": rules, "before": fields_of(board), "piece": piece.text, "at": list(at)}
            yield move | {"after": fields_of(placed.board), "lines": placed.lines, "points": placed.points}
            board = placed.board
