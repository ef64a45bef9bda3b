"""Small runs are in WebAssembly and large ones in machine code, with the same results."""

import json
import subprocess
import sys
from itertools import islice

import gymnasium
import pytest

from blockfit.engine import runs
from blockfit.game import RULESETS
from blockfit.gym import player_from
from blockfit.lab import PLAYERS, simulate
from blockfit.puzzles import find_puzzles
from tests.support.games import SEVEN


@pytest.fixture
def both_ways(monkeypatch):
    def run(work):
        for seconds in (1e9, 0):
            monkeypatch.setattr(runs, "_REPAYS_LOADING", seconds)
            monkeypatch.setattr(runs, "_REPAYS_COMPILING", seconds)
            yield work()

    return run


@pytest.mark.parametrize("player", PLAYERS)
def test_both_ways_play_the_same_games(both_ways, player):
    def work():
        results = [simulate(rules, player, games=3, cap=40, effort=500) for rules in (*RULESETS, "daily", SEVEN)]
        return [(each.to_dict() | {"trays_per_cpu_second": 0}, each.pieces) for each in results]

    small, large = both_ways(work)
    assert small == large


@pytest.mark.parametrize("rules", ["block-fit", "boxes-9", "classic-10"])
def test_both_ways_find_the_same_puzzles(both_ways, rules):
    small, large = both_ways(lambda: list(islice(find_puzzles(rules, "both"), 5)))
    assert small == large


def test_without_numba_small_and_large_runs_and_puzzles_work():
    script = """
import sys
sys.modules["numba"] = None
from blockfit.cli import main
main(sys.argv[1:])
"""
    for command in ("simulate --games 20 --player keep-room", "simulate --trays 2000", "puzzles --count 3"):
        assert json.loads(subprocess.check_output([sys.executable, "-c", script, *command.split(), "--json"]))


def test_without_wasmtime_a_game_is_played_and_a_hint_says_why_not():
    script = """
import sys
sys.modules["wasmtime"] = None
import blockfit.terminal.app
from blockfit.engine import hint
from blockfit.game import BlockFitError, Game
game = Game(seed="a")
game.play(game.legal_moves()[0])
try:
    hint(game)
except BlockFitError as error:
    print(error)
"""
    assert "needs wasmtime" in subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize(("name", "rules"), [("Combo8", "combo-8"), ("Daily", "daily"), ("Boxes9", "boxes-9")])
def test_a_policy_sees_as_a_player_what_it_saw_in_the_environment(name, rules):
    seen = []

    def policy(observation, mask):
        seen.append([{key: (value.dtype, value.tolist()) for key, value in observation.items()}, mask.tolist()])
        return mask.nonzero()[0][-1]

    result = simulate(rules, player_from(policy), games=1)
    as_player, seen[:] = seen[:], []
    env = gymnasium.make(f"blockfit/{name}-v0").unwrapped
    observation, _ = env.reset(options={"daily" if rules == "daily" else "seed": result.game_seed(0)})
    ended = False
    while not ended:
        observation, _, ended, *_ = env.step(policy(observation, env.action_masks()))
    assert seen == as_player and result.player == "policy"


def test_survival_is_paired_as_the_score_is(blockfit):
    first, second = (simulate("classic-10", player, games=30) for player in ("first-fit", "clear-lines"))
    difference = second.compared_with(first, "pieces")
    assert difference.mean == pytest.approx(second.mean_pieces - first.mean_pieces) and difference.ci95[0] > 0
    command = ("simulate", "--rules", "classic-10", "--games", 30, "--player", "first-fit,clear-lines")
    assert blockfit(*command, "--json").json[1]["pieces_difference"]["won"] == difference.won
    assert "Pieces against first-fit" in blockfit(*command).out
