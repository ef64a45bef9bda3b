import json
import math
import subprocess
import sys

import pytest
from distributed import LocalCluster
from scipy.stats import ttest_rel

from blockfit.engine import plan
from blockfit.game import BlockFitError, replay
from blockfit.game.modes import setup_named
from blockfit.lab import Result, measure_claims, simulate
from blockfit.lab.simulation.tally import Tally
from tests.support.games import ROOT, SEVEN


def figures(result):
    return result.to_dict() | {"trays_per_cpu_second": 0}


@pytest.mark.sweep
def test_the_tips_quote_a_fresh_measurement_which_agrees_with_an_independent_one():
    found = measure_claims()
    assert found == json.loads((ROOT / "src/blockfit/web/figures.json").read_bytes())
    lengths = {"first_fit": (38.6, 0.3), "clear_lines": (427, 10), "keep_room": (549, 12), "keep_room_9": (274, 6)}
    for name, (pieces, margin) in lengths.items():
        assert abs(found[name]["pieces"] - pieces) <= 3 * math.hypot(found[name]["margin"], margin) / 1.96
    for name, share in {"stuck_3x3": 0.67, "part_placed": 0.99, "avoidable": 0.41}.items():
        assert abs(found[name] - share) <= 3 * math.sqrt(2 * share * (1 - share) / 6000)


@pytest.mark.parametrize("amount", [{"games": 250}, {"trays": 60_000}])
def test_results_do_not_depend_on_who_plays_them(amount):
    def run(**where):
        return figures(simulate("block-puzzle-9", "clear-lines", seed=4, **amount, **where))

    with LocalCluster(n_workers=2, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None) as dask:
        alone = run(jobs=1)
        assert alone == run(jobs=3) == run(scheduler=dask.scheduler_address)
    assert alone.items() >= amount.items()


@pytest.mark.parametrize("cap", [5, 1000])
def test_a_player_of_one_s_own_meets_the_same_deals(cap):
    def earliest(board, tray):
        return next((slot, *spot) for slot, piece in enumerate(tray) if piece for spot in board.spots(piece))

    own, built_in = (figures(simulate("block-fit", player, games=30, cap=cap)) for player in (earliest, "first-fit"))
    assert own == built_in | {"player": "earliest"}


def test_intervals_and_survival_allow_for_stopped_games():
    tally = Tally()
    for trays, stuck in [(10, ["#"]), (20, []), (30, ["#", "#", "##"]), (40, [])]:
        tally.add_game(trays, 3 * trays, 0, stuck, False)
    result = Result(setup_named("block-fit"), "anyone", "s", tally)
    assert (result.trays_per_game, result.unfinished, result.stuck) == (50, 2, {"#": 1, "##": 0.5})
    # The exact 95% Poisson interval for a count of 2 is 0.2422 to 7.2247.
    assert result.ci95 == pytest.approx((100 / 7.2247, 100 / 0.2422), rel=1e-3)
    assert result.survival() == [(1, 1), (10, 0.75), (20, 0.75), (30, 0.375), (40, 0.375)]


def test_without_a_death_there_is_only_a_lower_bound():
    result = simulate("classic-10", trays=100)
    assert (result.trays_per_game, result.ci95) == (None, (pytest.approx(100 / -math.log(0.025)), None))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "either a number of games"),
        ({"games": 0}, "at least 1"),
        ({"games": 1, "player": "best"}, "unknown player"),
        ({"games": 1, "player": lambda board, tray: (0, 9, 9)}, "in the game 'sim-0': move 1"),
        ({"games": 1, "player": lambda board, tray: []}, "a move is"),
        ({"games": 1, "player": lambda board, tray: None}, "a move is"),
        ({"games": 1, "player": lambda board, tray: [(0, 0, 0)] * 4}, "more than the tray has pieces"),
        ({"games": 1, "player": "nowhere.at_all:play"}, "there is no module 'nowhere.at_all'"),
        ({"games": 1, "player": "json:play"}, "has no function 'play'"),
    ],
)
def test_a_bad_request_names_its_cause(options, cause):
    with pytest.raises(BlockFitError, match=cause):
        simulate("block-fit", **options)


MY_PLAYER = """
def spots(board, tray):
    return [(slot, *spot) for slot, piece in enumerate(tray) if piece for spot in board.spots(piece)]

def earliest(board, tray):
    return spots(board, tray)[0]
"""


@pytest.mark.sweep
def test_a_player_in_the_current_folder_and_a_ruleset_s_file_work_on_all_cores_and_on_dask(tmp_path):
    (tmp_path / "beside.py").write_text(MY_PLAYER)
    (tmp_path / "mine.py").write_text("import beside\ndef earliest(board, tray): return beside.earliest(board, tray)")

    def scores(*options):
        command = [
            sys.executable,
            "-P",
            "-m",
            "blockfit",
            "simulate",
            "--rules",
            SEVEN,
            "--games",
            "25",
            "--cap",
            "30",
            "--json",
        ]
        found = subprocess.check_output([*command, "--player", "mine:earliest,first-fit", *options], cwd=tmp_path)
        return [each["scores"] for each in json.loads(found)]

    expected = [simulate(SEVEN, "first-fit", games=25, cap=30).scores] * 2
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None) as dask:
        assert scores("--jobs", "2") == scores("--scheduler", dask.scheduler_address) == expected


@pytest.mark.parametrize("rules", ["daily", "combo-8"])
def test_a_player_may_return_a_whole_tray_s_plan(rules):
    expected = simulate(rules, games=3, cap=10).scores
    for player in (plan, lambda board, tray: plan(board, tray).moves):
        assert simulate(rules, player, games=3, cap=10).scores == expected


def test_dailies_are_dates_that_the_seed_chooses(tmp_path):
    result = simulate("daily", "clear-lines", games=200, seed=3, save=tmp_path)
    games = {game.seed: game for game in (replay(path.read_bytes()) for path in tmp_path.iterdir())}
    assert result.scores == [games[result.game_seed(number)].score for number in range(200)] and len(games) == 200
    complete = sum(game.mode == "daily" and game.is_complete for game in games.values())
    assert (result.completed, result.deaths, result.unfinished) == (complete, 200 - complete, 0) and 0 < complete < 200
    assert simulate("daily", "clear-lines", games=200, seed=4).scores != result.scores


def test_paired_differences_and_printing(blockfit, tmp_path):
    ours, theirs = (simulate("daily", player, games=300) for player in ("keep-room", "clear-lines"))
    difference = ours.compared_with(theirs)
    assert difference.ci95 == pytest.approx(ttest_rel(ours.scores, theirs.scores).confidence_interval())
    assert difference.won == sum(a > b for a, b in zip(ours.scores, theirs.scores, strict=True))
    assert f"Mean score            {ours.mean_score:.1f}" in str(ours) and len(repr(ours)) < 100
    run = ["simulate", "--rules", "daily", "--games", 300, "--player", "clear-lines", "--player", "keep-room"]
    assert f"{difference.mean:+.1f}" in blockfit(*run, "--scores", tmp_path / "scores.csv").out
    assert (tmp_path / "scores.csv").read_text().split()[
        1
    ] == f"{ours.game_seed(0)},{theirs.scores[0]},{ours.scores[0]}"
    assert blockfit(*run, "--json").json[1]["difference"]["mean"] == difference.mean
    with pytest.raises(BlockFitError, match="same rules and seed"):
        ours.compared_with(simulate("daily", "random", games=2, seed="other"))
