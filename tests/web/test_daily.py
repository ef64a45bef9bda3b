import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import PHONE, state_of
from tests.support.chromium import HOME_HOST
from tests.support.games import cut, played


def test_the_best_counts_an_abandoned_try(desktop):
    first = desktop.at("2027-01-31T12:00Z").go("daily").play_out(Game.daily("2027-01-31"), moves=3)
    desktop.button("Pause").click()
    desktop.button("Start over").click()
    desktop.answer("Start over")
    desktop.play_out(Game.daily("2027-01-31"), moves=1)
    assert desktop.best() == first.score


def test_a_try_across_midnight_counts_for_its_own_date(desktop):
    game = desktop.at("2027-01-31T23:58Z").go("daily").play_out(Game.daily("2027-01-31"), moves=2)
    desktop.page.clock.fast_forward("03:00")
    desktop.sees("A new daily is ready")
    desktop.reload()
    desktop.play_out(game)
    assert desktop.best() == game.score
    desktop.button("Today's daily").click()
    assert (desktop.state(), desktop.best()) == (state_of(Game.daily("2027-02-01")), 0)
    desktop.go().sees("1-day streak")


def test_an_untouched_daily_moves_on_at_midnight(desktop):
    desktop.at("2027-01-31T23:58Z").go("daily").page.clock.fast_forward("03:00")
    assert desktop.state() == state_of(Game.daily("2027-02-01"))


@pytest.mark.parametrize(
    ("start", "hours", "today", "tomorrow"),
    [
        ("2027-03-14T00:00:01-05:00", 23, "14 March", "15 March"),
        ("2027-11-07T00:00:01-04:00", 25, "7 November", "8 November"),
        ("2026-12-31T00:00:01-05:00", 24, "31 December", "1 January"),
        ("2028-02-28T00:00:01-05:00", 24, "28 February", "29 February"),
        ("2028-02-29T00:00:01-05:00", 24, "29 February", "1 March"),
    ],
)
def test_the_date_moves_on_by_one_and_the_countdown_is_right(device, start, hours, today, tomorrow):
    tab = device(timezone_id="America/New_York").at(start).go()
    tab.sees(f"Next in {hours} h 0 min")
    tab.page.clock.fast_forward(f"{hours - 1}:58:00")
    tab.sees("Next in 2 min")
    expect(tab.page.get_by_text(today, exact=True)).to_be_visible()
    tab.page.clock.fast_forward("02:00")
    expect(tab.page.get_by_text(tomorrow, exact=True)).to_be_visible()


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_a_dated_link_deals_the_same_everywhere(device, zone):
    tab = device(timezone_id=zone).at("2027-01-30T12:00Z").go("daily/2027-01-31")
    assert tab.play_out(Game.daily("2027-01-31"), moves=4).pieces == 4


def test_no_date_opens_before_it_is_live_and_a_live_one_keeps_its_secrets(desktop):
    desktop.at("2027-01-30T09:58Z").go("daily/2027-01-31").sees("has not begun yet")
    desktop.go("daily/2027-02-30").sees("not a date")
    game = next(g for day in range(10, 29) if (g := played(Game.daily(f"2027-02-{day}"))).rescue())
    desktop.page.clock.set_system_time(f"{game.seed}T12:00Z")
    desktop.resume(cut(game, 2))
    expect(desktop.button("Hint")).to_have_count(0)
    desktop.resume(game).sees("could have fitted")
    expect(desktop.button("Show how")).to_have_count(0)
    desktop.page.clock.fast_forward(48 * 3_600_000)
    expect(desktop.button("Show how")).to_be_visible()


def test_streaks_and_a_past_day_that_does_not_count(desktop):
    desktop.at("2027-01-30T12:00Z")
    for date, streak in [("2027-01-30", 1), ("2027-01-31", 2), ("2027-02-01", 3), ("2027-02-03", 1)]:
        desktop.page.clock.set_system_time(f"{date}T12:00Z")
        desktop.go("daily").play_out(Game.daily(date), moves=1)
        desktop.go().sees(f"{streak}-day streak")
    desktop.link("Calendar").click()
    expect(desktop.page.get_by_role("link", name="4 February")).to_have_count(0)
    desktop.link("2 February, not played").click()
    desktop.slot(0).wait_for()
    late = desktop.play_out(Game.daily("2027-02-02"), moves=1)
    desktop.go("calendar").sees("1-day streak")
    expect(desktop.link(f"2 February, best {late.score}, played later")).to_be_visible()
    desktop.button("Previous month").click()
    expect(desktop.page.locator("[data-played=on-time]")).to_have_count(2)


def test_a_result_is_copied_without_spoilers_and_on_loopback_without_a_link(device):
    tab = device(permissions=["clipboard-read", "clipboard-write"]).at("2027-01-31T12:00Z")
    game = played(Game.daily("2027-01-31"))
    tab.resume(game).button("Share").click()
    tab.answer("Copy")
    tab.sees("Copied")
    title, facts, marks = tab.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, facts) == ("Block Fit daily, 31 January 2027", f"{game.score} points · {game.pieces}/30 pieces")
    assert len(marks.split()) == 10 and set(marks.split()) <= set("▁▃▅▇·")


def test_all_but_offline_play_works_on_plain_http(device, server):
    url = f"http://{HOME_HOST}:{server.port}/"
    tab = device(PHONE, url, service_workers="allow").at("2027-01-31T12:00Z").go("daily")
    missing = "[navigator.clipboard, navigator.share, navigator.serviceWorker, crypto.subtle, crypto.randomUUID]"
    assert tab.page.evaluate(missing) == [None] * 5
    tab.play_out(Game.daily("2027-01-31"), "tap")
    tab.button("Share").tap()
    tab.answer("Copy")
    tab.sees("The text is selected")
    selected = tab.page.get_by_role("textbox").evaluate(
        "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected.startswith("Block Fit daily") and selected.endswith(f"{url}#/daily/2027-01-31")
