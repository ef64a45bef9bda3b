"""First tries, and tables that stay true around people who come, go and are mistaken for each other."""

import pytest
from playwright.sync_api import expect

from blockfit.game import Game
from tests.support.browser import PHONE
from tests.support.games import DATA, played, tidy
from tests.support.group_pages import day, join, link_from, member_with_a_score
from tests.support.links import daily_try, paste, result_address, table_rows
from tests.support.servers import Server

DATE = "2027-01-31"


def link(date, sender, name, moves=30, tries=None):
    return f"https://example.org/#/{result_address(daily_try(date, moves), sender, name, tries=tries)}"


def message(tab, button):
    tab.button(button).click()
    text = tab.page.get_by_role("dialog").get_by_role("textbox").last.input_value()
    tab.answer("Close")
    return text


def named(tab, name):
    return tab.store({"player": {"name": name}})


def test_the_table_and_the_message_say_which_try_it_was_and_mark_the_best_first_try(device):
    ann, ben = (named(device().at(f"{DATE}T12:00Z"), name) for name in ("Ann", "Ben"))
    first = ann.go("daily").play_out(Game.daily(DATE), "click")
    ann.button("Try again").click()
    best = ann.play_out(Game.daily(DATE), "click", tidy)
    once = ben.go("daily").play_out(Game.daily(DATE), "click", tidy, moves=20)
    assert first.score < once.score < best.score
    texts = [message(tab.go("table"), "Share mine") for tab in (ann, ben)]
    assert f"try 2, first {first.score}" in texts[0] and "first try" in texts[1]
    for tab, text in ((ann, texts[1]), (ben, texts[0])):
        paste(tab, text)
        rows = table_rows(tab)
        expect(rows).to_have_text([f"1 Ann try 2, first {first.score} {best.score}", f"2 Ben {once.score}"])
        told = rows.evaluate_all("rows => rows.map(({dataset}) => [+dataset.try, +dataset.firstTry])")
        assert told == [[2, first.score], [1, once.score]]
        expect(rows.nth(1).get_by_role("img", name="Best first try")).to_be_visible()
        expect(table_rows(tab, "All time").nth(1).get_by_role("img", name="1 best first try")).to_be_visible()
    assert ann.axe_violations() == []


def test_a_stored_link_of_version_3_opens(device):
    tab = device()
    paste(tab, (DATA / "formats/result-link-3.txt").read_text("utf-8"))
    expect(table_rows(tab)).to_have_attribute("data-try", "12")
    expect(table_rows(tab)).to_have_attribute("data-first-try", "57")


def test_monday_has_the_week_s_result_and_unshared_days_go_in_one_message(device):
    ann = named(device(permissions=["clipboard-write"]).at("2026-12-26T10:00Z"), "Ann")
    mine = ann.go("daily").play_out(Game.daily("2026-12-26"), "click", tidy, moves=3)
    ann.page.clock.set_system_time("2026-12-28T10:00Z")
    theirs = daily_try("2026-12-27")
    ann.reload()
    paste(ann, link("2026-12-27", "benben", "Ben", tries=(5, 2)))
    ann.sees("Not shared yet")
    text = message(ann, "Send them in one message")
    ann.go().sees("Ben won last week")
    result = message(ann.go("table/2026-12-27/week"), "Share the week")
    assert f"Most points: Ben, {theirs.score}\nBest first try: Ann, {mine.score}\nBiggest clear: Ben" in result
    assert text.count("#/result/") == 1 and f"{mine.score} points" in text
    ann.button("Send them in one message").click()
    ann.answer("Copy")
    expect(ann.page.get_by_text("Not shared yet")).to_have_count(0)


def test_a_try_after_the_date_earns_the_ranked_one_no_medal(device):
    stuck, whole = played(Game.daily(day(-1)), tidy, 4), daily_try(day(-1))
    ranked = {"score": stuck.score, "record": stuck.record().to_dict()}
    best = {"score": whole.score, "record": whole.record().to_dict(), "late": True, "ranked": ranked}
    tab = named(device(), "Ann").store({f"best:daily/{day(-1)}": best})
    text = message(tab.go(f"table/{day(-1)}"), "Share mine")
    assert "Bronze" not in text and f"{whole.score} later" in text
    expect(table_rows(tab).locator(".medal")).to_have_count(0)


