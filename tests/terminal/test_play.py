"""The terminal game at 80×24, by keys and mouse."""

import asyncio
import json
import os
import pty
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from blockfit.game import RULESETS, BlockFitError, Game, replay
from blockfit.journey import Level, shipped_level
from blockfit.terminal.app import BlockFitApp
from blockfit.terminal.glyphs import BLOCKED, CLEARS, PREVIEW, STUCK
from blockfit.terminal.journey import SavedJourney, SavedLevels
from blockfit.terminal.saves import SavedGame
from tests.support.browser import key_presses, middle_of
from tests.support.games import DATA, SEVEN, cut, first_fit, lost_game, played, tidy
from tests.support.servers import wait_until


@pytest.fixture
def saves(data_folder):
    (data_folder / "terminal").mkdir(parents=True)
    return data_folder / "terminal"


@pytest.fixture
def play(saves):
    """Runs a script against the app, on a saved game if one is given."""

    async def drive(name, script):
        async with BlockFitApp(name).run_test(size=(80, 24)) as pilot:
            await script(pilot)
            return pilot.app

    def run(name, script, game=None):
        if game:
            (saves / f"{name}.json").write_text(game.record().to_json())
        # In a thread, because the browser tests keep an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, drive(name, script)).result()

    return run


def shown(pilot, selector="#message"):
    return str(pilot.app.query_one(selector).content)


async def by_keys(pilot, move):
    await pilot.press(str(move.slot + 1))
    await pilot.press(*map(str.lower, key_presses(pilot.app.corner, move[1:])), "enter")


async def by_mouse(pilot, move):
    row, column = middle_of(pilot.app.game.tray[move.slot], *move[1:])
    await pilot.click(f"#slot{move.slot}", (3, 3))
    await pilot.click("#board", (1 + 4 * column, 1 + 2 * row))


def nearest_the_centre(game):
    return min(game.legal_moves(), key=lambda move: abs(move.row - 3) + abs(move.column - 3))


EVERY_BOARD = [pytest.param(rules, by_mouse, marks=pytest.mark.sweep) for rules in RULESETS]


@pytest.mark.parametrize(("name", "way"), [("daily", by_keys), *EVERY_BOARD])
@pytest.mark.sweep
def test_a_whole_game_is_saved_move_by_move(play, saves, name, way):
    twin = Game.daily() if name == "daily" else Game(name, "whole")
    stem = f"daily-{twin.seed}" if name == "daily" else name

    async def script(pilot):
        assert all(pilot.app.screen.region.contains_region(view.region) for view in pilot.app.query("Static"))
        while not twin.is_over:
            await way(pilot, move := nearest_the_centre(twin))
            twin.play(move)
            assert replay((saves / f"{stem}.json").read_bytes()).record() == twin.record()
        assert "No room left" in shown(pilot)
        await pilot.press("n")
        assert f"Score 0\nBest {twin.score}" in shown(pilot, "#score")

    play(name, script, None if name == "daily" else twin)
    (kept,) = (saves / "records").iterdir()
    assert replay(kept.read_bytes()).record() == twin.record()


def test_every_cue_has_a_glyph_of_its_own(play):
    whole = played(Game(seed="cues"), tidy)
    game = next(each for n in range(whole.pieces) if cut(whole, n + 1).lines and (each := cut(whole, n)))
    move = whole.moves[game.pieces]
    row, column = middle_of(game.tray[move.slot], *move[1:])

    async def aim(pilot):
        await pilot.press(str(move.slot + 1))
        await pilot.hover("#board", (1 + 4 * column, 1 + 2 * row))
        assert PREVIEW in shown(pilot, "#board") and CLEARS in shown(pilot, "#board")
        await pilot.hover("#board", (1, 1))
        await pilot.press("enter")
        assert BLOCKED in shown(pilot, "#board") and "does not fit" in shown(pilot)

    async def look(pilot):
        assert any(STUCK in shown(pilot, f"#slot{slot}") for slot in range(3))

    assert play("block-fit", aim, game).game.pieces == game.pieces
    play("block-fit", look, lost_game())


def test_pause_blocks_moves_and_a_new_game_asks_first(play):
    async def script(pilot):
        await pilot.press("3", "p", "enter")
        assert "Paused" in shown(pilot) and pilot.app.game.pieces == 2
        await pilot.press("escape", "n", "escape", "y")
        assert pilot.app.game.pieces == 2
        await pilot.press("n", "y")

    assert play("block-fit", script, played(Game(seed="a"), moves=2)).game.pieces == 0


