"""What earlier releases stored opens whole."""

import json
import sqlite3
import zipfile
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from blockfit.game import Game, replay
from blockfit.journey import shipped_level
from blockfit.web import export_site
from tests.support.browser import import_backup, state_of
from tests.support.games import DATA, SEVEN, cut, lost_game, played, tidy
from tests.support.group_pages import rows_of
from tests.support.journey import answered_level
from tests.support.links import daily_try, table_rows
from tests.support.servers import Server, static_host

FORMATS = DATA / "formats"


def open_fixture(tab, name, *answers):
    data = (FORMATS / f"{name}.json").read_bytes()
    if name.startswith("backup"):
        import_backup(tab, data)
        for answer in answers:
            tab.answer(answer)
        tab.sees("Imported")
    else:
        tab.store_texts(json.loads(data)).reload()


def games_played(tab, category):
    return int(tab.go(f"stats/{category}").page.locator("dt:text-is('Games played') + dd").inner_text())


@pytest.mark.parametrize("fixture", ["browser-storage-1", "backup-1"])
def test_one_player_s_games_open_whole(desktop, fixture):
    open_fixture(desktop.at("2026-12-24T12:00Z"), fixture)
    assert desktop.streak() == 2
    expect(desktop.page.locator("html[data-theme=dark]")).to_have_count(1)
    assert desktop.go("block-fit").state() == state_of(played(Game(seed="kept"), tidy, 7))
    assert desktop.best() == lost_game().score
    assert desktop.go("daily").state() == state_of(played(Game.daily("2026-12-24"), tidy, 4))
    # One that ended, and the one under way.
    assert games_played(desktop, "block-fit") == 2
    expect(desktop.link("Review")).to_have_count(1)
    desktop.go("group").sees("Our family")
    desktop.go("backup").sees("1 unreadable save")
    expect(desktop.page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize("kind", ["browser-storage", "backup"])
@pytest.mark.parametrize("version", ["1-two-players", "2"])
def test_two_players_and_their_group_open_whole_and_what_they_shared_waits_for_an_owner(desktop, kind, version):
    released = json.loads((FORMATS / "browser-storage-1-two-players.json").read_bytes())
    open_fixture(desktop.at("2026-12-25T13:00Z"), f"{kind}-{version}", "Import")
    for name, best, streak, choose in [("Ann", 12, 3, tidy), ("Ben", 7, 2, lambda game: game.legal_moves()[0])]:
        game = played(Game.daily("2026-12-25"), choose, 4 if name == "Ann" else 2)
        assert (desktop.play_as(name, "daily").state(), desktop.best(), desktop.streak()) == (
            state_of(game),
            best,
            streak,
        )
        expect(desktop.page.locator("html[data-theme=dark]")).to_have_count(1)
        assert desktop.go("stats/block-fit").page.locator("dd").all_inner_texts()[:2] == ["0", "0"]
    options = desktop.go("group").page.get_by_label("Group and member").locator("option")
    assert sorted(options.all_inner_texts()) == ["Home · Ann", "Home · Ben"]
    desktop.go().button("Say whose").click()
    desktop.sees("Free play best 75")
    desktop.answer("Ben")
    expect(desktop.button("Say whose")).to_have_count(0)
    free = replay(json.loads(released["game:block-fit"])["record"])
    assert (desktop.play_as("Ben", "block-fit").state(), desktop.best()) == (state_of(free), 75)
    under_way = replay(json.loads(released["game:daily/2026-12-25@cavty8x"])["record"])
    assert not under_way.is_over and games_played(desktop, "daily") == 3 + 1
    expect(desktop.link("Review")).to_have_count(3)
    expect(desktop.page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize("asleep", [False, True], ids=["it hears of the change", "it does not"])
@pytest.mark.sweep
def test_the_first_release_s_page_may_still_be_open_in_another_tab(device, tmp_path, asleep):
    with zipfile.ZipFile(FORMATS / "page-1.zip") as page:
        page.extractall(tmp_path / "site")
    with static_host(tmp_path) as host:
        old = device(url=f"{host}site/")
        if asleep:
            old.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
        old.go("block-fit")
        game = old.play_out(old.saved("block-fit"), moves=2)
        (tmp_path / "site/sw.js").write_text("blockfit:")
        export_site(tmp_path / "site")
        new = device(url=old.url, beside=old).go("block-fit")
        assert new.state() == state_of(game)
        if not asleep:
            expect(old.page.locator("h1")).to_have_text("Free play")
        # Tabs cannot lock their storage, so each move waits for the last to be taken over, as at a person's pace.
        while not old.play_out(game, moves=1).is_over:
            expect(new.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
            old.page.wait_for_function("() => localStorage.getItem('game:block-fit') === null")
        new.sees("No room left")
        assert (new.state(), new.best()) == (state_of(game), game.score)
        expect(new.go("stats").page.locator("dd").first).to_have_text("1")
        expect(new.page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize("source", ["storage", "backup", "server"])
def test_all_that_the_third_release_stored_opens_whole(device, tmp_path, source):
    stored = json.loads((FORMATS / "browser-storage-3-everything.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "groups.db")) as database:
        database.executescript((FORMATS / "database-4-progress.sql").read_text("utf-8"))
    with Server(tmp_path / "groups.db", "--rules", SEVEN) as server:
        tab = device(url=server.url).at("2027-01-01T12:00Z")
        if source == "storage":
            tab.restore(stored)
        elif source == "backup":
            open_fixture(tab, "backup-3-everything")
        else:
            [(key, text)] = [(key, text) for key, text in stored["local"].items() if "/member:" in key]
            headers = {"authorization": f"Bearer {json.loads(text)['token']}"}
            link = httpx.post(f"{server.url}api/members/{key.rpartition(':')[2]}/link", headers=headers)
            tab.go(f"join?code={link.json()['code']}").button("Continue").click()
            tab.in_group()

        assert tab.streak() == 2
        expect(tab.page.locator("html[data-large]")).to_have_count(1)
        for day, moves in (("2026-10-31", 7), ("2027-01-01", 10)):
            assert tab.go(f"daily/{day}").state() == state_of(played(Game.daily(day), tidy, moves))
        assert tab.go("daily/2026-10-30").best() == 212
        assert (tab.go("block-fit").state()["score"], tab.best(), tab.go("seven").state()["score"]) == (32, 161, 15)
        assert tab.go("stats/puzzles").page.locator("dd").all_inner_texts() == ["811", "12", "92%"]
        figures = tab.go("stats/daily").page.locator("dd").all_inner_texts()
        assert figures[2:] == ["4", "4", "212", "205", "21", "1 line"]
        assert tab.go("stats/block-fit").page.locator("dd").all_inner_texts() == ["2", "161", "161", "8", "1 line"]
        for trophy in ("medals-1", "family-1", "levels-1", "puzzles-5"):
            expect(tab.go("trophies").page.locator(f"[data-trophy={trophy}][data-earned]")).to_have_count(1)
        if source != "server":
            tab.go("table").page.get_by_label("Show people outside the group").check()
            scores = {"Ann": 212, "Gran": daily_try("2026-10-30").score}
            expect(table_rows(tab.go("table/2026-10-30"))).to_contain_text([row[:5] for row in rows_of(scores)])

        game, moves = cut(answered_level(3), 2), iter(shipped_level(3).moves[2:])
        tab.go("journey/3").slot(0).wait_for()
        tab.play_out(game, choose=lambda _: next(moves))
        expect(tab.page.locator("[data-stars='3']")).to_have_count(1)
        expect(tab.go("journey").page.get_by_role("img", name="9 stars")).to_have_count(1)
        expect(tab.page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_named_games_and_two_under_way_in_one_place_open_whole(device, tmp_path, source):
    with Server(tmp_path / "groups.db", "--rules", SEVEN) as server:
        tab = device(url=server.url).at("2027-01-01T12:00Z")
        if source == "storage":
            tab.restore(json.loads((FORMATS / "browser-storage-4.json").read_bytes())).go("combo-8")
        else:
            import_backup(tab, (FORMATS / "backup-4.json").read_bytes())
        tab.sees("Which game goes on?")
        tab.answer("Close")
        assert games_played(tab, "block-fit") == 2 and tab.go("block-fit").best() == 275
        assert (tab.streak(), tab.go("daily/2026-10-30").best()) == (2, 212)
