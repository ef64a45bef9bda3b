"""Combos, a host's own rulesets and pasted positions, in the page."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, Position, replay, ruleset
from blockfit.web import export_site
from tests.support.browser import PHONE, download, position_query
from tests.support.games import DATA, ROOT, SEVEN, tidy
from tests.support.servers import Server, static_host


def choose_board(tab, name):
    tab.go().page.locator(".game button").tap()
    boards = tab.page.get_by_role("dialog")
    boards.get_by_role("radio", name=name).check()
    boards.locator(".pinned .button").tap()
    tab.slot(0).wait_for()


def play_with_combos(tab, game, moves=24):
    line, seen = tab.page.locator("[data-combo]"), set()
    while game.pieces < moves and not game.is_over:
        tab.play(game, tidy(game), "tap")
        count, left = game.board.combo, game.board.combo_left
        expect(line).to_have_text({0: "", 1: "Clear again for ×2"}.get(count, f"Combo ×{count}"))
        if count and not game.is_over:
            expect(line.get_by_role("img", name=f"{left} move")).to_be_visible()
        seen.add(count)
    assert seen >= {0, 1, 2}


@pytest.mark.sweep
def test_combo_is_among_the_boards_and_shows_its_count_and_the_moves_left(phone):
    choose_board(phone, "Combo")
    assert phone.saved("combo-8").rules.id == "combo-8"
    game = Game("combo-8", "a")
    play_with_combos(phone.resume(game), game)
    assert phone.axe_violations() == []
    phone.go("help/scoring").sees("ends after 3 moves in a row")


@pytest.mark.sweep
def test_a_seventh_built_in_ruleset_takes_one_file(device, tmp_path):
    package = shutil.copytree(
        ROOT / "src/blockfit", tmp_path / "blockfit", ignore=shutil.ignore_patterns("__pycache__")
    )
    shutil.copy(SEVEN, package / "game/built_in")
    subprocess.run([sys.executable, "-m", "blockfit", "export", "site"], cwd=tmp_path, env=os.environ, check=True)
    with static_host(tmp_path) as url:
        tab = device(PHONE, f"{url}site/")
        choose_board(tab, "Seven")
        assert json.loads(tab.stored()["game:seven"])["record"]["rules"] == "seven"
        play_with_combos(tab.go("seven?seed=a"), Game(SEVEN, "a"))


@pytest.mark.sweep
def test_a_host_s_ruleset_is_served_played_and_downloaded_with_its_rules(device, tmp_path):
    with Server(tmp_path / "groups.db", "--rules", str(SEVEN), "--workers", "2") as server:
        tab = device(PHONE, server.url)
        game = Game(SEVEN, "a")
        tab.go("seven?seed=a").play_out(game, "tap")
        tab.button("This deal").tap()
        downloaded = replay(download(tab, "Download this game"))
        assert (downloaded.rules, downloaded.score) == (ruleset(SEVEN), game.score)
        tab.go("help/pieces").sees("Seven: 10 pieces")


@pytest.mark.sweep
def test_an_edited_ruleset_gets_its_own_save_and_the_earlier_one_is_kept(device, tmp_path):
    (edited := tmp_path / "edited.toml").write_text(SEVEN.read_text().replace("size = 7", "size = 8"))
    with static_host(tmp_path) as url:
        tab = device(PHONE, f"{url}site/")
        export_site(tmp_path / "site", rules=[SEVEN])
        tab.go("seven?seed=a").play_out(Game(SEVEN, "a"), "tap", moves=2)
        before = tab.state()
        for rules, size in ((edited, 8), (SEVEN, 7)):
            export_site(tmp_path / "site", rules=[rules])
            tab.cdp.send("Network.clearBrowserCache")
            tab.reload()
            assert len(tab.state()["board"]) == size
        assert tab.state() == before


def test_a_ruleset_cannot_take_an_address_that_is_in_use(blockfit, tmp_path):
    for taken, cause in (("daily", "cannot be a board's address"), ("block-fit", "two different rulesets")):
        (tmp_path / "mine.toml").write_text(SEVEN.read_text().replace('"seven"', f'"{taken}"'))
        assert cause in blockfit("export", tmp_path / "site", "--rules", tmp_path / "mine.toml").err


def test_a_position_is_pasted_into_the_solver(phone):
    clean = Position.parse((DATA / "positions/clean.txt").read_bytes())
    phone.go("solver").button("Paste").tap()
    area = phone.page.get_by_role("textbox", name="Position")
    area.fill((DATA / "positions/refuse-short-row.txt").read_text())
    phone.answer("Open")
    phone.sees("Line 5: the board must be 8×8")
    assert phone.axe_violations() == []
    area.fill((DATA / "positions/same-matrices.json").read_text())
    phone.answer("Open")
    phone.sees("names no rules, so the board is 8×8")
    assert phone.page.url.endswith(position_query(clean.board, clean.trays[0]))
