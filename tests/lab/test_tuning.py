import json
from dataclasses import replace

import numpy as np
import pytest

from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.promise import promise_of
from blockfit.engine.evaluation.shape_counts import ShapeCounts
from blockfit.engine.loaded_weights import network_for, scorer_for
from blockfit.game import RULESETS, BlockFitError, Board, Position, daily_trays
from blockfit.lab import simulate
from blockfit.lab.tuning import clears, points
from blockfit.lab.tuning.network import UNITS
from blockfit.lab.tuning.points import points_found, tune_promise
from blockfit.lab.tuning.scorer import mean_score, tune_scorer
from blockfit.weights.reading import SHIPPED, fingerprint, weights_for
from tests.support.games import DATA, SEVEN

HARSH = SEVEN.read_text().replace("tries = 5", "").replace("max_large = 1", "").replace('"#" = 1', '"###/###/###" = 3')


def daily_position(date):
    return Position(Board(RULESETS["block-fit"]), daily_trays(date))


@pytest.mark.parametrize(
    "rules", [rules for rules in RULESETS.values() if (SHIPPED / f"{rules.id}.json").exists()], ids=str
)
def test_shipped_weights_are_for_their_ruleset_and_serve_its_scoring_variants(rules):
    fields = json.loads((SHIPPED / f"{rules.id}.json").read_bytes())
    assert (fields["pieces"], tuple(fields["quick"])) == (fingerprint(rules), ShapeCounts._fields)
    assert fields["command"].split()[:3] == ["blockfit", "tune", rules.id]
    assert len(fields["hidden"]) == UNITS
    assert weights_for(replace(rules, id="mine", combo_grace=9)).hidden == fields["hidden"]


@pytest.mark.sweep
def test_tuning_improves_the_player_of_a_user_s_ruleset_and_the_engine_then_finds_its_weights(blockfit, tmp_path):
    (path := tmp_path / "harsh.toml").write_text(HARSH)
    untuned = simulate(path, trays=20_000, effort=800)
    assert blockfit("tune", path, "--rounds", 8, "--samples", 2000).code == 0
    tuned = simulate(path, trays=20_000, effort=800)
    network_for.cache_clear()
    scorer_for.cache_clear()
    assert tuned.ci95[0] > untuned.ci95[1], (tuned.deaths, untuned.deaths)


@pytest.mark.sweep
def test_tuning_for_points_improves_on_a_poor_first_guess(monkeypatch):
    from blockfit.lab.tuning.points import _START

    poor = np.concatenate([np.zeros(len(_START) - 1), [1]])
    monkeypatch.setattr("blockfit.lab.tuning.points._START", poor)
    monkeypatch.setattr("blockfit.lab.tuning.points.EFFORT", 3000)
    *_, (tuned, _) = tune_promise(12, 6)
    unseen = [daily_position(f"2027-01-{day:02}") for day in range(1, 31)]
    before, after = (sum(points_found(each, promise_of(weights)) for each in unseen) for weights in (poor, tuned))
    assert after > 1.1 * before


def test_tuning_for_points_moves_the_weights_and_writes_a_file_that_the_search_can_take(
    blockfit, tmp_path, monkeypatch
):
    monkeypatch.setattr(points, "EFFORT", 5000)
    assert blockfit("tune", "points", tmp_path / "points.json", "--rounds", 1, "--samples", 1).code == 0
    written = np.array(json.loads((tmp_path / "points.json").read_bytes())["promise"])
    assert ((written != points._START) == (points._SCALES > 0)).all()
    assert points_found(daily_position("2027-01-31"), promise_of(written)) > 300


@pytest.mark.sweep
def test_tuning_teaches_the_scorer_to_score():
    # Beating the shipped scorer takes some 100,000 games, so `benchmarks.scorer` shows how far it gets.
    first, *_, last = (each.scorer for each in tune_scorer(6, 600))
    assert mean_score(last, 300, 1) > max(mean_score(first, 300, 1), 290)


