import pickle

import pytest

from blockfit.game import RULESETS, Board, Game, IllegalMoveError, MalformedError, Piece, replay, ruleset
from tests.support.games import board_with, cases, pieces, played


@pytest.mark.parametrize("case", cases("rulesets"), ids=lambda case: case["id"])
def test_rulesets_match_the_independent_implementation(case):
    rules = ruleset(case["id"])
    assert (rules.size, list(rules.line_points)) == (case["size"], case["line_points"])
    assert {p.text: {"weight": w, "middle": list(p.middle)} for p, w in rules.weights.items()} == case["pieces"]


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: case["name"])
def test_moves(case):
    board, piece = Board.parse(case["rules"], case["board"]), Piece.parse(case["piece"])
    assert board.fits(piece, *case["at"]) == case["legal"]
    if case["legal"]:
        after, lines, points, _ = board.place(piece, *case["at"])
        assert (after.rows, lines, points) == (case["after"], case["lines"], case["points"])
    else:
        with pytest.raises(IllegalMoveError):
            board.place(piece, *case["at"])


def test_trays():
    for case in cases("trays"):
        game = Game.custom(case["rules"], [case["tray"]], case["board"])
        moves = game.board.way_to_place(pieces(case["tray"]))
        for move in moves or []:
            game.play(move)
        assert (moves is not None, game.is_complete) == (case["placeable"], case["placeable"]), case


def test_records():
    for case in cases("records"):
        game = replay(case["record"])
        found = game.score, game.lines, game.pieces, game.is_over, game.board.rows, game.rescue() is not None
        assert found == tuple(case[name] for name in ("score", "lines", "pieces", "over", "board", "avoidable"))
        assert game.record().to_dict() == case["record"]


def test_one_stuck_piece_does_not_end_the_game_and_a_clear_can_free_it():
    rows = ["##.##.#.", ".#..#..#", "#.##.##.", "...#..#.", "######..", "...##.##", "#.#..#..", ".##.#..#"]
    game = Game.custom("block-fit", [["###/###/###", "##"]], rows)
    assert not game.is_over and {move.slot for move in game.legal_moves()} == {1}
    game.play((1, 4, 6))
    assert game.legal_moves() == [(0, 3, 0)]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ((0, 0, 0), "piece 1 of the tray is already placed"),
        ((1, 0, 1), "## at row 1, column 2 would cover a filled square"),
        ((1, 0, 7), "would stick out of the board"),
        ((1, -1, 0), "would stick out of the board"),
        ((3, 4, 4), "the tray has no piece 4"),
        ((-1, 4, 4), "the tray has no piece 0"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(move, cause):
    game = Game.custom("block-fit", [["##", "##", "#"]])
    game.play((0, 0, 0))
    before = str(game), game.record()
    with pytest.raises(IllegalMoveError, match=f"^move 2: .*{cause}"):
        game.play(move)
    assert (str(game), game.record()) == before


def test_no_move_follows_the_end():
    game = played(Game(seed="end"))
    with pytest.raises(IllegalMoveError, match="already over"):
        game.play((0, 0, 0))


@pytest.mark.parametrize("text", ["", "..", "######", "##/#", ".#", "#/.", "#?", "#/#/#/#/#/#", 7, None])
def test_what_is_not_a_piece(text):
    with pytest.raises(MalformedError, match="piece"):
        Piece.parse(text)


def test_a_full_box_is_not_a_possible_board():
    with pytest.raises(MalformedError, match="box 2 is full"):
        board_with("boxes-9", *["...###..."] * 3)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_game_survives_pickling(rules):
    game = played(Game(rules, "copy"), moves=4)
    assert played(pickle.loads(pickle.dumps(game))).record() == played(game).record()
