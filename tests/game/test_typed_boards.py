"""Typed positions of every notation, length and encoding read the same."""

import json
import random

import pytest

from blockfit.game import RULESETS, Piece, Position
from tests.support.games import crowded_board
from tests.support.notations import BOARD, EMPTY_ROWS, marked

# Filled and empty, and the encodings that can hold them.
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "marked utf-16-be"]
MARKS = {pair: [*UNICODE, "cp1252"] for pair in ("#.", "XO", "xo", "10", "#_", "X-", "#·")}
MARKS |= dict.fromkeys(("■□", "🟦⬜", "🟩⬛", "⬛⬜"), UNICODE)
ROWS = {
    "plain": lambda number, row: row,
    "spaced": lambda number, row: " ".join(row),
    "commas": lambda number, row: ",".join(row),
    "lists": lambda number, row: f"[{', '.join(row)}],",
    "continued lists": lambda number, row: f"[{', '.join(row)}], \\",
    "framed": lambda number, row: f"|{' '.join(row)}|",
    "lettered": lambda number, row: f"{'ABCDEFGHIJ'[number]}: {' '.join(row)}",
}


def matrix_of(piece):
    return [[int(mark == "#") for mark in row] for row in piece.text.split("/")]


PIECES = {"words": str, "matrices": matrix_of, "coordinates": lambda piece: list(piece.squares)}


def encoded(text, encoding):
    name = encoding.removeprefix("marked ")
    return (text if name == encoding else f"\ufeff{text}").encode(name)


@pytest.mark.parametrize("layout", ROWS)
def test_typed_boards_of_every_notation_length_and_encoding_read_the_same(layout):
    chooser = random.Random(layout)
    for marks, encodings in MARKS.items():
        for encoding in encodings:
            for blank_lines in range(4):
                rules = chooser.choice(list(RULESETS.values()))
                board = crowded_board(rules, chooser, chooser.choice([0.15, 0.3, 0.6] + [0] * (marks in ("#.", "10"))))
                tray, write = (
                    tuple(chooser.choices(rules.pieces, k=chooser.randint(1, 3))),
                    chooser.choice(list(PIECES.values())),
                )
                lines = [chooser.choice(["", "Café", "My game " * 9]), f"rules: {rules.id}"]
                lines += [ROWS[layout](number, marked(row, *marks)) for number, row in enumerate(board.rows)]
                lines += [f"tray: {' '.join(str(write(piece)) for piece in tray)}", *[""] * blank_lines]
                text = chooser.choice(["\n", "\r\n"]).join(lines)
                assert Position.parse(encoded(text, encoding)) == Position(board, (tray,)), (encoding, text)


@pytest.mark.parametrize("blank_lines", range(4))
def test_an_empty_spaced_board_in_ascii_is_not_taken_for_utf_16(blank_lines):
    text = ". . . . . . . .\n" * 8 + "tray: ## ## #" + "\n" * blank_lines
    assert str(Position.parse(text.encode())).split("\n")[1:] == ["." * 8] * 8 + ["tray: ## ## #"]


def test_every_built_in_piece_reads_as_itself_from_its_matrix_and_from_its_coordinates():
    for piece in {piece for rules in RULESETS.values() for piece in rules.pieces}:
        texts = [f"{BOARD}tray: {write(piece)}" for write in PIECES.values()]
        texts.append(json.dumps({"board": BOARD.split(), "tray": [matrix_of(piece)]}))
        assert [Position.parse(text).trays for text in texts] == [((piece,),)] * 4
    assert Position.parse(f"{BOARD}tray: [(0,0), (0,1), (1,1), (1,2)]").trays == ((Piece("##./.##"),),)


@pytest.mark.parametrize("text", EMPTY_ROWS, ids=range(len(EMPTY_ROWS)))
def test_empty_rows_read_as_dots_do(text):
    assert Position.parse(f"{text}tray: ##").board.rows == EMPTY_ROWS[text]
