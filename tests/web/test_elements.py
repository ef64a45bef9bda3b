"""Elements, the path and levels that are sent, in the page."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, replay
from blockfit.game.overlay import squares_in
from blockfit.game.path import PATH, next_new_level, open_levels
from blockfit.journey import shipped_level, shipped_levels
from blockfit.journey.players import next_move
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.browser import state_of
from tests.support.elements import reference_moves, seeded_moves
from tests.support.games import DATA, cut
from tests.support.journey import answered_level, failed_level, finish_level, resume_level, solved_up_to

NAMES = {"stones": "stone", "ice": "ice", "bombs": "bomb", "keys": "key", "locks": "lock"}


def in_page(**request):
    request["site"] = {"rulesets": rules_for_page(site_rulesets())}
    script = Path(__file__).with_name("elements_mirror.js")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(request).encode()))


def assert_elements_shown(tab, board):
    for layer, name in NAMES.items():
        squares = set(squares_in(getattr(board.overlay, layer), board.rules.size))
        assert tab.squares(f"[data-element={name}][aria-label*='{name.title()}.']") == squares


def test_the_page_s_rules_move_as_python_s_do():
    moves = [*reference_moves(), *seeded_moves(150)]
    assert in_page(moves=moves) == [[case["after"], case["lines"], case["points"]] for case in moves]


def test_the_page_opens_the_same_levels_as_python():
    random = Random(1)
    passed = [sorted({*PATH[: random.randrange(450)], *random.sample(PATH, count % 3)}) for count in range(60)]
    found = [(each["open"], each.get("next")) for each in in_page(passed=[[], *passed, sorted(PATH)])]
    assert found == [(open_levels(each), next_new_level(each)) for each in [[], *passed, PATH]]


def test_the_page_reads_and_writes_the_links_that_python_prints(blockfit):
    levels = shipped_levels()[::7]
    read = in_page(links=[level.link for level in levels])
    assert [replay(found["record"]).setup for found in read] == [replace(level, number=1) for level in levels]
    assert in_page(links=[found["again"] for found in read]) == read
    puzzles = blockfit("puzzles", "--count", 5, "--json").json
    assert in_page(links=[each["link"] for each in puzzles]) == [
        {"board": each["board"], "tray": each["tray"]} for each in puzzles
    ]
    assert in_page(links=[levels[0].link[:-9] + levels[0].link[-8:]]) == [None]


def test_a_stored_level_link_opens():
    (found,) = in_page(links=[(DATA / "formats/level-link-2.txt").read_text().strip()])
    assert replay(found["record"]).setup == replace(shipped_level(450), number=1)


@pytest.mark.parametrize(
    ("number", "way"),
    [(426, "keys"), (401, "finger_drag")]
    + [
        pytest.param(first + place, "tap", marks=pytest.mark.sweep)
        for first in range(301, 450, 25)
        for place in (3, 24)
    ],
)
def test_elements_are_shown_and_previewed_through_a_level(phone, number, way):
    game = Game.start(shipped_level(number))
    tab = resume_level(phone.store(solved_up_to(449)), game)
    for move in game.setup.moves:
        assert_elements_shown(tab, game.board)
        tab.play(game, move, way)
    expect(tab.page.locator("[data-outcome]")).to_have_attribute("data-stars", "3")


def test_a_solved_level_is_sent_with_its_count_and_unlocks_nothing(phone, device):
    won = answered_level(351)
    finish_level(phone.store(solved_up_to(450)), won)
    phone.button("Share").tap()
    message = phone.page.get_by_role("textbox").input_value()
    assert message.startswith(f"I solved this level in {won.pieces} pieces.")
    friend, game = device().go(message.partition("#/")[2]), Game.start(won.setup)
    friend.sees(f"Can you beat {won.pieces} pieces?")
    friend.play(game, won.moves[0])
    friend.reload()
    friend.slot(1).wait_for()
    assert friend.state() == state_of(game)
    for move in won.moves[1:]:
        friend.play(game, move)
    expect(friend.page.locator("[data-to-beat]")).to_have_text(f"Your friend used {won.pieces} pieces.")
    assert friend.axe_violations() == [] and not any(key.startswith("journey") for key in friend.stored())


def test_a_failed_try_shows_its_last_chance_and_starting_over_is_one_tap(phone):
    lost = failed_level(390)
    finish_level(phone.store(solved_up_to(389)), lost)
    phone.button("Where it went wrong").tap()
    tray = int(phone.page.locator("[data-last-chance]").get_attribute("data-last-chance"))
    for number in range(tray, len(list(lost.turns())) + 1):
        game = cut(lost, 3 * (number - 1))
        while not game.is_over and (move := next_move(lost.setup, game)):
            game.play(move)
        assert game.is_won == (number == tray)
    resume_level(phone, cut(lost, 2)).button("Start over").tap()
    phone.sees("Piece 1 of")
    assert phone.state() == state_of(cut(lost, 0))


def test_both_tabs_show_the_same_ending(desktop, device):
    won = answered_level(3)
    other = device(url=desktop.url, beside=resume_level(desktop.store(solved_up_to(2)), cut(won, -1))).go("journey/3")
    other.page.locator("[data-flair]").wait_for()
    desktop.play(cut(won, -1), won.moves[-1], "keys")
    other.sees("3 of 25 solved")
    expect(other.button("Next level")).to_be_visible()


def test_a_chapter_says_what_it_changes_and_the_goal_outlasts_a_combo(phone):
    phone.store(solved_up_to(300) | {"settings": {"taught": True}}).go("journey/151").sees(
        "the board is 9×9, with no boxes"
    )
    phone.go("journey/226").sees("counts as a line")
    won = answered_level(258)
    resume_level(phone, next(game for count in range(won.pieces) if (game := cut(won, count)).board.combo))
    phone.sees("Clear again for ×2")
    phone.sees("Clear 3 lines at once")


def test_all_levels_goes_back_and_next_level_skips_what_is_solved(desktop):
    stars = [3] * 4 + [0] + [3] * 3 + [0] * 17
    tab = desktop.store({"journey:1": {"stars": stars, "failures": [0] * 4 + [3] + [0] * 20}}).go()
    tab.page.get_by_role("link", name="The chick, 7 of 25 solved").click(position={"x": 5, "y": 5})
    for number, way in ((1, "All levels"), (2, "All levels"), (5, "Next level")):
        tab.page.get_by_role("link", name=f"The chick {number},").click()
        game = Game.start(shipped_level(number))
        tab.page.locator("[data-flair]").wait_for()
        for move in game.setup.moves:
            tab.play(game, move, "keys")
        tab.button(way).click()
    expect(tab.page.locator("h1")).to_have_text("The chick 9")
    tab.page.go_back()
    tab.link("Back").click()
    tab.sees("Daily challenge")


def test_home_shows_an_empty_picture_at_first_and_an_ending_at_the_last_star(desktop):
    desktop.go().page.locator(".mosaic").wait_for()
    assert desktop.page.locator(".mosaic .tile:not(.missing)").count() == 0
    desktop.store({f"journey:{n}": {"stars": [3] * 25, "failures": [0] * 25} for n in range(1, 19)})
    desktop.go().sees("Every star is yours!")


def test_a_chapter_that_cannot_be_fetched_says_so(desktop):
    desktop.page.route("**/journey/5.json", lambda route: route.abort())
    desktop.store(solved_up_to(120)).go("journey/105").sees("not on this device yet")
    desktop.page.unroute("**/journey/5.json")
    desktop.button("Try again").click()
    desktop.sees("Piece 1 of")
