import json
import math

import pytest
from distributed import LocalCluster

from blockfit.game import BlockFitError
from blockfit.lab import Result, measure_claims, simulate
from blockfit.lab.statistics import Tally
from tests.support.games import ROOT


def figures(result):
    return result.to_dict() | {"trays_per_cpu_second": 0}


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
    result = Result("block-fit", "anyone", "s", tally)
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
        ({"games": 1, "player": lambda board, tray: (0, 9, 9)}, "move 1"),
    ],
)
def test_a_bad_request_names_its_cause(options, cause):
    with pytest.raises(BlockFitError, match=cause):
        simulate("block-fit", **options)
