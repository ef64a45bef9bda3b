import json

import numpy as np
import pytest

from blockfit.engine.evaluation import describe, risks, survey_for
from blockfit.engine.networks import SHIPPED, read_network
from blockfit.engine.tables import tables_for, words_of
from blockfit.game import RULESETS, Game
from tests.support.games import lost_game


@pytest.mark.parametrize("name", [*RULESETS, "points"])
def test_shipped_weights_name_the_command_that_made_them(name):
    assert json.loads((SHIPPED / f"{name}.json").read_bytes())["command"].startswith(f"blockfit tune {name} FILE")


def test_a_short_tuning_learns_that_a_lost_board_is_riskier_than_an_empty_one(blockfit, tmp_path):
    assert blockfit("tune", "block-fit", tmp_path / "weights.json", "--rounds", 2, "--samples", 200).code == 0
    rules = RULESETS["block-fit"]
    lo, hi = np.array([words_of(game.board.bits, 8) for game in (Game(), lost_game())]).T.copy()
    features = describe(*tables_for(rules)[:2], survey_for(rules), lo, hi)
    empty, lost = risks(read_network(tmp_path / "weights.json"), features)
    assert lost > empty + 2


def test_tuning_for_points_writes_weights_like_the_shipped_ones(blockfit, tmp_path):
    assert blockfit("tune", "points", tmp_path / "points.json", "--rounds", 1, "--samples", 1).code == 0
    tuned, shipped = (json.loads((folder / "points.json").read_bytes()) for folder in (tmp_path, SHIPPED))
    assert len(tuned["promise"]) == len(shipped["promise"]) and tuned["promise"] != shipped["promise"]
