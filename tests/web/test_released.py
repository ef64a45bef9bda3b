"""What earlier releases stored opens whole."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, replay
from blockfit.web import export_site
from tests.support.browser import import_backup, state_of
from tests.support.games import DATA, lost_game, played, tidy
from tests.support.servers import static_host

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
        old.play_out(game)
        new.sees("No room left")
        assert (new.state(), new.best()) == (state_of(game), game.score)
        expect(new.go("stats").page.locator("dd").first).to_have_text("1")
        expect(new.page.locator("#notices")).to_be_empty()
