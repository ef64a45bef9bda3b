"""Plain Python confirms what the coach says: each lesson, and each hint's reason."""

import json
from collections import Counter
from urllib.parse import parse_qs

import pytest

from blockfit import engine
from blockfit.engine.messages import LESSON_KINDS, REASONS
from blockfit.engine.reviewing import lessons_in
from blockfit.engine.solver import hint_reason
from blockfit.game import RULESETS, Game, Piece
from blockfit.web.coach_files import DRILLS
from tests.support.games import cut, first_fit, played, snug, tidy
from tests.support.groups import day
from tests.support.journey import failed_level

SQUARE, LINES = Piece("###/###/###"), [Piece("#####"), Piece("#/#/#/#/#")]


def has_room(board, piece):
    return any(board.fits(piece, *divmod(square, board.rules.size)) for square in range(board.rules.size**2))


def holes(board):
    empty = {(row, column) for row, marks in enumerate(board.rows) for column, mark in enumerate(marks) if mark == "."}
    return sum(not {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & empty for r, c in empty)


def steps(board, tray, moves):
    for slot, row, column in moves:
        placed = board.place(tray[slot], row, column)
        board = placed.board
        yield placed


def is_true(kind, board, tray, made, better):
    own, good = list(steps(board, tray, made)), list(steps(board, tray, better))
    assert sorted(slot for slot, *_ in better) == [0, 1, 2]
    if kind == "fit":
        stuck = [piece for slot, piece in enumerate(tray) if slot not in [move[0] for move in made]]
        return bool(stuck) and not any(has_room(own[-1].board, piece) for piece in stuck)
    left, kept, dealt = own[-1].board, good[-1].board, board.rules.weights
    lines, points = ([sum(getattr(step, name) for step in way) for way in (own, good)] for name in ("lines", "points"))
    needed = {"big-square": [SQUARE], "long-line": LINES}.get(kind, [])
    has_rooms = [all(has_room(each, piece) for piece in needed) for each in (left, kept)]
    return {
        "holes": holes(left) > holes(board) >= holes(kept),
        "clear": lines[0] < lines[1],
        "together": lines[0] == lines[1] and points[0] < points[1],
        "combo": board.combo and not all(s.board.combo for s in own) and all(s.board.combo for s in good),
    }.get(kind, has_rooms == [False, True] and all(piece in dealt for piece in needed))


def is_reason(reason, board, tray, moves):
    first, *later = steps(board, tray, moves)
    if reason == "sets-up":
        without = steps(board, tray, moves[1:])
        return next(step.lines > max(1, alone.lines) for step, alone in zip(later, without, strict=True) if step.lines)
    return {
        "makes-room": any(piece and not has_room(board, piece) and has_room(first.board, piece) for piece in tray),
        "several": first.lines > 1,
        "combo": first.board.combo == board.combo + 1 > 1,
        "clear": first.lines == 1,
        "big-square": has_room(first.board, SQUARE) and has_room([first, *later][-1].board, SQUARE),
        "no-hole": holes(first.board) <= holes(board),
        "rest-fits": len(later) == sum(map(bool, tray)) - 1 > 0,
    }[reason]


@pytest.mark.parametrize("games", [48, pytest.param(1000, marks=pytest.mark.sweep)])
def test_every_lesson_and_every_hint_s_reason_is_true(games):
    seen = Counter()
    for number in range(games):
        name = [*RULESETS, "daily"][number % 8]
        game = Game.daily(day(-10 - number)) if name == "daily" else Game(name, f"lesson{number}")
        turns = list(played(game, [tidy, first_fit, tidy][number % 3], 75).turns())
        for lesson in lessons_in(game)[0]:
            assert is_true(lesson["kind"], *turns[lesson["tray"] - 1], lesson["moves"]), (number, lesson)
            seen[lesson["kind"]] += 1
        for made in range(max(0, game.pieces - 12), game.pieces, 2):
            plan = engine.hint(earlier := cut(game, made))
            if plan.complete and (reason := hint_reason(earlier, plan)):
                assert is_reason(reason, earlier.board, earlier.tray, plan.moves), (number, made, reason)
                seen["why", reason] += 1
    assert set(seen) >= {*LESSON_KINDS, *(("why", reason) for reason in REASONS[:-1])}


def test_the_engine_s_own_moves_get_no_lesson_and_lose_nothing():
    game = Game.daily("2026-11-03")
    while not game.is_over:
        for move in engine.hint(game).moves:
            game.play(move)
    lessons, losses = lessons_in(game)
    assert lessons == [] and sum(losses) < 10


def test_a_live_daily_gets_only_the_kinds_of_its_lessons():
    game = played(Game.daily(day()), first_fit)
    whole, live = engine.review(game, spoil=True)["lessons"], engine.review(game)["lessons"]
    assert live == [{"kind": lesson["kind"], "tray": None, "moves": None, "cost": None} for lesson in whole]


def test_a_daily_s_losses_come_near_its_gap_to_the_scorer():
    review = engine.review(game := played(Game.daily("2026-11-01"), snug))
    assert 0.5 < sum(note["loss"] for note in review["trays"]) / (344 - game.score) < 2


def test_a_level_with_elements_gets_its_verdict_alone():
    review = engine.review(game := failed_level(390))
    assert (review["trays"], review["lessons"], review["avoidable"]) == ([], [], bool(game.rescue()))


def test_every_shipped_drill_has_an_answer_that_places_its_tray():
    drills = json.loads(DRILLS.read_bytes())
    assert {kind: len(set(own)) for kind, own in drills.items()} == dict.fromkeys(LESSON_KINDS, 3)
    for fields in (parse_qs(address.partition("?")[2]) for own in drills.values() for address in own):
        board, tray = (fields[name][0].translate(str.maketrans("10-", "#./")) for name in ("board", "tray"))
        game = Game.custom(fields["rules"][0], [tray.split("_")], board.split("/"))
        numbers = list(map(int, fields["answer"][0].split("-")))
        for start in range(0, 9, 3):
            game.play(numbers[start : start + 3])
        assert game.is_complete
