import csv
import io
import json
import re
import signal
import subprocess
import sys
from functools import partial
from itertools import islice

import pytest

from blockfit.engine import best_daily
from blockfit.game import Game, Position, daily_trays, medal_scores
from blockfit.game.modes.level import shipped_level
from blockfit.lab import simulate
from blockfit.puzzles import find_puzzles
from tests.support.games import DATA, cases, lost_game, played
from tests.support.groups import day
from tests.support.servers import wait_until

POSITION = DATA / "positions/clean.txt"


def test_replay_and_review_give_the_cases(blockfit):
    for case in cases("records"):
        text = json.dumps(case["record"])
        replayed = blockfit("replay", "-", "--json", stdin=text).json
        assert all(replayed[name] == case[name] for name in ("score", "lines", "pieces", "over", "board"))
        assert blockfit("review", "-", "--json", stdin=text).json["avoidable"] == case["avoidable"]


def test_a_record_of_the_first_release_opens_whole(blockfit):
    answer = blockfit("replay", DATA / "formats/record-1.json")
    assert "No room left: 64 points, 2 lines, 11 pieces" in answer.out and "every tray is what the seed" in answer.out


def test_replay_says_when_the_seed_deals_other_trays(blockfit):
    record = lost_game().record().to_dict() | {"seed": "[red]other"}
    answer = blockfit("replay", "-", stdin=json.dumps(record))
    assert "tray 1 is NOT what the seed deals" in answer.out and "seed [red]other" in answer.out


def test_review_in_words(blockfit):
    assert blockfit("review", "-", stdin=lost_game().record().to_json()).out.startswith("That ending was avoidable.")
    live = played(Game.daily(day())).record().to_json()
    assert "Tray" not in blockfit("review", "-", stdin=live).out
    assert "Tray" in blockfit("review", "-", "--spoil", stdin=live).out


@pytest.mark.parametrize("goal", ["survive", "points"])
def test_solve(blockfit, goal):
    found = blockfit("solve", POSITION, "--goal", goal, "--effort", 5000, "--json").json
    game = Position.parse(POSITION.read_bytes()).game()
    for move in found["moves"]:
        game.play(move)
    assert (found["complete"], found["points"]) == (True, game.score)
    drawn = blockfit("solve", POSITION, "--goal", goal, "--effort", 5000).out
    assert "3. Piece" in drawn and f"for {game.score} points" in drawn


def test_daily_hides_the_moves_of_a_live_date(blockfit, monkeypatch):
    monkeypatch.setattr("blockfit.engine.best_daily", lambda day, effort: best_daily(day, 1000))
    trays = [[piece.text for piece in tray] for tray in daily_trays("2027-01-31")]
    assert blockfit("daily", "31 Jan 2027", "--json").json == {
        "date": "2027-01-31",
        "trays": trays,
        "medals": medal_scores("2027-01-31")._asdict(),
    }
    assert blockfit("daily", "--best", "--json").json["moves"] is None
    for arguments in (["--spoil"], [day(-3)]):
        assert len(blockfit("daily", "--best", "--json", *arguments).json["moves"]) == 30
    assert "not a proven maximum" in blockfit("daily", "--best").out


def test_simulate_as_a_table_json_csv_and_a_plot(blockfit, tmp_path):
    run = ["simulate", "--rules", "classic-10", "--games", 20, "--seed", "=1+1", "--player", "first-fit"]
    alone = blockfit(*run, "--json").json
    names = "games unfinished trays deaths mean_pieces mean_score trays_per_game ci95 stuck avoidable"
    assert alone.keys() >= {*names.split(), "trays_per_cpu_second"}
    first, second = csv.DictReader(io.StringIO(blockfit(*run, "--player", "random", "--csv").out))
    assert (first["seed"], int(first["trays"]), second["player"]) == ("'=1+1", alone["trays"], "random")
    assert f"{alone['mean_pieces']:.1f}" in blockfit(*run, "--plot", tmp_path / "plot.svg").out
    assert "Games still going" in (tmp_path / "plot.svg").read_text()
    assert "keep-room outlasts clear-lines" in blockfit("claims", "--games", 20).out


