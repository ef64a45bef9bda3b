"""Watching a player or a record in the terminal."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from blockfit.game import Game, replay
from blockfit.game.modes import setup_named
from blockfit.lab import PLAYERS, simulate
from blockfit.lab.simulation.players import turns_of
from blockfit.terminal.glyphs import PREVIEW
from blockfit.terminal.watching import WatchApp, frames_in, frames_of, moves_by
from tests.support.games import cut, lost_game
from tests.support.groups import day


def watch(frames, script):
    async def drive():
        async with WatchApp("A game", frames).run_test(size=(80, 24)) as pilot:
            await script(pilot)
        return pilot.app

    # In a thread, because the browser tests keep an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(drive(), 60)).result()


def shown(pilot):
    return "\n".join(str(each.content) for each in pilot.app.query("Static"))


async def sees(pilot, text):
    while text not in shown(pilot):
        await pilot.pause()


@pytest.mark.parametrize("rules", ["combo-8", "daily"])
@pytest.mark.parametrize("player", PLAYERS)
def test_a_watched_player_makes_the_moves_that_it_makes_in_a_simulation(player, rules, tmp_path):
    result = simulate(rules, player, games=1, cap=10, save=tmp_path)
    (simulated,) = (replay(path.read_bytes()) for path in tmp_path.iterdir())
    setup = setup_named(rules).with_seed(result.game_seed(0))
    moves = moves_by(turns_of(player, setup), Game.start(setup))
    assert [move for _, move in zip(range(30), moves, strict=False)] == simulated.moves


def test_a_record_plays_to_its_end_and_can_be_paused_stepped_and_sped_up():
    game = lost_game()

    async def script(pilot):
        await pilot.press("space", "home", "space")
        await sees(pilot, "Paused, at 2 moves a second.")
        await pilot.press("left", "left", "left", "right")
        await sees(pilot, "Move 2\n")
        assert shown(pilot).count(PREVIEW) == 4 * len(game.record().trays[0][game.moves[1].slot].squares)
        await pilot.press("left")
        await sees(pilot, "Score 0\nMove 1\n")
        await pilot.press("plus", "plus", "plus", "plus", "plus", "minus")
        await sees(pilot, "Paused, at 16 moves a second.")
        await pilot.press("space")
        await sees(pilot, f"Score {game.score}\nNo room left.")
        await pilot.press("right", "right", "left")
        await sees(pilot, f"Move {game.pieces}\n")

    watch(frames_in(game), script)


def test_an_unfinished_record_says_that_it_ends():
    *_, last = frames_in(cut(lost_game(), 2))
    assert (last.move, last.lines[-1]) == (None, "The record ends here.")


def test_a_record_is_shown_with_its_own_trays_whatever_its_seed_deals():
    game = replay(lost_game().record().to_dict() | {"seed": "another"})
    assert list(frames_in(game))[-1].board == game.board


def test_a_slow_player_does_not_hold_up_quitting_and_a_player_s_error_ends_the_watching():
    stuck = threading.Event()

    async def leave(pilot):
        await sees(pilot, "Thinking…")
        await pilot.press("right", "left", "q")

    assert watch(frames_of(Game(), moves_by(lambda game: stuck.wait(), Game())), leave).return_code == 0

    async def wait(pilot):
        while pilot.app.return_value is None:
            await asyncio.sleep(0)

    failed = watch(frames_of(Game(), moves_by(lambda game: 1 / 0, Game())), wait)
    assert isinstance(failed.return_value, ZeroDivisionError)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--player", "best"], "unknown player"),
        (["--rules", "daily", "--seed", "k3f9"], "date"),
        (["--rules", "daily", "--seed", day()], "--spoil"),
        (["--rules", "daily", "--seed", day(5)], "--spoil"),
        (["--rules", "daily"], "needs a terminal"),
    ],
)
def test_what_cannot_be_watched_gets_one_message(blockfit, arguments, cause):
    answer = blockfit("watch", *arguments)
    assert (answer.code, answer.err.count("\n")) == (1, 1) and cause in answer.err
