"""Flow in the page: its dealer, its stages, its sign and its trophies."""

import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.game.dealing import can_empty
from tests.support.browser import CONTROLLED, PHONE, finish, state_of
from tests.support.games import cut, played, snug
from tests.support.links import deal_address


def game_with_a_sweep():
    """And the number of the move that empties its board."""
    for game in (played(Game("flow-8", seed), snug, 15) for seed in count()):
        for number in range(game.pieces):
            if not cut(game, number + 1).board.bits:
                return game, number
    return None


def test_the_sign_shows_while_the_board_can_be_emptied_and_that_begins_a_stage(phone):
    whole, number = game_with_a_sweep()
    game = Game("flow-8", whole.seed)
    phone.resume(game)
    sign, stage = phone.page.locator(".notice-below"), phone.page.locator("[data-stage]")
    for move in whole.moves[: number + 1]:
        expect(stage).to_have_text("Stage 1 · Dawn")
        phone.play(game, move, "tap")
        expect(sign).to_be_visible(visible=can_empty(game.board, game.tray))
    expect(phone.page.locator("[data-moment=empty]")).to_contain_text("Stage 2 · Meadow")
    expect(phone.page.locator("#announcer")).to_contain_text("Board cleared! Stage 2")
    phone.reload()
    expect(stage).to_have_attribute("data-stage", "2")
    assert phone.axe_violations() == []
    phone.button("Pause").tap()
    phone.button("New game").tap()
    phone.answer("New game")
    expect(stage).to_have_attribute("data-stage", "1")


def test_the_ending_names_the_stage_and_the_furthest_is_kept(phone):
    games = sorted((played(Game("flow-8", seed), snug) for seed in range(6)), key=lambda game: game.stage)
    short, long = games[0], games[-1]
    assert short.stage < long.stage >= 5
    finish(phone, long).sees("You have never been further.")
    expect(phone.page.locator(".headline")).to_contain_text(f"Stage {long.stage} ·")
    finish(phone, short).sees(f"Your furthest is stage {long.stage}.")
    feats = json.loads(phone.stored()["feats:"])
    assert feats["stage"] == long.stage and feats["combo"] > 3
    phone.button("This deal").tap()
    phone.sees("and the board, and never from your score")
    phone.answer("Close")
    phone.link("Review").tap()
    expect(phone.page.locator("h1")).to_have_text("Review")


def test_a_shared_game_opens_on_a_new_device_with_the_same_start(phone):
    game = played(Game("flow-8", "shared1"), snug, 60)
    phone.go(deal_address(game, "Ann")).sees(f"Ann scored {game.score:,}")
    phone.sees("Flow, from the same start.")
    phone.button("Beat Ann").tap()
    phone.slot(0).wait_for()
    assert phone.state() == state_of(Game("flow-8", "shared1"))


def test_flow_and_every_look_work_offline_after_one_visit_to_home(device):
    tab = device(PHONE, service_workers="allow").go()
    tab.page.evaluate(CONTROLLED)
    tab.page.context.set_offline(True)
    game = Game("flow-8", "a")
    tab.store({"settings": {"look": "glass"}}).resume(game).play_out(game, "tap", snug, 4)
    tab.page.wait_for_function("getComputedStyle(document.body).getPropertyValue('--voice').includes('880')")


def test_without_the_dealer_flow_says_why_and_its_save_is_unharmed(phone):
    game = played(Game("flow-8", "a"), snug, 5)
    phone.page.route("**/dealer.wasm", lambda route: route.abort())
    phone.resume(game).sees("Flow could not be loaded. Check the connection")
    phone.go(deal_address(game, "Ann")).sees("Flow could not be loaded. Check the connection")
    phone.go().sees(f"Continue · {game.score}")
    phone.go("flow-8").page.unroute("**/dealer.wasm")
    phone.button("Try again").tap()
    phone.slot(0).wait_for()
    phone.play_out(game, "tap", snug, 2)


@pytest.mark.usefixtures("without_coach")
def test_a_browser_without_webassembly_is_told(phone):
    phone.go("flow-8").sees("This browser cannot run the dealer of Flow.")


def test_home_leads_a_newcomer_to_the_first_level_and_everyone_else_to_the_daily(phone):
    def cards():
        phone.go().page.locator(".mosaic").wait_for()
        return phone.page.get_by_role("region").evaluate_all("cards => cards.map(card => card.ariaLabel)")

    games = ["Flow", "Free play", "Block Puzzle", "Puzzles"]
    assert cards() == ["Journey", "Daily challenge", *games]
    phone.store({"best:combo-8": {"score": 5}})
    assert cards() == ["Daily challenge", "Journey", *games]


def test_the_other_boards_are_under_block_puzzle_and_the_focus_returns_to_its_card(desktop):
    card = desktop.store({"best:combo-8": {"score": 8310}}).go().page.get_by_role("button", name="Block Puzzle")
    card.click()
    choices = desktop.page.get_by_role("dialog").locator("label")
    expect(choices).to_have_text([re.compile(name) for name in ("10×10", "9×9", "Classic", "Boxes", "Combo.*8,310")])
    choices.last.click()
    desktop.keys.press("Escape")
    expect(card).to_contain_text("Combo · Best 8,310")
    expect(card).to_be_focused()