@pytest.mark.sweep
def test_weights_give_way_only_to_a_finished_run_that_plays_better(blockfit, tmp_path, monkeypatch):
    rules = RULESETS["combo-8"]
    strong = network_for(rules)
    weak, output = strong._replace(output=-strong.output), tmp_path / "mine.json"

    def tune(*networks, ending=()):
        def rounds(*_):
            yield from ((network, 0.1) for network in networks)
            if ending:
                raise ending

        monkeypatch.setattr("blockfit.lab.tuning.runs.tune_network", rounds)
        answer = blockfit("tune", "combo-8", output, "--rounds", 2, "--samples", 40)
        is_strong = json.loads(output.read_bytes())["output"][0] * strong.output[0] > 0
        return answer.code, answer.out.split(" ")[0], is_strong, (tmp_path / "mine.draft.json").exists()

    assert tune(strong, weak) == (0, "Wrote", False, False)
    assert tune(strong, ending=KeyboardInterrupt) == (130, "", False, True)
    assert "stopped after round 1" in (tmp_path / "mine.draft.json").read_text()
    assert tune(weak, strong) == (0, "Wrote", True, False)
    assert tune(strong, weak) == (0, "Kept", True, True)


def test_a_second_tuning_for_points_does_not_replace_better_weights(blockfit, tmp_path, monkeypatch):
    monkeypatch.setattr(points, "EFFORT", 3000)
    monkeypatch.setattr(points, "_START", points._START * 0)
    (output := tmp_path / "points.json").write_bytes(shipped := (SHIPPED / "points.json").read_bytes())
    assert blockfit("tune", "points", output, "--rounds", 1, "--samples", 1).out.startswith("Kept")
    assert output.read_bytes() == shipped


@pytest.mark.parametrize(("name", "rules"), [("weights-1.json", "classic-10"), ("weights-2.json", "combo-8")])
def test_weights_of_each_format_decide_how_the_engine_plays(name, rules, tmp_path):
    assert simulate(rules, games=1, cap=200, weights=DATA / "formats" / name).unfinished == 1
    fields = json.loads((DATA / "formats" / name).read_bytes())
    (reckless := tmp_path / name).write_text(json.dumps(fields | {"output": [-weight for weight in fields["output"]]}))
    assert simulate(rules, games=1, cap=200, weights=reckless).deaths == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("weights-2.json", "tuned for another board"),
        ("weights-1.json", "not weights for seven"),
        ("record-1.json", "not a file of weights"),
    ],
)
def test_weights_that_do_not_fit_are_refused(name, cause):
    with pytest.raises(BlockFitError, match=cause):
        simulate(SEVEN, games=1, weights=DATA / "formats" / name)


def test_tuning_the_search_for_big_clears_moves_every_weight_and_writes_them_like_the_shipped_ones(
    blockfit, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(clears, "EFFORT", 3000)
        assert blockfit("tune", "clears", tmp_path / "clears.json", "--rounds", 1, "--samples", 1).code == 0
    written, shipped = (json.loads((folder / "clears.json").read_bytes()) for folder in (tmp_path, SHIPPED))
    assert tuple(written["outlook"]) == tuple(shipped["outlook"]) == Outlook._fields
    assert all(written["outlook"][name] != guess for name, (guess, _) in clears._GUESSES.items())
    assert clears.points_found(daily_position("2026-11-02"), Outlook(**written["outlook"])) > 600


@pytest.mark.sweep
def test_tuning_the_search_for_big_clears_improves_on_a_poor_first_guess(monkeypatch):
    poor = {name: (0, step) if step else (guess, step) for name, (guess, step) in clears._GUESSES.items()}
    monkeypatch.setattr(clears, "_GUESSES", poor)
    monkeypatch.setattr(clears, "EFFORT", 4000)
    *_, (tuned, _) = clears.tune_outlook(5, 3)
    first = Outlook(**{name: float(guess) for name, (guess, _) in poor.items()})
    unseen = [daily_position(f"2027-01-{day:02}") for day in range(1, 31)]
    before, after = (sum(clears.points_found(each, outlook) for each in unseen) for outlook in (first, tuned))
    assert after > 1.03 * before, (before, after)