def test_ctrl_c_reports_what_has_been_played(tmp_path):
    arguments = ["simulate", "--player", "first-fit", "--games", "100000000", "--save", tmp_path, "--json"]
    # A test run that was started in the background ignores Ctrl-C, and its children would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "-m", "blockfit", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=listen) as process:
        try:
            wait_until(lambda: any(tmp_path.glob("*.json")), "a first game")
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate()[0])
        finally:
            process.kill()
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert result["games"] >= len(list(tmp_path.glob("*.json"))) > 0


def test_ctrl_c_prints_the_puzzles_found_so_far(blockfit, monkeypatch):
    def find_two(rules, seed, expected):
        yield from islice(find_puzzles(rules, seed), 2)
        raise KeyboardInterrupt

    expected = blockfit("puzzles", "--count", 2, "--json").json
    monkeypatch.setattr("blockfit.puzzles.find_puzzles", find_two)
    answer = blockfit("puzzles", "--count", 100_000, "--json")
    assert (answer.code, json.loads(answer.out)) == (130, expected) and "2 of 100,000" in answer.err
    assert "2. Place all three" in blockfit("puzzles", "--count", 100_000).out


def test_ctrl_c_prints_the_levels_made_so_far(blockfit, monkeypatch):
    def make_one(seed, first):
        yield shipped_level(1)
        raise KeyboardInterrupt

    monkeypatch.setattr("blockfit.journey.make_levels", make_one)
    answer = blockfit("levels", "--count", 9, "--json")
    assert (answer.code, json.loads(answer.out)) == (130, blockfit("levels", 1, "--json").json)
    assert "1 of 9" in answer.err


FAULTY_PLAYER = """
def divide(board):
    return 1 / 0

def choose(board, tray):
    return divide(board) if board.bits else (0, 0, 0)
"""


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.sweep)])
def test_a_player_s_exception_is_shown_with_its_own_frames_and_its_position(blockfit, tmp_path, jobs):
    (path := tmp_path / f"faulty{jobs}.py").write_text(FAULTY_PLAYER)
    answer = blockfit("simulate", "--games", 1, "--player", f"{path}:choose", "--jobs", jobs)
    game = Game("block-fit", "sim-0")
    game.play((0, 0, 0))
    assert re.findall(r'File "(.*)", line \d+, in (.*)', answer.err) == [(str(path), "choose"), (str(path), "divide")]
    assert answer.code == 1 and all(each in answer.err for each in ("ZeroDivisionError", "'sim-0'", str(game)))
    with pytest.raises(ZeroDivisionError, match="move 2 of the game 'sim-0'"):
        simulate("block-fit", f"{path}:choose", games=1)


def test_a_player_that_cannot_be_imported_is_shown_with_its_own_frames(blockfit, tmp_path):
    (path := tmp_path / "unfinished.py").write_text("import nothing_at_all")
    answer = blockfit("simulate", "--games", 1, "--player", f"{path}:choose")
    assert re.findall('File "(.*)"', answer.err) == [str(path)] and "No module named 'nothing_at_all'" in answer.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "missing.json"], "missing.json: No such file"),
        (["replay", DATA], "Is a directory"),
        (["replay", POSITION], "clean.txt: the record must be a JSON object"),
        (["solve", DATA / "positions/refuse-short-row.txt"], "refuse-short-row.txt: line 5"),
        (["solve", POSITION, "--effort", 0], "effort must be"),
        (["daily", "01/02/2027"], "ambiguous"),
        (["play", "chess"], "unknown rules"),
        (["simulate"], "--games N or --trays N"),
        (["simulate", "--games", 1, "--plot", "a.doc"], "cannot be saved as a.doc"),
        (["simulate", "--games", 1, "--plot", "missing/a.png"], "no folder missing"),
        (["backup", "copy.db"], "no database"),
        (["serve", "--public-url", "example.org"], "must look like"),
    ],
)
def test_bad_input_gets_one_message(blockfit, arguments, cause):
    answer = blockfit(*arguments)
    assert (answer.code, answer.out, answer.err.count("\n")) == (1, "", 1) and cause in answer.err
