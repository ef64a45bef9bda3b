"""A feature is one folder and one line, and a goal is one entry in each language."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from blockfit.game import BlockFitError, Game, Move, replay, ruleset
from blockfit.game.goals import GOALS, GoalKind
from blockfit.journey import Goal, shipped_level
from blockfit.web import export_site, site, site_rulesets
from blockfit.web.folders import GENERATED
from tests.support.browser import DESKTOP, download, import_backup, state_of
from tests.support.games import ROOT, SEVEN, board_with
from tests.support.links import paste
from tests.support.servers import static_host

PYTHON_GOAL = GoalKind(lambda progress, _: progress.lines, ("Clear a line", "Clear {count} in all"), "{done}/{total}")
PAGE_GOAL = "GOALS.many = { done: ({ lines }) => lines };"


def append(path, line):
    path.write_text(f"{path.read_text('utf-8')}{line}\n", "utf-8")


def toy_level():
    return replace(shipped_level(1), goal=Goal("many", 2), lesson=None, is_shipped=False)


@pytest.fixture(scope="module")
def toy_folder(tmp_path_factory):
    """A copy of the page with the toy feature and the toy goal, and the site that it makes."""
    folder = tmp_path_factory.mktemp("toy")
    shutil.copytree(ROOT / "page", folder / "page")
    shutil.copytree(GENERATED, folder / "generated")
    shutil.copyfile(ROOT / "package.json", folder / "package.json")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copytree(ROOT / "tests/web/toy", folder / "page/features/toy")
    append(folder / "page/app/features.js", 'export { default as toy } from "../features/toy/feature.js";')
    append(folder / "page/core/goals.js", PAGE_GOAL)
    subprocess.run(["node", ROOT / "scripts/bundle.mjs", folder / "generated", folder / "page"], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "GENERATED", folder / "generated")
        patch.setitem(GOALS, "many", PYTHON_GOAL)
        export_site(folder / "site")
        (folder / "site/v/journey/1.json").write_text(json.dumps([toy_level().to_dict()]))
    return folder


@pytest.fixture(scope="module")
def toy_site(toy_folder):
    with static_host(toy_folder) as host:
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


def test_a_feature_s_link_and_stored_kind_are_read_archived_and_backed_up_like_any_other(device, toy_site):
    tab, other = device(DESKTOP, toy_site), device(DESKTOP, toy_site)
    paste(tab, f"Look: ({toy_site}%23/notes%3Ftext=hello).")
    tab.sees("2020-01-01: hello")
    tab.go().reload()
    assert tab.tidied().archived() == {"note:2020-01-01": {"text": "hello"}}
    import_backup(other, download(tab.go("backup"), "Export everything"))
    other.sees("Imported")
    other.reload()
    other.go("notes").sees("2020-01-01: hello")


@pytest.mark.warns("note: history not loaded")
def test_a_screen_that_reads_history_without_declaring_it_fails_and_gives_no_short_answer(device, toy_site):
    tab = device(DESKTOP, toy_site).store({"note:2020-01-01": {"text": "hello"}})
    tab.go("hasty").sees("This screen could not be loaded")


def test_a_feature_s_routes_cannot_be_a_ruleset_s_id(toy_folder, monkeypatch):
    own = [replace(ruleset(SEVEN), id="notes")]
    assert site_rulesets.site_rulesets(own)[-1].id == "notes"
    monkeypatch.setattr(site_rulesets, "GENERATED", toy_folder / "generated")
    with pytest.raises(BlockFitError, match="cannot be a board's address"):
        site_rulesets.site_rulesets(own)


def test_a_goal_in_one_place_for_each_language_is_shown_judged_and_replayed(device, toy_site, monkeypatch):
    monkeypatch.setitem(GOALS, "many", PYTHON_GOAL)
    tab, game, moves = device(DESKTOP, toy_site).go("journey/1"), Game.start(toy_level()), iter(toy_level().moves)
    tab.sees("Clear 2 in all")
    tab.play_out(game, choose=lambda _: next(moves), moves=1)
    expect(tab.page.locator("[data-goal=many] .score")).to_contain_text("1/2")
    tab.play_out(game, choose=lambda _: next(moves))
    expect(tab.page.locator("[data-outcome=solved][data-stars='3']")).to_have_count(1)
    assert (game.pieces, game.setup.task, replay(game.record().to_json()).is_won) == (2, "Clear 2 in all", True)
