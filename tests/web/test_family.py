"""A link is a challenge, and the Family tab keeps score."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from blockfit.engine import hint
from blockfit.game import Game, medal_of
from tests.support.browser import finish, state_of
from tests.support.games import cut, lost_game, played
from tests.support.group_pages import create, day_rows, join, link_from, rows_of
from tests.support.groups import Member, day
from tests.support.links import daily_try, deal_address, paste, result_address, result_link, table_rows
from tests.support.years import history

DATE, NOON = "2026-12-20", "2026-12-20T12:00Z"


def best_of(game, **marks):
    best = {"score": game.score, "onTime": True, "late": False, "record": game.record().to_dict()}
    return {f"best:daily/{game.seed}": best | marks}


def target(tab):
    return tab.page.locator("[data-target]").locator("visible=true")


@pytest.mark.sweep
def test_one_tap_leads_from_a_link_to_the_first_piece_with_the_score_to_beat_in_view(phone):
    theirs, own = daily_try(DATE, 4), daily_try(DATE)
    phone.at(NOON).go(result_address(theirs, "gran01", "Gran"))
    expect(phone.page.get_by_role("heading")).to_have_text(f"Gran scored {theirs.score}")
    assert phone.axe_violations() == []
    phone.link("Beat Gran").tap()
    phone.slot(0).wait_for()
    game = Game.daily(DATE)
    assert phone.state() == state_of(game)
    for move in own.moves[:5]:
        expect(target(phone)).to_have_attribute("data-target", str(theirs.score))
        phone.play(game, move, "tap")
    expect(target(phone)).to_contain_text("Ahead of Gran")
    phone.store({f"game:daily/{DATE}": {"record": cut(own, -1).record().to_dict(), "onTime": True}}).reload()
    phone.slot(0).wait_for()
    phone.play(cut(own, -1), own.moves[-1], "tap")
    phone.sees(f"1st of 2 · {own.score - theirs.score} ahead of Gran")
    phone.button("Send your answer").tap()
    assert "#/result/3" in phone.page.locator("textarea").input_value()
    phone.go(result_address(theirs, "gran01", "Gran"))
    expect(table_rows(phone)).to_have_text(rows_of({"You": own.score, "Gran": theirs.score}))


def test_a_link_for_a_date_that_has_passed_says_that_a_try_is_not_ranked_and_offers_today_s(phone):
    phone.at(NOON).go(result_address(daily_try("2026-12-19"), "gran01", "Gran")).sees("not ranked")
    phone.link("Play today's daily").tap()
    phone.slot(0).wait_for()
    assert phone.state() == state_of(Game.daily(DATE))


def test_a_deal_s_score_stays_in_view_also_when_it_is_continued_from_home(phone):
    theirs = lost_game()
    phone.go(deal_address(theirs, "Gran")).button("Beat Gran").tap()
    expect(target(phone)).to_have_attribute("data-target", str(theirs.score))
    phone.play_out(Game(seed=theirs.seed), "tap", moves=1)
    phone.go().go("block-fit")
    expect(target(phone)).to_have_attribute("data-target", str(theirs.score))


@pytest.mark.sweep
def test_the_empty_tab_sets_the_family_up_and_the_computer_can_join_it(phone):
    phone.at(NOON).go("table").page.get_by_label("Your name").fill("Ann")
    phone.sees("Put it on your home screen")
    assert phone.axe_violations() == []
    phone.button("Send an invitation").tap()
    assert phone.page.locator("textarea").input_value().endswith("#/daily")
    phone.answer("Close")
    phone.button("Strong").tap()
    scorer = Game.daily(DATE)
    while not scorer.is_over:
        for move in hint(scorer).moves:
            scorer.play(move)
    expect(table_rows(phone)).to_have_text([f"1 Computer {scorer.score}"])
    expect(phone.button("Watch Computer")).to_have_count(0)
    phone.go().sees(f"beat Computer's {scorer.score}")
    expect(finish(phone, daily_try(DATE)).page.locator(".computer[data-far]")).to_have_text("")
    finish(phone, scorer).sees(f"The computer scored {scorer.score}")
    whole = next(
        game
        for back in range(1, 19)
        if (game := daily_try(f"2026-12-{back:02}")).is_complete and medal_of(game) == "bronze"
    )
    finish(phone, whole).sees("at a time would have scored")
    assert '"name":"Ann"' in phone.stored()["player:"]


@pytest.mark.sweep
def test_home_names_the_winners_and_each_relative_has_a_record(phone):
    made = history("2026-12-20", 30, players=1, senders=1)
    me, them = "Player 0", "Relative 0"
    phone.at("2026-12-21T12:00Z").store_texts(made.texts()).reload()
    week = {name: sum(scores[name] for scores in list(made.days.values())[-7:]) for name in (me, them)}
    phone.sees("You won last week" if week[me] > week[them] else f"{them} won last week")
    yesterday = made.days[DATE]
    phone.sees(f"{'You' if yesterday[me] > yesterday[them] else them} won yesterday with {max(yesterday.values())}")
    phone.tidied().go(f"table/{DATE}").link(them).tap()
    wins = [
        sum(scores[one] > scores[other] for scores in made.days.values()) for one, other in [(me, them), (them, me)]
    ]
    expect(phone.page.locator(".duel b")).to_have_text([str(count) for count in wins])
    assert phone.axe_violations() == []


def test_a_merge_can_be_undone(phone):
    games = {"A": daily_try(DATE, 9), "B": daily_try(DATE, 5)}
    paste(phone.at(NOON), " ".join(result_link(game, name * 6, name) for name, game in games.items()))
    table_rows(phone).get_by_role("link", name="A", exact=True).tap()
    phone.button("Merge").tap()
    phone.answer("B")
    expect(phone.page.locator("h1")).to_have_text("B")
    phone.button("Separate").tap()
    expect(table_rows(phone.go("table"))).to_have_text(rows_of({name: game.score for name, game in games.items()}))


@pytest.mark.sweep
def test_a_day_has_one_medal_everywhere_and_a_worse_try_is_told_from_the_best(at_home):
    ann, ben, stuck = at_home(), at_home(), daily_try(day(), 28)
    create(ann.store(best_of(stuck, finished=True) | {"player": {"name": "Ann"}}), "Home", "Ann")
    join(ben, link_from(ann, "Invite"), "Ben")
    for tab in (ann, ben):
        expect(day_rows(tab).get_by_role("img", name=re.compile("Bronze|Silver"))).to_have_count(1)
    ann.button("Share mine").tap()
    assert re.search("Bronze|Silver", ann.page.locator("textarea").input_value())
    worse = min(
        (
            played(Game.daily(day()), lambda game, n=n: game.legal_moves()[-1 - n % len(game.legal_moves())])
            for n in range(9)
        ),
        key=lambda game: game.score,
    )
    finish(ann, worse).sees(f"Your best stays {stuck.score}.")


@pytest.mark.sweep
def test_days_that_can_still_be_ranked_are_sent_on_joining_and_older_ones_stay_out_of_the_group(at_home):
    ann, ben, games = at_home(), at_home(), [daily_try(day(back), 3) for back in (-1, -20)]
    create(ann.store(best_of(games[0]) | best_of(games[1]) | {"player": {"name": "Ann"}}), "Home", "Ann")
    ann.in_group()
    join(ben, link_from(ann, "Invite"), "Ben")
    ben.in_group()
    for tab in (ann, ben):
        expect(table_rows(tab, "All time")).to_have_text(rows_of({"Ann": 1, "Ben": 0}))
    table_rows(ben, "All time").get_by_role("link", name="Ann").tap()
    ben.sees("not yet played on the same day")


def test_with_the_server_down_the_last_table_is_shown_as_such_and_an_invite_can_be_tried_again(desktop, server):
    ann = Member.create(httpx.Client(base_url=server.url))
    score = ann.send(3)["score"]
    desktop.page.route("**/api/**", lambda route: route.abort(), times=1)
    desktop.go(f"join?invite={ann.invite}").button("Try again").click()
    join(desktop, desktop.page.url, "Ben")
    expect(day_rows(desktop)).to_have_text(rows_of({"Ann": score}))
    desktop.page.route("**/api/**", lambda route: route.abort())
    desktop.reload()
    desktop.sees("as it was last seen")
    expect(day_rows(desktop)).to_have_text(rows_of({"Ann": score}))
    desktop.page.unroute("**/api/**")
    score = ann.send(6)["score"]
    desktop.button("Reconnect").click()
    expect(day_rows(desktop)).to_have_text(rows_of({"Ann": score}))
    ann.call("DELETE", f"members/{ann.call('GET', 'me').json()['members'][1]['id']}")
    desktop.go(f"join?invite={ann.invite}")
    expect(desktop.page.get_by_label("Nickname")).to_have_value("Ben")
    expect(desktop.link("Open it as Ben")).to_have_count(0)
