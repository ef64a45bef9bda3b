"""The compiled rules and the simple players, held to `blockfit.game`."""

import json
import random
from itertools import product

import numpy as np
import pytest

from blockfit.engine import danger
from blockfit.engine.board.game_state import STATE_SIZE, TRAY, make_move
from blockfit.engine.board.tables import HI, LO, spot_at
from blockfit.engine.encoding import board_of, encode_trays, words_of
from blockfit.game import RULESETS, Board, Game, Piece, replay
from blockfit.lab import PLAYERS, simulate
from tests.support.games import cases, crowded_board, first_fit, pieces, played, random_ruleset
from tests.support.sizes import quick_first

BIG_THREE = pieces(["###/###/###", "#####", "#/#/#/#/#"])


def test_the_move_cases():
    for case in (case for case in cases("moves") if case["legal"]):
        board = Board.parse(case["rules"], case["board"])
        tables, (tray,) = encode_trays(board.rules, [[Piece.parse(case["piece"])]])
        state = np.zeros(STATE_SIZE, np.int64)
        state[LO], state[HI] = words_of(tables.grid, board.bits)
        state[TRAY:] = tray
        points = make_move(tables, state, spot_at(tables.grid, *case["at"]))
        assert (board_of(board.rules, state[LO], state[HI]).rows, points) == (case["after"], case["points"])


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("count", quick_first([3, 20]))
def test_compiled_games_replay_to_the_same_totals(rules, player, count, tmp_path):
    result = simulate(rules, player, games=count, cap=25, effort=200, seed="é", save=tmp_path)
    games = [replay(path.read_bytes()) for path in tmp_path.glob("*.json")]
    assert {game.seed for game in games} == {f"é-{number}" for number in range(count)}
    assert result.tally.score == sum(game.score for game in games)
    assert result.tally.pieces == sum(game.pieces for game in games)
    lost = [game for game in games if game.is_over and game.pieces < 75]
    assert (result.deaths, result.tally.avoidable) == (len(lost), sum(bool(game.rescue()) for game in lost))
    assert player not in ("engine", "scorer") or result.tally.avoidable == 0


@pytest.mark.parametrize("seed", quick_first(range(24), 6))
def test_compiled_games_on_random_rulesets_replay_to_the_same_scores(seed, tmp_path):
    for player in ("clear-lines", "engine"):
        result = simulate(random_ruleset(seed), player, games=4, cap=20, effort=200, save=tmp_path / player)
        games = [replay(path.read_bytes()) for path in sorted((tmp_path / player).iterdir())]
        assert result.scores == [game.score for game in games]
    assert result.tally.avoidable == 0


def by_the_book(keeps_room):
    def choose(game):
        size, rows = game.rules.size, game.board.rows

        def blocked(row, column):
            return not (0 <= row < size and 0 <= column < size) or rows[row][column] == "#"

        def merit(move):
            piece = game.tray[move.slot]
            placement = game.board.place(piece, move.row, move.column)
            sides = product(piece.squares, [(0, 1), (1, 0), (0, -1), (-1, 0)])
            contact = sum(blocked(move.row + r + dr, move.column + c + dc) for (r, c), (dr, dc) in sides)
            return keeps_room and all(map(placement.board.has_room, BIG_THREE)), placement.lines, contact

        return max(game.legal_moves(), key=merit)

    return choose


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    ("player", "choose"),
    [("first-fit", first_fit), ("clear-lines", by_the_book(False)), ("keep-room", by_the_book(True))],
)
def test_the_strategies_make_the_moves_that_define_them(rules, player, choose, tmp_path):
    simulate(rules, player, games=1, cap=15, seed="book", save=tmp_path)
    (saved,) = tmp_path.glob("*.json")
    assert json.loads(saved.read_bytes()) == played(Game(rules, "book-0"), choose, 45).record().to_dict()


@pytest.mark.parametrize("rules", quick_first(sorted(RULESETS, key=lambda name: name != "classic-10")))
def test_danger_equals_a_count_of_every_tray(rules):
    rules = RULESETS[rules]
    board = crowded_board(rules, random.Random(3), 0.5)
    fits, failing, total = {}, 0, 0
    for tray in product(rules.pieces, repeat=3):
        if sum(piece.is_large for piece in tray) <= rules.max_large:
            kind = tuple(sorted(piece.text for piece in tray))
            if kind not in fits:
                fits[kind] = board.way_to_place(tray) is not None
            weight = rules.weights[tray[0]] * rules.weights[tray[1]] * rules.weights[tray[2]]
            total += weight
            failing += weight * (not fits[kind])
    assert 0 < failing < total
    assert (danger(board), danger(Board(rules))) == (failing / total, 0)
