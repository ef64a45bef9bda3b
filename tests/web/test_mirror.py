"""Holds the page's rules to Python's."""

import copy
import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

from blockfit.game import RULESETS, BlockFitError, Game, daily_trays, replay
from blockfit.game.dealing import draw_tray
from blockfit.game.generator import seed_key
from blockfit.web.site import rules_for_page
from tests.support.games import at_random, cases, played, tidy


def mirror(kind, jobs):
    request = json.dumps({"rulesets": rules_for_page(), "kind": kind, "jobs": jobs})
    script = Path(__file__).with_name("mirror.js")
    return json.loads(
        subprocess.run(["node", script], input=request.encode(), stdout=subprocess.PIPE, check=True).stdout
    )


def test_shared_cases():
    moves, trays, records = cases("moves"), cases("trays"), cases("records")
    assert mirror("move", moves) == [[c["after"], c["lines"], c["points"]] if c["legal"] else None for c in moves]
    assert mirror("tray", trays) == [case["placeable"] for case in trays]
    assert mirror("record", [case.pop("record") for case in records]) == records
    middles = {text: piece["middle"] for rules in cases("rulesets") for text, piece in rules["pieces"].items()}
    assert mirror("middle", list(middles)) == list(middles.values())


@pytest.mark.parametrize("rules", RULESETS)
def test_every_deal_board_and_score_of_450_games(rules):
    jobs, expected, swapped = [], [], 0
    for number in range(450):
        game = Game(rules, f"{'é😀' if number % 9 == 0 else 's'}{number}")
        choose, steps = tidy if number % 20 == 0 else at_random(number), []
        while not game.is_over:
            game.play(choose(game))
            steps.append(["".join(game.board.rows), game.score, game.is_over])
        jobs.append({"rules": rules, "seed": game.seed, "moves": game.moves})
        expected.append({"steps": steps, "trays": game.record().to_dict()["trays"]})
        key = seed_key("free", game.seed)
        swapped += any(tray != draw_tray(game.rules, key, n) for n, tray in enumerate(game.record().trays))
    assert mirror("game", jobs) == expected
    assert swapped > 50 if rules == "block-fit" else swapped == 0


def test_ten_years_of_dailies():
    days = [str(date(2026, 12, 1) + timedelta(days)) for days in range(3700)]
    assert mirror("daily", days) == [[list(map(str, tray)) for tray in daily_trays(day)] for day in days]


def damaged_records(count):
    chooser = random.Random(3)
    sound = [played(game, tidy, 8).record().to_dict() for game in (Game(seed="a"), Game.daily("2027-01-31"))]
    oddities = [None, -1, 0, 2, 7, 1.5, "", "#", "##/", "constructor", "2027-02-30", [], [[]], {}, ["#", "#", "#"]]
    for _ in range(count):
        holder = record = copy.deepcopy(chooser.choice(sound))
        key = chooser.choice([*record, "moves", "moves", "trays"])
        while isinstance(holder[key], list) and chooser.random() < 0.8:
            holder, key = holder[key], chooser.randrange(len(holder[key]))
        holder[key] = chooser.choice(oddities)
        yield record


def test_the_save_loader_accepts_no_fuzzed_record_that_python_refuses():
    def score(record):
        try:
            return replay(record).score
        except BlockFitError:
            return None

    records = list(damaged_records(3000))
    accepted = [
        (record, found["score"]) for record, found in zip(records, mirror("record", records), strict=True) if found
    ]
    assert 20 < len(accepted) < 1000
    assert [(record, score(record)) for record, _ in accepted] == accepted


def test_a_drawn_piece_may_clear_more_lines_than_any_dealt_one():
    board = [".########", "#.#######", *["##.....##"] * 5, "#######.#", "########."]
    game = Game.custom("boxes-9", [["/".join(["#####"] * 5)]], board)
    assert game.play((0, 2, 2)).lines > 14
    assert mirror("record", [game.record().to_dict()])[0]["score"] == game.score
