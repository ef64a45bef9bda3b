"""Hints, review, practice and the solver, on a phone and on a desktop."""

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, Move
from tests.support.browser import DESKTOP, PHONE, position_query, state_of
from tests.support.games import board_with, cut, lost_game, played, tidy
from tests.support.groups import day


@pytest.fixture(params=[(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
def tab(request, device, server):
    server.warm()
    return device(request.param[0], color_scheme=request.param[1])


def at_last_tray(game):
    return cut(game, game.pieces // 3 * 3)


def test_following_hints_saves_a_lost_tray_and_the_game_then_sets_no_best(tab):
    game = at_last_tray(lost_game("block-puzzle-9"))
    tab.resume(game).button("Hint").click()
    for placed in range(3):
        if placed:
            tab.keys.press("h")
        tab.sees("Try this")
        assert tab.previewed() == tab.squares("[data-hint]") != set()
        assert placed or tab.axe_violations() == []
        tab.keys.press("Enter")
    tab.reload()
    tab.sees("assisted")
    saved = tab.saved("block-puzzle-9")
    assert (saved.pieces, saved.assisted, tab.best()) == (game.pieces + 3, True, 0)
    games = (lost_game(rules, avoidable=False) for rules in ("block-puzzle-10", "classic-10", "block-puzzle-9"))
    tab.resume(next(each for lost in games if not (each := at_last_tray(lost)).is_over)).keys.press("h")
    tab.sees("cannot all be placed")


def test_play_goes_on_while_the_coach_warms_and_a_late_answer_is_dropped(desktop, server):
    server.warm()
    game, held = Game(seed="a"), []
    desktop.resume(game).page.route("**/api/solve", lambda route: held.append(route))
    warming = {"status": 503, "json": {"detail": "the coach is warming up", "code": "coach-warming"}}
    with desktop.page.expect_request("**/api/solve"):
        desktop.keys.press("h")
    desktop.sees("Thinking")
    with desktop.page.expect_request("**/api/solve"):
        held.pop().fulfill(**warming)
    desktop.play_out(game, moves=1)
    with desktop.page.expect_request_finished():
        held.pop().continue_()
    desktop.play_out(game, moves=1)
    assert (desktop.squares("[data-hint]"), desktop.saved("block-fit").assisted) == (set(), False)
    assert desktop.best() == game.score


def test_a_review_opens_with_the_verdict_and_a_tray_can_be_tried_again(tab):
    game = lost_game("block-puzzle-10")
    tab.resume(game).link("Review").click()
    expect(tab.page.locator("h2").first).to_have_text("That ending was avoidable.")
    expect(tab.page.locator(".chart i")).to_have_count(game.pieces // 3)
    verdict, costly = tab.page.locator("[data-verdict]"), tab.page.locator("[data-costly]").first
    expect(verdict.locator("figure").first).to_be_hidden()
    verdict.get_by_text("Show how").click()
    costly.get_by_text("Compare with the computer").click()
    expect(verdict.locator("figure:visible")).to_have_count(3)
    expect(costly.locator("figure:visible")).to_have_count(6)
    tab.page.get_by_role("slider").press("End")
    tab.sees(f"The end. Score {game.score}.")
    assert tab.axe_violations() == []
    verdict.get_by_role("link", name="Try it again").click()
    tab.sees("Place every piece")
    last, before = list(game.turns())[-1], tab.stored()
    practice = Game.custom(game.rules, [last.tray], last.board)
    for move in game.rescue():
        tab.play(practice, move, "keys")
    tab.button("See the answer").click()
    tab.answer("Close")
    assert tab.axe_violations() == []
    tab.link("Done").click()
    tab.sees("That ending was avoidable")
    assert tab.stored() | {"settings:": ""} == before | {"settings:": ""}


def test_a_review_from_statistics_from_a_file_and_of_a_live_daily(tab):
    game = lost_game("boxes-9", avoidable=False)
    tab.store({"kept:1700000000000-a": {"record": game.record().to_dict()}}).go("stats/boxes-9").link("Review").click()
    tab.sees("The last tray was impossible")
    for text, outcome in {'{"format": 1}': "not a legal game", lost_game().record().to_json(): "was avoidable"}.items():
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode("utf-16")}
        tab.go("review").page.get_by_label("Open a record").set_input_files(file)
        tab.sees(outcome)
    tab.resume(played(Game.daily(day()))).link("Review").click()
    tab.sees("the full review waits")
    expect(tab.page.locator("figure, .chart, .viewer")).to_have_count(0)


def test_a_past_daily_is_set_against_the_computer_s_best(desktop, server):
    server.warm()
    game = played(Game.daily("2026-12-10"), tidy)
    best = desktop.page.request.get(f"{server.url}api/dailies/2026-12-10/best", timeout=120_000).json()["best"]
    desktop.resume(game).sees(f"The computer's best is {best}")
    desktop.button("Watch").click()
    desktop.page.get_by_role("slider").press("End")
    desktop.sees(f"The end. Score {best}.")


def test_the_solver(tab):
    tab.go("solver").page.get_by_role("grid").wait_for()
    tab.mouse.move(*tab.point(0, 0))
    tab.mouse.down()
    tab.mouse.move(*tab.point(0, 5))
    tab.mouse.up()
    tab.mouse.click(*tab.point(4, 4))
    for key in ("Space", "ArrowUp", "Enter"):
        tab.keys.press(key)
    board = board_with("block-fit", "######..", "........", "........", "....#...")
    tab.button("Add a piece").first.click()
    assert tab.axe_violations() == []
    tab.answer("line of 2, flat")
    tab.button("Add a piece").first.click()
    tab.answer("Draw my own")
    for name in ("Row 2, column 2,", "Row 2, column 4,"):
        tab.page.get_by_role("dialog").get_by_role("gridcell", name=name).click()
    tab.answer("Add it")
    assert tab.page.url.endswith(position_query(board, ["##", "#.#"]))
    tab.reload()
    with tab.page.expect_response("**/api/solve") as answer:
        tab.button("Solve").click()
    expect(tab.page.locator(".steps li")).to_have_count(2)
    assert tab.axe_violations() == []
    tab.button("Apply, and go to the next tray").click()
    game = Game.custom("block-fit", [["##", "#.#"]], board)
    for move in answer.value.json()["moves"]:
        game.play(Move(*move))
    assert game.lines == 1 and tab.page.url.endswith(position_query(game.board, []))
    filled = {(r, c) for r, row in enumerate(state_of(game)["board"]) for c, mark in enumerate(row) if mark == "#"}
    assert tab.squares("[data-filled]") == filled
    tab.go("solver?board=11").sees("not a position")
