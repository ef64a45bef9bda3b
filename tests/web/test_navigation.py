"""Back returns to where the player came from."""

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import sized, state_of
from tests.support.games import lost_game, played, tidy


def follow(tab, link, heading):
    """Returns how far the screen that was left had been scrolled."""
    link.scroll_into_view_if_needed()
    scrolled = tab.page.evaluate("scrollY")
    link.click()
    expect(tab.page.locator("h1")).to_have_text(heading)
    return scrolled


def go_back(tab, way, heading, scrolled=0):
    tab.link("Back").click() if way == "arrow" else tab.page.go_back()
    expect(tab.page.locator("h1")).to_have_text(heading)
    tab.page.wait_for_function("(y) => Math.abs(scrollY - y) < 1", arg=scrolled)


@pytest.mark.parametrize("way", ["arrow", pytest.param("browser", marks=pytest.mark.sweep)])
@pytest.mark.sweep
def test_back_retraces_statistics_a_review_and_practice(device, way):
    phone = device(sized(320, 568))
    record = lost_game("block-puzzle-10").record().to_dict()
    phone.store({f"kept:{1700000000000 + n}-x": {"record": record} for n in range(20)}).go("stats/block-puzzle-10")
    in_list = follow(phone, phone.link("Review").last, "Review")
    in_review = follow(phone, phone.link("Try it again").last, "Practice")
    assert min(in_list, in_review) > 100
    phone.reload()
    go_back(phone, way, "Review", in_review)
    go_back(phone, way, "Statistics", in_list)


@pytest.mark.sweep
def test_back_retraces_settings_and_help_from_wherever_they_were_opened(phone):
    game = played(Game(seed="a"), tidy, 2)
    in_more = follow(phone, phone.go("more").page.get_by_role("link", name="Settings"), "Settings")
    go_back(phone, "arrow", "More", in_more)
    phone.resume(game).button("Pause").tap()
    follow(phone, phone.link("Help"), "Help")
    in_help = follow(phone, phone.link("Questions"), "Questions")
    in_questions = follow(phone, phone.link("A backup"), "Backup")
    for heading, scrolled in [("Questions", in_questions), ("Help", in_help), ("Free play", 0)]:
        go_back(phone, "arrow", heading, scrolled)
    assert phone.state() == state_of(game)


def test_from_a_link_back_leads_up_and_a_double_tap_never_leaves_the_game(phone):
    phone.go("help/tips")
    for heading in ("Help", "Block Fit"):
        go_back(phone, "arrow", heading)
    follow(phone, phone.link("Calendar"), "Calendar")
    phone.link("Back").evaluate("(arrow) => { arrow.click(); arrow.click(); }")
    expect(phone.page.locator("h1")).to_have_text("Block Fit")
    follow(phone, phone.link("More"), "More")


def test_four_tabs_hold_the_main_screens_and_no_other(phone):
    tabs = phone.go().page.locator(".tabs a")
    expect(tabs).to_have_text(["Play", "Family", "Trophies", "More"])
    for index, address in [(1, "table"), (2, "trophies"), (3, "more"), (0, "")]:
        tabs.nth(index).tap()
        expect(phone.page.locator(".tabs [aria-current]")).to_have_attribute("href", f"#/{address}")
        expect(phone.link("Back")).to_have_count(0)
    for address in ("daily", "settings"):
        expect(phone.go(address).page.locator(".tabs")).to_have_count(0)


def test_an_opened_record_survives_a_reload(desktop):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": lost_game().record().to_json().encode()}
    desktop.go("review").page.get_by_label("Open a record").set_input_files(file)
    desktop.sees("was avoidable")
    desktop.reload()
    desktop.sees("was avoidable")


@pytest.mark.warns("Failed to fetch")
def test_a_screen_that_could_not_be_loaded_can_be_tried_again(phone):
    phone.page.route("**/later.js*", lambda route: route.abort())
    phone.go("stats").sees("could not be loaded")
    phone.page.unroute("**/later.js*")
    phone.button("Try again").tap()
    phone.sees("Games played")
