"""Holds the page's rules to Python's."""

import copy
import json
import random
import re
import subprocess
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from blockfit.formats.text import decode
from blockfit.game import RULESETS, BlockFitError, Game, Position, daily_trays, medal_scores, replay
from blockfit.game.dealing import can_empty, draw_tray
from blockfit.game.generator import seed_key
from blockfit.journey import shipped_level
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.games import DATA, SEVEN, at_random, cases, played, random_ruleset, snug, tidy
from tests.support.journey import SPOILED_LEVELS, answered_level
from tests.support.notations import EMPTY_ROWS, REFUSED, SAME


def mirror(kind, jobs):
    request = json.dumps({"site": {"rulesets": rules_for_page(site_rulesets())}, "kind": kind, "jobs": jobs})
    script = Path(__file__).with_name("mirror.js")
    return json.loads(
        subprocess.run(["node", script], input=request.encode(), stdout=subprocess.PIPE, check=True).stdout
    )


def combo_of(board):
    return [board.combo, board.combo_left]


def test_shared_cases():
    moves, trays, records = cases("moves"), cases("trays"), cases("records")
    assert mirror("move", moves) == [[c["after"], c["lines"], c["points"]] if c["legal"] else None for c in moves]
    assert mirror("tray", trays) == [case["placeable"] for case in trays]
    assert mirror("record", [case.pop("record") for case in records]) == records
    middles = {text: piece["middle"] for rules in cases("rulesets") for text, piece in rules["pieces"].items()}
    assert mirror("middle", list(middles)) == list(middles.values())


@pytest.mark.parametrize("rules", [name for name, rules in RULESETS.items() if not rules.generous])
def test_every_deal_board_and_score_of_450_games(rules):
    jobs, expected, swapped = [], [], 0
    for number in range(450):
        game = Game(rules, f"{'é😀' if number % 9 == 0 else 's'}{number}")
        choose, steps = tidy if number % 20 == 0 else at_random(number), []
        while not game.is_over:
            game.play(choose(game))
            steps.append(["".join(game.board.rows), game.score, game.is_over, combo_of(game.board)])
        jobs.append({"rules": rules, "seed": game.seed, "moves": game.moves})
        expected.append({"steps": steps, "trays": game.record().to_dict()["trays"]})
        key = seed_key("free", game.seed)
        swapped += any(tray != draw_tray(game.rules, key, n) for n, tray in enumerate(game.record().trays))
    assert mirror("game", jobs) == expected
    assert swapped > 50 if game.rules.tries > 1 else swapped == 0


@pytest.mark.parametrize("games", [40, pytest.param(1000, marks=pytest.mark.sweep)])
def test_flow_has_the_same_deals_stages_and_signs(games):
    jobs, expected = [], []
    for number in range(games):
        rules = RULESETS["flow-8"] if number % 8 else replace(random_ruleset(number), generous=True)
        game, steps = Game(rules, f"é{number}"), []
        while not game.is_over and game.pieces < 150:
            game.play(snug(game))
            steps.append([game.stage, can_empty(game.board, game.tray)])
        jobs.append({"rules": game.record().to_dict()["rules"], "seed": game.seed, "moves": game.moves})
        expected.append({"steps": steps, "trays": game.record().to_dict()["trays"]})
    assert mirror("flow", jobs) == expected
    assert max(stage for each in expected for stage, _ in each["steps"]) > 5


def test_levels_are_judged_and_refused_alike():
    won = replace(shipped_level(1), is_shipped=False)
    record = answered_level(1).record()
    fields = replace(record, setup=won).to_dict()
    spoiled = [fields | changes for changes, _ in SPOILED_LEVELS]
    whole, *refused = mirror("record", [json.loads(json.dumps(fields, sort_keys=True)), *spoiled])
    assert (whole["over"], whole["pieces"], refused) == (True, 3, [None] * len(spoiled))


def test_a_record_of_format_3_deals_alike_with_its_keys_sorted():
    fields = json.loads((DATA / "formats/record-3.json").read_bytes())
    again = mirror("again", [json.loads(json.dumps(fields, sort_keys=True))])[0]
    assert (again["piece_order"], replay(again).first_foreign_tray()) == (fields["piece_order"], None)


def test_ten_years_of_dailies():
    days = [str(date(2026, 12, 1) + timedelta(days)) for days in range(3700)]
    assert mirror("daily", days) == [[list(map(str, tray)) for tray in daily_trays(day)] for day in days]
    assert mirror("medals", days) == [medal_scores(day)._asdict() for day in days]


def damaged_records(count):
    chooser = random.Random(3)
    sound = [
        played(game, tidy, 8).record().to_dict()
        for game in (Game(seed="a"), Game.daily("2027-01-31"), Game(SEVEN, "a"))
    ]
    oddities = [None, -1, 0, 2, 7, 1.5, "", "#", "##/", "constructor", "2027-02-30", [], [[]], {}, ["#", "#", "#"]]
    for _ in range(count):
        holder = record = copy.deepcopy(chooser.choice(sound))
        key = chooser.choice([*record, "moves", "moves", "trays"])
        while isinstance(holder[key], list | dict) and chooser.random() < 0.8:
            holder = holder[key]
            key = chooser.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            # The page reads a ruleset's presentation leniently, since no score depends on it.
            key = "size" if key in ("title", "page", "format", "id") else key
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


@pytest.mark.sweep
def test_every_deal_board_and_score_on_random_rulesets():
    jobs, expected = [], []
    for number in range(150):
        game, steps = Game(random_ruleset(number), "a"), []
        while not game.is_over and game.pieces < 60:
            game.play(tidy(game))
            steps.append(["".join(game.board.rows), game.score, game.is_over, combo_of(game.board)])
        jobs.append({"rules": game.rules.to_dict(), "seed": "a", "moves": game.moves})
        expected.append({"steps": steps, "trays": game.record().to_dict()["trays"]})
    assert mirror("game", jobs) == expected
    assert max(step[3][0] for each in expected for step in each["steps"]) > 5


def test_the_page_reads_positions_as_the_command_does():
    texts = [decode(path.read_bytes(), "position", 10_000) for path in sorted((DATA / "positions").iterdir())]
    texts += [*SAME.values(), *(f"{text}tray: ##" for text in EMPTY_ROWS), *(text for text, _ in REFUSED.values())]
    chooser = random.Random(1)
    for text in texts * 30:
        start = chooser.randrange(len(text))
        texts.append(text[:start] + chooser.choice(["", "\n", *"#.1 /,-x9["]) + text[start + chooser.randint(0, 3) :])
    read = 0
    for text, found in zip(texts, mirror("position", texts), strict=True):
        try:
            position = Position.parse(text)
        except BlockFitError as error:
            # The page's solver also takes a board alone, since pieces can be added there.
            assert isinstance(found, str) or found["trays"] == [[]], (text, error)
        else:
            board, trays, read = position.board, [list(map(str, tray)) for tray in position.trays], read + 1
            assert found == {"rules": board.rules.id, "board": board.rows, "trays": trays, "combo": combo_of(board)}, (
                text
            )
    assert 150 < read < len(texts) - 150
    refusals = mirror("position", [text for text, _ in REFUSED.values()])
    assert [re.match(r"Line (\d+)", each)[1] for each in refusals] == [
        re.match(r"line (\d+)", cause)[1] for _, cause in REFUSED.values()
    ]