def test_hints_save_a_lost_tray_and_set_no_best_but_not_on_a_live_daily(play):
    lost = lost_game()
    game = cut(lost, lost.pieces // 3 * 3)

    async def follow(pilot):
        for answer in (["escape"], ["enter", "enter"], ["enter"], ["enter"]):
            await pilot.press("h")
            await pilot.app.workers.wait_for_complete()
            assert ("cannot raise your best" in shown(pilot)) != pilot.app.game.assisted
            await pilot.press(*answer)

    async def ask(pilot):
        await pilot.press("h")
        assert "no hints on a live daily" in shown(pilot)

    app = play("block-fit", follow, game)
    assert (app.game.pieces, app.game.assisted, app.saved.best) == (game.pieces + 3, True, 0)
    play("daily", ask)


def test_saves_of_the_first_release_open_and_a_damaged_one_is_set_aside(play, saves):
    async def opens(pilot):
        assert "Score 64\nBest 321" in shown(pilot, "#score")

    async def warns(pilot):
        assert "set aside" in shown(pilot) and "Score 0\nBest 321" in shown(pilot, "#score")

    shutil.copy(DATA / "formats/record-1.json", saves / "block-fit.json")
    shutil.copy(DATA / "formats/terminal-best-1.json", saves / "block-fit.best.json")
    play("block-fit", opens)
    (saves / "block-fit.json").write_text("{broken")
    play("block-fit", warns)
    assert [path.read_text() for path in saves.glob("*.aside")] == ["{broken"]


def test_a_game_goes_on_after_a_kill(play, saves):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "80", "LINES": "24"}
    command = [sys.executable, "-m", "blockfit", "play"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        try:
            screen = b""
            while b"Score" not in screen:
                screen += os.read(ours, 65536)
            os.set_blocking(ours, False)
            os.write(ours, b"1\r")

            def saved_moves():
                with open(ours, "rb", closefd=False) as output:
                    output.read()
                return json.loads((saves / "block-fit.json").read_bytes())["moves"]

            wait_until(saved_moves, "the move")
        finally:
            process.kill()
    game = replay((saves / "block-fit.json").read_bytes())
    move = first_fit(game)
    game.play(move)
    assert play("block-fit", lambda pilot: by_mouse(pilot, move)).game.record() == game.record()


def test_new_game_asks_before_replacing_another_terminal_s_game(play, saves):
    theirs = played(Game(seed="other"), tidy, 5)

    async def script(pilot):
        (saves / "block-fit.json").write_text(theirs.record().to_json())
        await pilot.press("n")
        assert "Give up this game?" in shown(pilot)

    assert play("block-fit", script).game.moves == theirs.moves


def test_clicking_the_picked_piece_puts_it_back(play):
    async def script(pilot):
        for picked in (0, None):
            await pilot.click("#slot0", (3, 3))
            assert pilot.app.picked == picked

    play("block-fit", script)


def test_a_ruleset_s_file_is_played_with_its_combo_and_saved_apart_from_its_edits(play, saves, tmp_path):
    async def until_a_combo(pilot):
        pilot.app.saved.game = Game(SEVEN, "a")
        while not pilot.app.game.board.combo:
            await by_keys(pilot, tidy(pilot.app.game))
        assert "Combo 1: 2 moves to keep it" in shown(pilot, "#score")

    score = play(SEVEN, until_a_combo).game.score
    (edited := tmp_path / "edited.toml").write_text(SEVEN.read_text().replace("[10,", "[11,"))
    assert [(each.game.score, each.best) for each in map(SavedGame, (SEVEN, edited))] == [(score, score), (0, 0)]


def test_the_journey_is_played_level_by_level(play, saves):
    async def script(pilot):
        assert "Level 1: Collect 6 gems\nGems left: 6\nPiece 1 of 30. ★★★ by piece 7" in shown(pilot, "#score")
        assert shown(pilot, "#board").count("/\\") == 6
        for move in shipped_level(1).moves:
            await by_keys(pilot, move)
        assert "Solved in 3 pieces: ★★★" in shown(pilot)
        await pilot.press("enter", "h")
        await pilot.app.workers.wait_for_complete()
        assert "one star at most" in shown(pilot)
        await pilot.press("enter", "enter")
        assert "Level 2" in shown(pilot, "#score") and "★☆☆ by piece" in shown(pilot, "#score")

    play(SavedJourney(), script)
    assert SavedJourney().game.moves == list(shipped_level(2).moves[:1])
    assert (saves / "journey.json").read_bytes() == (DATA / "formats/terminal-journey-1.json").read_bytes().strip()


def test_three_failed_tries_open_the_next_level_and_stars_never_go_down(saves):
    (saves / "journey.json").write_text('{"format": 1, "levels": {"199": [2, 0]}}')
    for number, goes_on in ((199, True), (200, False), (200, False), (200, True)):
        saved = SavedJourney(number)
        saved.restart()
        while not saved.game.is_over:
            saved.game.play(first_fit(saved.game))
            saved.save()
        assert (saved.game.is_won, saved.advance()) == (False, goes_on)
    assert SavedJourney().marks[199].stars == 2
    with pytest.raises(BlockFitError, match="level 202 is not open yet"):
        SavedJourney(202)
    (saves / "journey.json").write_text('{"format": 1, "levels": {"1": [9]}}')
    assert "set aside" in SavedJourney().warning


def test_a_file_of_levels_is_played_in_turn_with_its_elements_drawn(play, saves):
    levels = [Level.from_dict(shipped_level(number).to_dict()) for number in (376, 351)]

    async def script(pilot):
        assert shown(pilot, "#board").count("[&&]") == 8 and "keys open" in shown(pilot)
        for move in levels[0].moves:
            await by_keys(pilot, move)
        assert "[&&]" not in shown(pilot, "#board") and "★★★. Enter goes" in shown(pilot)
        await pilot.press("enter")
        assert "Level 351" in shown(pilot, "#score") and shown(pilot, "#board").count("(@)") == 2

    play(SavedLevels(levels), script)
    assert not (saves / "journey.json").exists()
