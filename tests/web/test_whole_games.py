import re

import pytest
from playwright.sync_api import expect

from blockfit.game import Board, Game, Move, Piece, ruleset
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, state_of
from tests.support.games import played, tidy

pytestmark = pytest.mark.usefixtures("without_coach")
WAYS = {
    "click": (DESKTOP, "block-fit"),
    "mouse_drag": (DESKTOP, "boxes-9"),
    "keys": (DESKTOP, "block-puzzle-9"),
    "tap": (PHONE, "classic-10"),
    "finger_drag": (PHONE, "block-puzzle-10"),
    "buttons": (SIDEWAYS, "block-fit"),
}


@pytest.mark.parametrize(
    "way", [pytest.param(way, marks=[] if way == "finger_drag" else pytest.mark.sweep) for way in WAYS]
)
def test_a_whole_game_by_each_kind_of_input(device, way):
    kind, rules = WAYS[way]
    tab = device(kind).go(rules)
    assert tab.state() == state_of(tab.saved(rules))
    tab.go(f"{rules}?seed=whole")
    assert tab.play_out(Game(rules, "whole"), way).pieces > 8
    tab.sees("No room left")


@pytest.mark.parametrize("motion", ["no-preference"])
@pytest.mark.sweep
def test_a_whole_daily_by_tap_says_that_it_is_complete(phone):
    date = next(f"2026-11-{day}" for day in range(10, 31) if played(Game.daily(f"2026-11-{day}"), tidy).is_complete)
    game = phone.at(f"{date}T12:00Z").go("daily").play_out(Game.daily(date), "tap", tidy)
    phone.sees("Daily complete")
    phone.sees("30 of 30 placed")
    assert phone.best() == game.score


@pytest.mark.parametrize("way", WAYS)
def test_pieces_land_as_previewed_along_every_edge(device, way):
    tab, board = device(WAYS[way][0]), Board(ruleset("block-puzzle-9"))
    for tray, corners in [
        (["#####", "#/#/#/#/#", "..#/..#/###"], [(0, 0), (0, 8), (6, 6)]),
        (["###/#../#..", "##/##", ".#/##/#."], [(6, 0), (0, 7), (0, 0)]),
    ]:
        game = tab.practise(board, *tray)
        for slot, corner in enumerate(corners):
            tab.play(game, Move(slot, *corner), way)
        assert game.is_complete


@pytest.mark.sweep
def test_every_piece_is_aimed_by_its_middle_square(desktop):
    rules = ruleset("boxes-9")
    pieces = [*rules.pieces, *map(Piece.parse, ["###/###/###", "###/###", "##/##/##", "#/#/#/#"])]
    for start in range(0, len(pieces), 3):
        game = desktop.practise(Board(rules), *pieces[start : start + 3])
        for slot, piece in enumerate(game.tray):
            spots = list(game.board.spots(piece))
            desktop.play(game, Move(slot, *spots[[0, -1, len(spots) // 2][slot]]))
        assert game.is_complete


def test_block_puzzle_starts_from_a_choice_of_size_that_lists_the_other_boards_too(phone):
    phone.go().page.get_by_role("button", name="Block Puzzle").tap()
    card = phone.page.get_by_role("dialog", name="Block Puzzle")
    expect(card.get_by_label(re.compile("^10×10"))).to_be_checked()
    card.get_by_label(re.compile("^9×9")).tap()
    card.get_by_role("link", name="Play").tap()
    expect(phone.page.get_by_role("gridcell")).to_have_count(81)
    phone.go().page.get_by_role("button", name="Block Puzzle").tap()
    card.get_by_label("Boxes 9×9").tap()
    card.get_by_role("link", name="Play").tap()
    expect(phone.page.locator(".shaded")).to_have_count(36)
