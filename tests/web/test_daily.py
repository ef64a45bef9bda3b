import re

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, medal_scores
from tests.support.browser import PHONE, finish, state_of
from tests.support.chromium import HOME_HOST
from tests.support.games import cut, finished_daily, played, tidy

pytestmark = pytest.mark.usefixtures("without_coach")


def test_the_best_counts_an_abandoned_try(desktop):
    first = desktop.at("2027-01-31T12:00Z").go("daily").play_out(Game.daily("2027-01-31"), moves=3)
    desktop.button("Pause").click()
    desktop.button("Start over").click()
    desktop.answer("Start over")
    desktop.play_out(Game.daily("2027-01-31"), moves=1)
    assert desktop.best() == first.score


@pytest.mark.sweep
def test_a_try_across_midnight_counts_for_its_own_date(desktop):
    game = cut(played(Game.daily("2027-01-31")), -2)
    desktop.at("2027-01-31T23:58Z").resume(game, onTime=True).go("daily").play_out(game, moves=1)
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
    expect(desktop.slot(0)).to_have_attribute("data-piece", Game.daily("2027-02-01").tray[0].text)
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
    tab = device(timezone_id="America/New_York").at(start).store({f"best:daily/{start[:10]}": {"score": 9}}).go()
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


@pytest.mark.sweep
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


def test_a_result_is_copied_without_spoilers_and_with_its_link(device):
    tab = device(permissions=["clipboard-read", "clipboard-write"]).at("2027-01-31T12:00Z")
    game = played(Game.daily("2027-01-31"))
    finish(tab, game, onTime=True).button("Share").click()
    tab.answer("Copy")
    tab.sees("Copied")
    title, facts, marks, _, link = tab.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, facts) == (
        "Block Fit daily, 31 January 2027",
        f"{game.score} points · {game.pieces}/30 pieces · first try",
    )
    assert re.fullmatch(rf"{tab.url}#/result/\w+", link)
    whole = game.pieces // 3
    assert set(marks[:whole]) <= set("⬜🟦🟩🟨🟪") and marks[whole:] == "🟥" + "⬛" * (9 - whole)


def test_all_but_offline_play_works_on_plain_http(device, server):
    url = f"http://{HOME_HOST}:{server.port}/"
    tab = device(PHONE, url, service_workers="allow").at("2027-01-31T12:00Z").go("daily")
    missing = "[navigator.clipboard, navigator.share, navigator.serviceWorker, crypto.subtle, crypto.randomUUID]"
    assert tab.page.evaluate(missing) == [None] * 5
    finish(tab, played(Game.daily("2027-01-31"))).button("Share").tap()
    tab.answer("Copy")
    tab.sees("Copied")
    selected = tab.page.get_by_role("textbox", name="Share your result").evaluate(
        "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected.startswith("Block Fit daily") and f"\n{url}#/result/" in selected


@pytest.mark.parametrize(("medal", "mark", "target"), [("bronze", "🥉", "silver"), ("gold", "🥇", None)])
def test_a_medal_shows_on_the_result_on_home_in_the_calendar_in_statistics_and_in_the_share_text(
    phone, medal, mark, target
):
    game = finished_daily(medal)
    finish(phone.at(f"{game.seed}T12:00Z"), game, onTime=True).sees(f"{medal.title()} medal")
    phone.sees("Daily complete")
    goal = medal_scores(game.seed).silver
    expect(phone.page.locator(".over .next")).to_have_text(
        [f"{goal - game.score} more points win silver."] * bool(target)
    )
    assert phone.axe_violations() == []
    phone.page.locator(".over .primary", has_text="Share").tap()
    lines = phone.page.locator("textarea").input_value().split("\n")
    cleared = [cut(game, 3 * tray + 3).lines - cut(game, 3 * tray).lines for tray in range(10)]
    assert lines[1:3] == [
        f"{mark} {medal.title()} · {game.score} points · first try",
        "".join("⬜🟦🟩🟨🟪"[min(n, 4)] for n in cleared),
    ]
    for address in ("", "calendar"):
        expect(phone.go(address).page.locator("[data-medal]")).to_have_attribute("data-medal", medal)
    expect(phone.go("stats").page.locator(".medals li", has_text=medal.title())).to_contain_text("1")


def test_bronze_stays_when_a_higher_try_does_not_finish_and_the_next_target_is_in_view(phone):
    game = finished_daily("bronze")
    phone.at(f"{game.seed}T12:00Z").go("daily").sees("Finish for bronze")
    phone.store({f"best:daily/{game.seed}": {"score": game.score + 1}})
    finish(phone, game).button("Try again").tap()
    phone.sees(f"Silver at {medal_scores(game.seed).silver}")
    expect(phone.go().page.locator("[data-medal]")).to_have_attribute("data-medal", "bronze")


@pytest.mark.sweep
def test_a_retry_shows_only_the_trays_that_this_player_has_seen(phone):
    known = phone.at("2027-01-31T12:00Z").go("daily").page.get_by_role("group", name="Trays that you have seen")
    first = phone.play_out(Game.daily("2027-01-31"), "tap", tidy, 7)
    expect(known).to_be_hidden()
    phone.button("Pause").tap()
    phone.button("Start over").tap()
    phone.answer("Start over")
    names = ["; ".join(piece.name for piece in tray) for tray in first.record().trays]
    for reload in (False, True):
        phone.reload() if reload else None
        expect(known.get_by_role("img")).to_have_count(2)
        expect(known.get_by_role("img").last).to_have_accessible_name(f"Tray 3: {names[2]}")
    assert phone.axe_violations() == []
    board = phone.box(".board")
    phone.play_out(Game.daily("2027-01-31"), "tap", tidy, 9)
    expect(known.get_by_role("img")).to_have_count(0)
    assert phone.box(".board") == board


def test_a_date_that_is_first_played_after_its_midnight_counts_for_the_streak_alone(desktop):
    desktop.at("2027-01-31T23:58Z").go("daily/2027-01-31").page.clock.fast_forward("03:00")
    expect(desktop.page.locator("h1")).to_have_text("Daily, 31 January")
    desktop.play_out(Game.daily("2027-01-31"), moves=1)
    expect(desktop.page.get_by_text("still counts").or_(desktop.page.get_by_text("Best today"))).to_have_count(0)
    # It is not ranked, but it was begun while the date was live.
    assert desktop.streak() == 1


def test_statistics_show_the_longest_streak_the_trend_and_avoidable_endings(phone):
    days = {f"best:daily/2027-01-{day:02}": {"score": 100, "onTime": day != 5} for day in (1, 2, 3, 4, 5, 6, 30, 31)}
    recent = [[at, score] for at, score in enumerate([100, 110, 120, 200, 210, 220])] + [[9, 999, 1]]
    tally = {
        "games": 7,
        "assisted": 1,
        "total": 960,
        "lines": 9,
        "biggest": 2,
        "recent": recent,
        "lost": 4,
        "avoidable": 3,
    }
    phone.at("2027-01-31T12:00Z").store(days | {"stats:daily/x": tally}).go("stats")
    for words in (
        "last 3 games average 210, up from 110",
        "Avoidable endings: 75%",
        "Hollow bars are games with a hint",
    ):
        phone.sees(words)
    expect(phone.page.locator("dd")).to_contain_text(["2 days", "4 days", "8", "8", "100", "160"])
    assert phone.axe_violations() == []
