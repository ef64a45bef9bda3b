"""A mode is one file, which the game loop, the play screen and storage serve unchanged."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from blockfit.game import Game, Move
from blockfit.web import export_site, site
from blockfit.web.folders import GENERATED
from tests.support.browser import DESKTOP, state_of
from tests.support.games import ROOT, board_with
from tests.support.servers import static_host


@pytest.fixture(scope="module")
def toy_site(tmp_path_factory):
    """Adds the mode's file and its address to a copy of the page."""
    folder = tmp_path_factory.mktemp("toy")
    shutil.copytree(ROOT / "page", folder / "page")
    shutil.copytree(GENERATED, folder / "generated")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    toy = (ROOT / "tests/web/toy_mode.js").read_text("utf-8").replace("../../page/", "../")
    (folder / "page/modes/toy.js").write_text(toy, "utf-8")
    later = folder / "page/later.js"
    routed = later.read_text("utf-8").replace("const SCREENS = {", "const SCREENS = { toy: showToy,")
    later.write_text('import { showToy } from "./modes/toy.js";\n' + routed, "utf-8")
    subprocess.run(["node", ROOT / "scripts/bundle.mjs", folder / "generated", folder / "page"], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "GENERATED", folder / "generated")
        export_site(folder / "site")
    with static_host(folder) as host:
        yield f"{host}site/"


def toy_game():
    board = board_with("block-fit", "#######.", "#######.", "#.......")
    return Game.custom(board.rules, [["#", "#", "##"], ["#", "#", "#"]], board)


def test_a_mode_in_one_file_is_played_saved_and_ended_by_its_goal(device, toy_site):
    tab, game = device(DESKTOP, toy_site).go("toy"), toy_game()
    expect(tab.page.locator("h1")).to_have_text("Toy")
    assert tab.squares("[data-gem][data-family=line][aria-label$='A gem.']") == {(0, 0), (1, 0)}
    tab.play(game, Move(0, 0, 7))
    tab.reload()
    assert (tab.state(), tab.squares("[data-gem]")) == (state_of(game), {(1, 0)})
    tab.by_click(Move(1, 1, 7), game.tray[1], lambda: None)
    tab.sees("Both gems")
    tab.reload()
    assert tab.state()["over"] and tab.state()["tray"] == [None, None, "##"]
    tab.button("Try again").click()
    assert tab.squares("[data-gem]") == {(0, 0), (1, 0)}
    assert tab.page.locator("#notices").inner_text() == ""


def test_a_score_to_beat_stays_in_view_and_passing_it_is_a_moment(device, toy_site):
    tab = device(DESKTOP, toy_site).go("toy")
    target, game = tab.page.locator("[data-target]"), toy_game()
    expect(target).to_have_attribute("data-target", "12")
    tab.play(game, Move(2, 5, 5))
    expect(target).to_have_text("Beat Mum 12")
    tab.play(game, Move(0, 0, 7))
    expect(tab.page.locator("#announcer")).to_contain_text("You passed Mum!")
    expect(target).to_have_text("Ahead of Mum 12")
    expect(target).to_be_visible()


def test_nothing_but_the_modes_asks_which_mode_a_game_is():
    asking = re.compile(r"""(?<!request\.)mode(\.name)? [!=]==? ["']|[!=]== (FREE|DAILY|PRACTICE)\b""")
    scripts = (ROOT / "page").rglob("*.js")
    found = {path.name for path in scripts if asking.search(path.read_text("utf-8"))}
    assert found == set()
