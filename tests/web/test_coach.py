"""Hints, review, practice and the solver, on a phone and on a desktop."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from blockfit import engine
from blockfit.engine.messages import LESSON_KINDS
from blockfit.engine.solver import hint_reason
from blockfit.game import Game, Move
from tests.support.browser import DESKTOP, PHONE, finish, state_of
from tests.support.games import cut, lost_game, played, reference_daily, snug, tidy
from tests.support.groups import day


@pytest.fixture(
    params=[(PHONE, "light"), pytest.param((DESKTOP, "dark"), marks=pytest.mark.sweep)], ids=["phone", "desktop"]
)
def tab(request, device):
    return device(request.param[0], color_scheme=request.param[1])


def at_last_tray(game):
    return cut(game, game.pieces // 3 * 3)


@pytest.mark.sweep
def test_following_hints_saves_a_lost_tray_and_the_game_then_sets_no_best(tab):
    game = at_last_tray(lost_game("block-puzzle-9"))
    tab.resume(game).button("Hint").click()
    tab.sees(f"Your {game.score} points so far still count")
    tab.keys.press("Enter")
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
    expect(tab.page.get_by_text("assisted")).to_have_count(0)


@pytest.mark.sweep
def test_a_game_is_assisted_only_once_a_move_is_shown_and_the_question_can_be_switched_off(phone):
    game = phone.resume(Game(seed="a")).play_out(Game(seed="a"), "tap", moves=2)
    phone.button("Hint").tap()
    assert phone.axe_violations() == []
    phone.answer("Not now")
    phone.play_out(game, "tap", moves=1)
    assert (phone.squares("[data-hint]"), phone.saved("block-fit").assisted, phone.best()) == (set(), False, game.score)
    phone.button("Hint").tap()
    phone.answer("Show it, and stop asking")
    phone.sees("Try this")
    phone.keys.press("Enter")
    assert (phone.saved("block-fit").assisted, phone.best()) == (True, game.score)
    phone.go().sees("assisted")
    phone.go("classic-10").button("Hint").tap()
    phone.sees("Try this")
    phone.go("settings").page.get_by_label("Ask before the first hint").check()
    phone.go("boxes-9").button("Hint").tap()
    phone.sees("Show a hint?")


@pytest.mark.parametrize("way", ["click", "tap", "drag"])
@pytest.mark.parametrize("rules", [pytest.param("block-fit", marks=pytest.mark.sweep), "block-puzzle-10"])
def test_any_hinted_square_places_the_hint(device, way, rules):
    tab = device(PHONE if way == "tap" else DESKTOP).store({"settings": {"asksBeforeHint": False}})
    game = Game(rules, "hinted")
    tab.resume(game)
    for _ in range(4):
        tab.button("Hint").click()
        tab.sees("Try this")
        move = engine.hint(game).moves[0]
        piece = game.tray[move.slot]
        row, column = max(piece.squares, key=lambda square: square != piece.middle)
        square = move.row + row, move.column + column
        if way == "drag":
            tab.mouse_lift(move.slot, square)
            tab.mouse.up()
        else:
            (tab.tap if way == "tap" else lambda point: tab.mouse.click(*point))(tab.point(*square))
        game.play(move)
        assert tab.state() == state_of(game)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [Game.daily("2026-11-01"), Game("combo-8", "a")], ids=["daily", "combo"])
def test_hints_for_points_are_the_scorer_s(desktop, game):
    desktop.store({"settings": {"asksBeforeHint": False}}).resume(game)
    for _ in range(7):
        desktop.keys.press("h")
        desktop.sees("Try this")
        desktop.keys.press("Enter")
        game.play(engine.hint(game).moves[0])
        assert desktop.state() == state_of(game)


@pytest.mark.sweep
def test_whatever_shows_an_assisted_score_says_so(phone):
    for game, button in ((played(Game.daily(day(-3))), "Share"), (lost_game(), "Challenge a friend")):
        game.assisted = True
        phone.resume(game).sees("assisted")
        if button != "Share":
            phone.button("This deal").tap()
        phone.button(button).tap()
        assert "assisted" in phone.page.locator("textarea").input_value()
    phone.go("block-fit").link("Review").tap()
    expect(phone.page.locator("[data-verdict]")).to_contain_text("assisted")


def test_play_goes_on_while_the_coach_loads_and_a_late_answer_is_dropped(desktop):
    game, held = Game(seed="a"), []
    desktop.page.route("**/engine.wasm", lambda route: held.append(route))
    with desktop.page.expect_request("**/engine.wasm"):
        desktop.store({"settings": {"asksBeforeHint": False}}).resume(game).keys.press("h")
    desktop.sees("Thinking")
    desktop.play_out(game, moves=1)
    with desktop.page.expect_worker():
        held.pop().continue_()
    desktop.play_out(game, moves=1)
    assert (desktop.squares("[data-hint]"), desktop.saved("block-fit").assisted) == (set(), False)
    assert desktop.best() == game.score


@pytest.mark.parametrize("fault", ["no WebAssembly", "a damaged module", "a dead network"])
def test_a_browser_that_cannot_run_the_coach_says_so_and_plays_on(phone, fault):
    if fault == "no WebAssembly":
        phone.page.add_init_script("delete window.WebAssembly")
    else:
        phone.page.route(
            "**/engine.wasm", lambda route: route.abort() if "network" in fault else route.fulfill(body="x")
        )
    game = Game(seed="a")
    phone.resume(game).button("Hint").tap()
    phone.sees("could not be loaded" if "network" in fault else "This browser cannot run the coach. You can play on.")
    phone.play_out(game, "tap", moves=1)
    assert not phone.saved("block-fit").assisted
    if "network" in fault:
        phone.page.unroute("**/engine.wasm")
        phone.button("Hint").tap()
        phone.answer("Show the hint")
        phone.sees("Try this")


def test_the_computer_s_late_answer_moves_nothing(phone):
    held = []
    phone.at("2026-12-20T12:00Z").page.route("**/common.json", lambda route: held.append(route))
    with phone.page.expect_request("**/common.json"):
        phone.resume(reference_daily(), onTime=True).sees("The computer is playing")
    before = phone.box(".tray"), phone.link("Review").bounding_box()
    held.pop().fallback()
    phone.sees(re.compile(r"computer('s| scored) \d"))
    assert (phone.box(".tray"), phone.link("Review").bounding_box()) == before


def test_a_review_leads_with_its_lesson_which_can_be_tried_again(tab):
    game = lost_game("block-puzzle-10", choose=tidy)
    lessons = engine.review(game)["lessons"]
    tab.resume(game).link("Review").click()
    cards = tab.page.locator("[data-lesson]")
    expect(cards).to_have_count(min(3, len({lesson["kind"] for lesson in lessons})))
    for card, lesson in zip(cards.all(), lessons, strict=False):
        assert [card.get_attribute(name) for name in ("data-lesson", "data-tray")] == [
            lesson["kind"],
            str(lesson["tray"]),
        ]
        assert card.locator("[data-marked]").count()
    expect(cards.first.get_by_role("link", name="Try it again")).to_be_in_viewport(ratio=1)
    assert "%" not in tab.page.locator("main").inner_text() and tab.axe_violations() == []
    before, turn = tab.stored(), list(game.turns())[lessons[0]["tray"] - 1]
    cards.first.get_by_role("link", name="Try it again").click()
    for moves, learnt in ((turn.moves, "false"), (lessons[0]["moves"], "true")):
        practice = Game.custom(game.rules, [turn.tray], turn.board)
        for move in moves:
            tab.play(practice, Move(*move), "keys")
        expect(tab.page.locator("[data-over]")).to_have_attribute("data-learnt", learnt)
        if learnt == "false":
            tab.button("Try again").click()
    tab.button("See the answer").click()
    tab.answer("Close")
    assert tab.axe_violations() == []
    tab.link("Done").click()
    tip = cards.first.locator("p a").inner_text()
    tab.link(tip).first.click()
    expect(tab.page.get_by_role("heading", name=tip)).to_be_in_viewport()
    # Lines count for trophies in any game.
    changed = {key.partition(":")[0] for key, _ in tab.stored().items() ^ before.items()}
    assert changed <= {"settings", "feats", "counted"}


def test_a_review_from_statistics_from_a_file_and_of_a_live_daily(tab):
    game = lost_game("boxes-9", avoidable=False)
    tab.store({"kept:1700000000000-a": {"record": game.record().to_dict()}}).go("stats/boxes-9").link("Review").click()
    tab.sees("The last tray was impossible")
    for text, outcome in {
        '{"format": 1}': "could not be opened",
        lost_game().record().to_json(): "was avoidable",
    }.items():
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode("utf-16")}
        tab.go("review").page.get_by_label("Open a record").set_input_files(file)
        tab.sees(outcome)
    tab.resume(played(Game.daily(day()))).link("Review").click()
    tab.sees("The full review opens")
    kinds = {lesson["kind"] for lesson in engine.review(played(Game.daily(day())))["lessons"]}
    expect(tab.page.locator("[data-lesson]")).to_have_count(len(kinds))
    expect(tab.page.locator(".board, [data-loss]")).to_have_count(0)


def test_a_daily_s_review_says_where_the_points_went_and_leads_to_the_computer_s_best(phone):
    game = played(Game.daily("2026-11-01"), snug)
    losses = [note["loss"] for note in engine.review(game)["trays"]]
    phone.resume(game).link("Review").tap()
    phone.sees(f"Your choices lost about {sum(losses)} points.")
    expect(phone.page.locator("[data-loss] dt").first).to_have_text(f"Tray {losses.index(max(losses)) + 1}")
    phone.button("This deal").tap()
    expect(phone.button("And with every tray known?")).to_be_visible()


def test_statistics_names_the_costliest_habit_and_its_drills_fill_up_from_the_shipped_ones(phone):
    games = [lost_game(rules) for rules in ("block-fit", "classic-10")] + [played(Game(seed="short"), tidy, 3)]
    lessons = [(lesson, game) for game in games for lesson in engine.review(game)["lessons"]]
    worst = max(LESSON_KINDS, key=lambda kind: sum(each["cost"] for each, _ in lessons if each["kind"] == kind))
    lesson, game = max((pair for pair in lessons if pair[0]["kind"] == worst), key=lambda pair: pair[0]["cost"])
    phone.store({f"kept:170000000000{n}-a": {"record": each.record().to_dict()} for n, each in enumerate(games)})
    expect(phone.go("stats").page.locator("[data-habit]")).to_have_attribute("data-habit", worst)
    phone.button("Three drills").tap()
    phone.sees("Drill 1/3")
    turn = list(game.turns())[lesson["tray"] - 1]
    practice = Game.custom(game.rules, [turn.tray], turn.board)
    for move in lesson["moves"]:
        phone.play(practice, Move(*move), "keys")
    phone.sees("That is the way!")
    phone.button("Next drill").tap()
    phone.sees("Drill 2/3")
    phone.go("puzzles/drills").sees("Place all three.")


def test_a_hint_says_why(desktop):
    game = next(
        each
        for n in range(40)
        if (each := played(Game("combo-8", "why"), tidy, n)).board.combo
        and hint_reason(each, engine.hint(each)) == "combo"
    )
    desktop.store({"settings": {"asksBeforeHint": False}}).resume(game).keys.press("h")
    desktop.sees("Try this. It keeps the combo.")


def test_a_coach_that_never_comes_blames_the_connection_and_can_be_asked_again(phone):
    held = []
    phone.page.clock.install()
    phone.page.route("**/engine.wasm", lambda route: held.append(route))
    with phone.page.expect_request("**/engine.wasm"):
        phone.store({"settings": {"asksBeforeHint": False}}).resume(Game(seed="a")).button("Hint").tap()
    phone.page.clock.fast_forward(21_000)
    phone.sees("Check the connection")
    phone.page.unroute("**/engine.wasm")
    phone.button("Hint").tap()
    phone.sees("Try this")


@pytest.mark.sweep
def test_a_live_daily_s_review_says_when_it_opens_and_home_then_offers_it_once(device):
    tab = device(PHONE, timezone_id="Europe/Paris").at("2027-01-31T20:00:00+01:00")
    game = played(Game.daily("2027-01-31"))
    finish(tab, game, onTime=True).link("Review").tap()
    tab.sees("opens tomorrow at 13:00")
    tab.page.clock.set_system_time(datetime(2027, 2, 1, 12, 1, tzinfo=UTC))
    tab.go().link("Review").tap()
    tab.sees(f"{game.score} points")
    tab.sees("The whole game")
    tab.go().sees("Daily challenge")
    expect(tab.page.locator(".offer")).to_be_empty()


def test_a_record_as_a_person_might_retype_it_is_reviewed(desktop):
    text = (
        json.dumps(lost_game().record().to_dict(), indent=1)
        .upper()
        .replace("LOST", "lost")
        .replace("#", "X")
        .replace(".", "O")
    )
    file = {"name": "game.json", "mimeType": "application/json", "buffer": f"Café\n{text}".encode("cp1252")}
    desktop.go("review").page.get_by_label("Open a record").set_input_files(file)
    desktop.sees("was avoidable")


def test_the_computer_is_not_held_against_a_daily_that_was_lost_early(phone):
    with phone.page.expect_request("**/common.json"):
        phone.at("2026-12-20T12:00Z").resume(played(Game.daily("2026-12-10")))
    phone.page.locator(".computer[data-beaten], .computer[data-far]").wait_for(state="attached")
    expect(phone.page.locator(".computer")).to_have_text("")
