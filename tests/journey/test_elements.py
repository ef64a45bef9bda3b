"""Stone, ice, bombs, keys and locks in each Python copy of the rules; the path; and files of levels."""

import json
from random import Random

import numpy as np
import pytest

from blockfit.game import Piece
from blockfit.game.level_files import MAX_LEVEL_FILE_BYTES, levels_in
from blockfit.game.path import PATH, next_new_level, open_levels
from blockfit.journey import shipped_level
from blockfit.journey.kernel import boards as kernel
from blockfit.journey.players import _pieces, _state
from tests.support.elements import board_of, fields_of, reference_moves, seeded_moves


def test_the_reference_moves_give_their_results():
    for case in reference_moves():
        placed = board_of(case["before"]).place(Piece(case["piece"]), *case["at"])
        assert (fields_of(placed.board), placed.lines, placed.points) == (case["after"], case["lines"], case["points"])


def test_the_journey_s_player_moves_alike_and_no_line_stays_full():
    for case in [*reference_moves(), *seeded_moves(60)]:
        before, after = (board_of(case[when], case["rules"]) for when in ("before", "after"))
        rules = before.rules
        assert not any(after.bits & region == region for region in rules.regions)
        grid = kernel.grid_of(rules.size, rules.box, np.array(rules.line_points), 0, 0)
        spots = kernel.spots_of(grid, *_pieces([Piece(case["piece"])])).astype(object)
        (spot,) = (each for each in spots if [each[kernel.ROW], each[kernel.COLUMN]] == case["at"])
        found = kernel.placed(grid, kernel.State(*_state(before, 0)), spot)
        assert found == (*_state(after, case["points"])[:-1], case["lines"])


def test_the_path_opens_one_level_at_a_time_and_brings_stone_second():
    for count in range(len(PATH)):
        assert next_new_level(set(PATH[:count])) == PATH[count]
    assert PATH[24:26] == [25, 301] and next_new_level(set(PATH)) is None


def test_a_level_that_was_open_before_the_elements_came_stays_open_and_leads_to_them():
    for last in Random(1).sample(range(25, 300), 40):
        passed = set(range(1, last + 1))
        assert set(open_levels(passed)) >= {*passed, last + 1} and next_new_level(passed) == 301


def test_a_file_holds_a_list_of_levels_or_one(blockfit):
    printed = blockfit("levels", "--count", 2, "--first", 402, "--json").out
    levels = levels_in(printed.encode("utf-16"))
    assert [level.to_dict() for level in levels] == json.loads(printed)
    assert levels_in(json.dumps(levels[1].to_dict(), indent=1)) == levels[1:]
    assert all(level.opening.overlay.has_elements and len(level.link) <= 300 for level in levels)
    assert levels_in('id = "mine"\n[board]\nsize = 7') is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([shipped_level(1).to_dict(), {"rules": "block-fit"}]), "level 2 of 2: "),
        (json.dumps(shipped_level(1).to_dict())[:-40], "not valid JSON"),
        (json.dumps([{}] * 10_001), "limit of 10,000 levels"),
        ("[{" + " " * MAX_LEVEL_FILE_BYTES, "limit of 20,000,000 bytes"),
    ],
    ids=range(4),
)
def test_play_names_what_is_wrong_with_a_file_of_levels(blockfit, tmp_path, text, cause):
    (tmp_path / "levels.json").write_text(text)
    answer = blockfit("play", tmp_path / "levels.json")
    assert answer.code and cause in " ".join(answer.err.split())
