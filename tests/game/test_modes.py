"""A mode is a value: the game, records, saves, hints and the terminal take one that they have never heard of."""

import asyncio
import runpy
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest

from blockfit.engine import hint, review
from blockfit.game import RULESETS, Game, IllegalMoveError, MalformedError, replay
from blockfit.game.modes import Daily, PuzzleTry, mode
from blockfit.terminal.app import BlockFitApp
from blockfit.terminal.saves import SavedGame
from tests.support.games import DATA, board_with, pieces, played

RULES = RULESETS["block-fit"]


@pytest.fixture
def dig(monkeypatch):
    monkeypatch.setattr(mode, "MODES", dict(mode.MODES))
    return runpy.run_path(str(Path(__file__).with_name("toy_mode.py")))["Dig"](RULES, 2)


def test_a_mode_in_one_file_is_played_saved_and_ended_by_its_goal(dig, blockfit):
    saved = SavedGame(dig)
    saved.game.play((0, 0, 6))
    saved.save()
    resumed = SavedGame(dig)
    game = resumed.game
    assert (game.setup, game.pieces, game.is_over, hint(game).complete) == (dig, 1, False, True)
    game.play((1, 0, 7))
    assert (game.is_won, game.is_over, game.is_complete, game.legal_moves()) == (True, True, False, [])
    with pytest.raises(IllegalMoveError, match="already over"):
        game.play((2, 5, 5))
    resumed.save()
    assert (SavedGame(dig).best, game.rescue(), review(game)["ending"]) == (12, None, "complete")
    assert "Complete: 12 points" in blockfit("replay", resumed.ended_path).out
    resumed.restart()
    assert (resumed.game.pieces, resumed.best) == (0, 12)


def test_the_terminal_plays_a_mode_that_it_does_not_know(dig):
    async def play():
        async with BlockFitApp(dig).run_test(size=(80, 24)) as pilot:
            for slot, column in enumerate((6, 7)):
                await pilot.click(f"#slot{slot}", (3, 3))
                await pilot.click("#board", (1 + 4 * column, 1))
            return [str(pilot.app.query_one(name).content) for name in ("#score", "#message")]

    # In a thread, because the browser tests keep an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        score, message = thread.submit(asyncio.run, play()).result()
    assert "Clear column 3 of the top row" in score and message.startswith("You have met the goal. Press N")


def test_a_record_in_a_mode_that_is_not_registered_is_refused():
    with pytest.raises(MalformedError, match=r"must be one of custom, daily, free.*not 'dig'"):
        replay(Game().record().to_dict() | {"mode": "dig"})


def test_a_puzzle_is_won_only_with_its_points_and_its_record_keeps_the_goal():
    setup = PuzzleTry(RULES, (pieces(["#", "#/#"]),), board_with(RULES, *["#######."] * 2), 33)
    hasty, careful = played(Game.start(setup)), Game.start(setup)
    for move in hint(careful).moves:
        careful.play(move)
    assert [(game.is_complete, game.is_won) for game in (hasty, careful)] == [(True, False), (True, True)]
    stored = replay((DATA / "formats/record-1-puzzle.json").read_bytes())
    assert (stored.setup, stored.is_won, replay(careful.record().to_json()).setup) == (setup, True, setup)
    with pytest.raises(MalformedError, match='"goal"'):
        replay(stored.record().to_dict() | {"goal": "win"})


def test_a_new_game_after_midnight_is_the_new_day_s_daily():
    saved = SavedGame(Daily.of(yesterday := date.today() - timedelta(1)))
    saved.restart()
    assert saved.game.setup.day > yesterday and SavedGame(saved.game.setup).game.record() == saved.game.record()
