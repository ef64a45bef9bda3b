"""Comparing dailies by link, with no server."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import httpx
import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from blockfit.web import export_site
from tests.support.browser import PHONE, download, finish, import_backup, sized
from tests.support.games import DATA
from tests.support.group_pages import create, join, link_from, rows_of
from tests.support.groups import Member, day
from tests.support.links import daily_try, packed, paste, result_link, result_query, table_rows
from tests.support.servers import static_host

DATE, NOON = "2026-12-20", "2026-12-20T12:00Z"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    export_site(folder / "family")
    with static_host(folder) as url:
        yield f"{url}family/"


@pytest.fixture
def tab(device, site):
    return device(PHONE, site).at(NOON)


def share_text(tab, button="Share mine"):
    tab.button(button).click()
    text = tab.page.get_by_role("textbox", name="Share your result").input_value()
    tab.answer("Close")
    return text


@pytest.mark.sweep
def test_three_devices_in_three_time_zones_end_a_week_with_the_same_tables(device, site):
    zones = {"<b>Mum</b>": "Pacific/Auckland", "مريم": "Europe/London", "Kid 😀": "America/Los_Angeles"}
    tabs = {name: device(PHONE, site, timezone_id=zone).at(NOON) for name, zone in zones.items()}
    for name, tab in tabs.items():
        tab.store({"player": {"name": name}, "settings": {"taught": True}})
    chat, days = [], []
    for number in range(7):
        date, scores = f"2026-12-{21 + number}", {}
        for seat, (name, tab) in enumerate(tabs.items()):
            tab.page.clock.set_system_time(
                datetime.fromisoformat(f"{date}T20:00").replace(tzinfo=ZoneInfo(zones[name]))
            )
            moves = 1 + (number * (seat + 1)) % 3
            scores[name] = tab.go("daily").play_out(Game.daily(date), "keys", moves=moves).score
            if number == 3 and chat:
                tab.go(chat[-1].split("#/")[1])
            chat.append(share_text(tab.go("table")))
        days.append(scores)
    week = {name: sum(scores[name] for scores in days) for name in zones}
    wins = {name: sum(scores[name] == max(scores.values()) for scores in days) for name in zones}
    assert len(set(week.values())) > 1 and any(len(set(scores.values())) < 3 for scores in days)
    for tab in tabs.values():
        paste(tab, "\nWell done!\n".join(chat))
        tab.sees("new results")
        for view, scores in {"Day": days[-1], "Week": week, "All time": wins}.items():
            expect(table_rows(tab, view)).to_have_text(rows_of(scores))


@pytest.mark.sweep
def test_a_link_shows_its_table_offers_to_play_and_gives_a_standing(tab):
    theirs = daily_try(DATE)
    tab.page.goto(f"{tab.url}?utm_source=chat#/result?{result_query(theirs, 'gran01', 'Gran')}&fbclid=x).")
    tab.link("See the scores").tap()
    expect(table_rows(tab)).to_have_text([f"1 Gran {theirs.score}"])
    assert tab.page.url.endswith(f"#/table/{DATE}") and tab.axe_violations() == []
    tab.people()
    tab.sees("not who played it")
    expect(tab.button("Watch Gran")).to_have_count(0)
    tab.go().sees(f"Play · beat Gran's {theirs.score}")
    expect(tab.page.get_by_text("Gran")).to_have_count(1)
    tab.go(f"table/{DATE}").link("Play today's daily").tap()
    own = tab.play_out(Game.daily(DATE), "tap")
    standing = f"2nd of 2 · {theirs.score - own.score} behind Gran"
    tab.sees(standing)
    tab.page.get_by_role("link", name=standing).tap()
    expect(table_rows(tab).first.get_by_role("img", name="Leader")).to_be_visible()
    expect(table_rows(tab).first.get_by_role("img", name="Bronze")).to_have_count(int(theirs.is_complete))
    tab.go().sees(standing)
    tab.page.clock.set_system_time(datetime.fromisoformat("2026-12-23T12:00Z"))
    tab.go(f"table/{DATE}").button("Watch Gran").tap()
    tab.page.get_by_role("slider").press("End")
    tab.sees(f"Score {theirs.score}.")


def test_repeats_lower_results_new_names_and_namesakes(tab):
    low, high, other = (daily_try(DATE, moves) for moves in (2, 9, 5))
    first = result_link(high, "aaaaaa", "Sam")
    links = [first, first, result_link(low, "aaaaaa", "Old name"), result_link(other, "bbbbbb", "sam")]
    paste(tab, " ".join([*links, result_link(daily_try(DATE), "cccccc", "Cy", assisted=1)]))
    hinted = f"– Cy assisted {daily_try(DATE).score}"
    expect(table_rows(tab)).to_have_text([f"1 Sam {high.score}", f"2 sam 2 {other.score}", hinted])
    paste(tab, f"{result_link(high, 'aaaaaa', 'Samuel')}\n{first}")
    tab.sees("Nothing new")
    expect(table_rows(tab)).to_have_text([f"1 Samuel {high.score}", f"2 sam {other.score}", hinted])
    expect(table_rows(tab, "Week")).to_have_count(2)


def test_a_bad_link_is_refused_with_its_cause_and_changes_nothing(tab):
    game = daily_try(DATE)
    before = tab.go().stored()
    for cause, query in {
        "newer release": result_query(game, "aaaaaa", "A", v=3),
        "not begun": result_query(daily_try("2026-12-23"), "aaaaaa", "A"),
        "Move 2 is not allowed": result_query(game, "aaaaaa", "A", moves=packed([(0, 0, 0)] * 2)),
        "date is not valid": result_query(game, "aaaaaa", "A", date="2026-02-30"),
        "cut short": result_query(game, "aaaaaa", "A", n=30, moves="AA"),
        "damaged": result_query(game, "a", "A"),
    }.items():
        tab.go(f"result?{query}").sees(cause)
    paste(tab, "See you on Sunday")
    tab.sees("no result link")
    assert tab.stored() == before


@pytest.mark.sweep
def test_people_are_renamed_merged_and_removed_and_travel_in_a_backup(tab, device, site):
    games = [daily_try(DATE, moves) for moves in (9, 5, 2)]
    paste(tab, "\n".join(result_link(game, name * 6, name) for game, name in zip(games, "ABC", strict=True)))

    def press(name, action):
        table_rows(tab.go("table")).get_by_role("link", name=name, exact=True).tap()
        tab.button(action).tap()

    press("B", "Rename")
    tab.page.get_by_role("textbox").fill("Gran")
    tab.keys.press("Enter")
    press("A", "Merge")
    tab.answer("Gran")
    expect(tab.page.locator("h1")).to_have_text("Gran")
    expect(table_rows(tab.go("table"))).to_have_text(rows_of({"Gran": games[0].score, "C": games[2].score}))
    assert tab.axe_violations() == []
    press("C", "Remove")
    tab.answer("Remove")
    expect(table_rows(tab)).to_have_text(rows_of({"Gran": games[0].score}))
    other = device(sized(320, 568), site).at(NOON)
    import_backup(other, download(tab.go("backup"), "Export everything"))
    other.sees("Imported")
    expect(table_rows(other.go("table"))).to_have_text(rows_of({"Gran": games[0].score}))
    assert other.overflowing() == []


@pytest.mark.sweep
def test_a_try_on_a_later_day_is_shown_and_leaves_the_day_s_own_best_ranked(tab, device, site):
    on_time = tab.go("daily").play_out(Game.daily(DATE), "keys", moves=2)
    tab.page.clock.set_system_time(datetime.fromisoformat("2026-12-21T08:00Z"))
    later = daily_try(DATE)
    finish(tab, later).button("Share").tap()
    tab.page.get_by_label("Your name").fill("Ann")
    text = tab.page.get_by_role("textbox", name="Share your result").input_value()
    expect(table_rows(tab.go(f"table/{DATE}"))).to_have_text([f"1 Ann {later.score} later {on_time.score}"])
    other = device(PHONE, site).at("2026-12-21T08:00Z")
    paste(other, text)
    expect(table_rows(other)).to_have_text([f"1 Ann {on_time.score}"])
    finish(tab, daily_try("2026-12-19")).button("Share").tap()
    text = tab.page.get_by_role("textbox", name="Share your result").input_value()
    assert "played later" in text
    paste(other, text)
    expect(table_rows(other)).to_have_text([f"– Ann played later {daily_try('2026-12-19').score}"])


def test_the_first_stored_results_open_whole(tab):
    tab.store_texts(json.loads((DATA / "formats" / "shared-results-1.json").read_bytes()))
    expect(table_rows(tab.go("table"))).to_have_text(rows_of({"Gran": daily_try(DATE, 9).score}))


@pytest.mark.sweep
def test_a_member_who_also_sends_links_is_one_person(at_home):
    mum, kid = at_home(), at_home()
    create(mum, "Home", "Mum")
    join(kid, link_from(mum, "Invite"), "Kid")
    kid.in_group()
    scores = {"Kid": kid.go("daily").play_out(Game.daily(day()), "tap", moves=2).score}
    expect(table_rows(kid.go("table"))).to_have_text(rows_of(scores))
    far = daily_try(day(), 12)
    paste(mum, f"{share_text(kid)}\n{result_link(far, 'gran01', 'Gran')}")
    scores["Gran"] = far.score
    for view, expected in {"Day": scores, "Week": scores, "All time": {"Gran": 1, "Kid": 0, "Mum": 0}}.items():
        expect(table_rows(mum, view)).to_have_text(rows_of(expected))
    mum.people().button("Invite").tap()
    mum.sees("People elsewhere")


def test_members_refresh_and_a_server_that_hangs_is_reported(desktop, server):
    ann = Member.create(httpx.Client(base_url=server.url))
    desktop.page.clock.install()
    join(desktop, f"{server.url}#/join?invite={ann.invite}", "Ben")
    desktop.people()
    ann.bring("Newcomer")
    desktop.page.clock.fast_forward(60_000)
    desktop.sees("Newcomer")
    desktop.page.route("**/api/**", lambda route: None)
    desktop.go("table").sees("Loading the group")
    desktop.page.clock.fast_forward(9000)
    desktop.sees("cannot be reached")


def test_joining_again_after_a_lost_answer_makes_one_member(desktop, server):
    ann = Member.create(httpx.Client(base_url=server.url))
    desktop.page.route("**/api/members", lambda route: (route.fetch(), route.abort()), times=1)
    link = f"{server.url}#/join?invite={ann.invite}"
    join(desktop, link, "Ben")
    desktop.sees("cannot be reached")
    desktop.reload()
    join(desktop, link, "Ben")
    desktop.in_group()
    assert [member["name"] for member in ann.call("GET", "me").json()["members"]] == ["Ann", "Ben"]


def test_a_result_that_waited_for_the_host_still_ranks(desktop, server):
    ann, date = Member.create(httpx.Client(base_url=server.url)), day(-3)
    join(desktop.at(f"{date}T20:00Z"), f"{server.url}#/join?invite={ann.invite}", "Ben")
    desktop.in_group()
    score = desktop.go("daily").play_out(Game.daily(date), moves=2).score
    expect(table_rows(desktop.go("table"))).to_have_text([f"1 Ben sent later {score}"])
    assert ann.table(date) == [("Ben", score, 1)]