def test_a_rename_asks_and_a_new_person_gets_neither_games_nor_id(device):
    tab = named(device(), "Ann")
    game = tab.go("daily").play_out(Game.daily(day()), "click", moves=2)
    tab.go("players").button("Rename").click()
    tab.page.get_by_role("textbox").fill("Kid")
    tab.answer("Save")
    tab.answer("No, someone else")
    expect(tab.page.locator("section h2")).to_have_text(["Ann", "Kid"])
    expect(table_rows(tab.go("table"))).to_have_text([f"1 Ann {game.score}"])
    expect(tab.button("Share mine")).to_have_count(0)


def test_this_is_me_can_be_taken_back_and_what_was_played_since_stays(device):
    tab = device()
    paste(tab, link(day(-1), "gran01", "Gran") + " " + link(day(-90), "gran01", "Gran"))
    tab.button("Gran").click()
    tab.answer("Yes, that is me")
    expect(table_rows(tab)).to_have_class(["mine"])
    game = tab.go("daily").play_out(Game.daily(day()), "click", moves=2)
    assert tab.streak() == 2
    tab.go("players").button("Gran is someone else: undo").click()
    expect(tab.page.locator("section h2")).to_have_text(["You"])
    assert tab.streak() == 1
    expect(table_rows(tab.go("table"))).to_have_text([f"1 You {game.score}"])
    expect(table_rows(tab, "All time")).to_have_text(["1 Gran 2", "2 You 1"])


def test_a_member_s_link_waits_for_the_server_and_is_not_offered_as_one_s_own(device):
    ann, ben = device(PHONE), device(PHONE)
    member_with_a_score(ann, "Ann", 0)
    invite = link_from(ann.go("table"), "Invite")
    member_with_a_score(ben, "Ben", 0, invite)
    ann.reload()
    expect(ann.page.locator("li.member")).to_have_count(2)
    ben.page.route("**/api/**", lambda route: route.abort())
    game = ben.play_out(Game.daily(day()), "click", moves=3)
    paste(ann, message(ben.go("table"), "Share mine"))
    expect(table_rows(ann)).to_have_text([f"– Ben waiting for the server {game.score}"])
    expect(ann.page.get_by_text("Is one of these you?")).to_have_count(0)
    table_rows(ben, "All time")
    ben.sees("Reconnect")
    expect(ben.page.locator("[data-table=all] tr")).to_have_count(0)

    ben.page.unroute("**/api/**")
    ann.people().page.get_by_role("group", name="Ben").get_by_role("button", name="Remove").click()
    ann.answer("Remove")
    expect(ann.page.locator("li.member")).to_have_count(1)
    ben.go().reload()
    ben.sees("This device is no longer in Home")
    ann.go("join?invite=" + "0" * 32).sees("invite")
    expect(ann.page.locator("h1")).to_have_text("Home")


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl", "pt-BR", "zh-CN"])
def test_a_past_table_is_readable_at_320_px_with_large_text_and_long_names(device, language):
    tab = device(locale=language, viewport={"width": 320, "height": 640})
    tab.store({"settings": {"large": True}})
    names = ["Maximiliana-Josefina", "Wolfgang Amadeus Max", "Bartholomewsdaughter"]
    for index, name in enumerate(names):
        tab.go(result_address(daily_try(day(-3), 6 - index), f"sender{index}", name, tries=(12, 50 + index)))
        tab.sees(name)
    labels = tab.go(f"table/{day(-3)}").page.locator("[data-table] tbody bdi")
    expect(labels).to_have_text(names)
    lines = "all => all.map((name) => name.offsetHeight / parseFloat(getComputedStyle(name).fontSize))"
    assert max(labels.evaluate_all(lines)) < 3.2, "a name takes more than two lines"
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_server_without_new_groups_offers_only_joining(device, tmp_path):
    with Server(tmp_path / "groups.db", "--no-new-groups") as server:
        tab = device(url=server.url).go("table").people()
        tab.link("Join a group").click()
        tab.sees("Been invited?")
        expect(tab.button("Create")).to_have_count(0)


def test_a_closed_group_says_so_to_whoever_opens_its_invite(device):
    ann, ben = device(PHONE), device(PHONE)
    member_with_a_score(ann, "Ann", 0)
    invite = link_from(ann.go("table"), "Invite")
    ann.button("Close to new members").click()
    ann.button("Open to new members").wait_for()
    join(ben, invite, "Ben")
    ben.sees("The group is closed to new members")
