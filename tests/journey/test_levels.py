"""The shipped levels, the player that proves them, and the maker of new ones."""

import gzip
import hashlib
import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from blockfit.cli import main
from blockfit.game import RULESETS, Board, Game, IllegalMoveError, MalformedError, Piece, replay
from blockfit.game.modes.level import chapter_file
from blockfit.game.overlay import Overlay
from blockfit.game.path import CHAPTER_COUNT
from blockfit.journey import Goal, Level, make_levels, next_move, shipped_level, shipped_levels
from blockfit.journey.briefs import brief_for
from blockfit.journey.ornaments import draw_ornament
from blockfit.journey.players import follow_hints, panel_tries
from tests.support.games import DATA, first_fit
from tests.support.journey import SPOILED_LEVELS, answered_level

# A released chapter never changes. A new one adds its own.
_DIGESTS = """12d5e87716f0 a66f1ac895d8 e6aa037c946f 71d46bffb06a 946c19f08e69 839edcab0987
    3fbd04e9693e 540f0068154c d1301d7462cb fa889c752aa3 6d3ac746ef1a 328b43d043ef
    fa68fb9615cc c089c8f9418d 9dddf3a80b28 bfc66dcc90de 93409a93366a 89f2786a4165"""


def assert_sound(fields):
    """By the printed fields and the board's rules alone, with no help from the level's mode."""
    board, gems, goal = Board.parse(fields["rules"], fields["board"]), set(map(tuple, fields["gems"])), fields["goal"]
    assert all(fields["board"][row][column] == "#" for row, column in gems) and bool(gems) == (goal["kind"] == "gems")
    assert all(len(tray) == 3 and set(map(Piece, tray)) <= board.rules.weights.keys() for tray in fields["trays"])
    board, score, met = replace(board, overlay=Overlay.read(fields, board.bits, board.rules)), 0, []
    for number, (slot, *spot) in enumerate(fields["moves"]):
        assert slot not in [move[0] for move in fields["moves"][number - number % 3 : number]]
        placed = board.place(Piece(fields["trays"][number // 3][slot]), *spot)
        board, score = placed.board, score + placed.points
        gems = {(row, column) for row, column in gems if not placed.cleared >> row * board.rules.size + column & 1}
        reached = {"points": score, "lines": placed.lines}
        met.append(reached[goal["kind"]] >= goal["target"] if "target" in goal else not gems)
    assert met == [False] * (len(met) - 1) + [True]
    assert len(met) <= fields["stars"][1] < fields["stars"][0] < 3 * len(fields["trays"]) and len(met) <= 40


def printed(capsys, *arguments):
    with pytest.raises(SystemExit) as exit_:
        main(list(map(str, arguments)))
    assert not exit_.value.code
    return capsys.readouterr().out


def test_shipped_chapters_never_change_and_are_small():
    files = [chapter_file(chapter).read_bytes().replace(b"\r\n", b"\n") for chapter in range(1, CHAPTER_COUNT + 1)]
    assert [hashlib.sha256(data).hexdigest()[:12] for data in files] == _DIGESTS.split()
    assert max(len(gzip.compress(data)) for data in files) <= 10_000


def test_every_shipped_answer_earns_three_stars(capsys):
    levels = json.loads(printed(capsys, "levels", "--json"))
    assert [(each["number"], each["chapter"]) for each in levels] == [(n + 1, n // 25 + 1) for n in range(450)]
    assert len({(*each["board"], *each["colours"]) for each in levels}) == 450
    for fields in levels:
        assert_sound(fields)


@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.sweep)])
def test_following_the_hints_gives_the_shipped_answer(step):
    for level in shipped_levels()[::step]:
        game = follow_hints(level, 60)
        assert game.is_won and tuple(game.moves) == level.moves, level.number


def test_later_trays_cannot_affect_the_player_s_moves():
    random = Random(1)
    for level in shipped_levels()[3::17]:
        kept = random.randint(1, (len(level.moves) + 2) // 3)
        others = [tuple(random.choices(level.rules.pieces, k=3)) for _ in range(random.randrange(12))]
        game = follow_hints(replace(level, trays=(*level.trays[:kept], *others)), 3 * kept)
        assert tuple(game.moves) == level.moves[: 3 * kept]


@pytest.mark.parametrize("rules", RULESETS)
def test_there_is_a_hint_exactly_when_the_tray_can_be_placed(rules):
    outcomes = set()
    for seed in range(25):
        lost = Game(rules, seed)
        while not lost.is_over:
            lost.play(first_fit(lost))
        *_, (board, tray, _) = lost.turns()
        level = replace(shipped_level(26), rules=board.rules, board=board, trays=(tray,), goal=Goal("points", 10**6))
        can_be_placed = board.way_to_place(tray) is not None
        assert follow_hints(level, 3).pieces == 3 * can_be_placed
        outcomes.add(can_be_placed)
    assert True in outcomes


def test_the_panel_wins_an_easy_level_more_often_than_a_hard_one_and_never_too_soon():
    easy, hard = ([pieces for taken in panel_tries(shipped_level(n), 25, 1) for pieces in taken] for n in (1, 300))
    assert min(filter(None, easy)) == 3 and easy.count(0) < 10 and hard.count(0) > 60


def test_a_level_ends_with_the_move_that_meets_its_goal_and_stars_follow_the_pieces():
    level = next(level for level in shipped_levels() if len(level.moves) % 3)
    game, (two, three) = answered_level(level.number), level.stars
    assert game.is_won and game.is_over and any(game.tray)
    with pytest.raises(IllegalMoveError, match="already over"):
        game.play((0, 0, 0))
    assert [level.stars_for(pieces) for pieces in (three, three + 1, two, two + 1)] == [3, 2, 2, 1]
    assert level.stars_for(three, assisted=True) == 1
    assert next_move(level, Game.start(level)) == level.moves[0]


@pytest.mark.parametrize("version", [1, 3])
def test_a_level_s_record_replays_with_its_stars(capsys, tmp_path, version):
    path = DATA / f"formats/record-{version}-level.json"
    assert answered_level(41).record() == replay(path.read_bytes()).record()
    assert answered_level(41).record().to_dict() == json.loads((DATA / "formats/record-3-level.json").read_bytes())
    assert "Level: 41, stars: 3." in printed(capsys, "replay", path)
    for changes, stars in (({"assisted": True}, 1), ({"moves": []}, 0)):
        (tmp_path / "try.json").write_text(json.dumps(json.loads(path.read_bytes()) | changes))
        assert json.loads(printed(capsys, "replay", tmp_path / "try.json", "--json"))["stars"] == stars


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"level": 42}, "not those of level 42"),
        ({"level": 451}, "1 to 450"),
        ({"trays": [["#"]]}, "of level 41"),
        ({"stars": [99, 99]}, "of level 41"),
    ],
)
def test_a_record_cannot_claim_a_level_that_it_is_not(changes, cause):
    with pytest.raises(MalformedError, match=cause):
        replay(answered_level(41).record().to_dict() | changes)


def test_a_made_level_s_record_is_enough_to_judge_it(capsys, tmp_path):
    level = next(make_levels("mine", 7))
    (tmp_path / "won.json").write_text(json.dumps(follow_hints(level, 40).record().to_dict(), sort_keys=True))
    text = printed(capsys, "replay", tmp_path / "won.json")
    assert "Complete: " in text and "Level: 7, stars: 3." in text
    assert replay((tmp_path / "won.json").read_bytes()).setup == level == Level.from_dict(level.to_dict())
    assert replay((DATA / "formats/record-3-made-level.json").read_bytes()).is_won


@pytest.mark.parametrize(("changes", "cause"), SPOILED_LEVELS)
def test_a_level_that_is_not_sound_is_refused_with_the_cause(changes, cause):
    with pytest.raises(MalformedError, match=cause):
        Level.from_dict(shipped_level(1).to_dict() | changes)


def test_a_level_cannot_be_made_with_an_unknown_goal():
    with pytest.raises(MalformedError, match="'nonsense' is not one of gems, points, lines"):
        replace(shipped_level(1), goal=Goal("nonsense", 1))


def test_new_levels_are_sound_and_follow_from_their_seed(capsys):
    made = json.loads(printed(capsys, "levels", "--count", 3, "--seed", "a", "--json"))
    assert made == [level.to_dict() for level in islice(make_levels("a"), 3)]
    other = next(make_levels("b"))
    assert other.to_dict()["trays"] != made[0]["trays"] and replay(follow_hints(other, 40).record().to_json()).pieces
    for fields in made + [next(make_levels("a", first)).to_dict() for first in (52, 102, 127, 301, 380, 451)]:
        assert_sound(fields)


def test_every_ornament_is_its_own_mirror_image_and_every_figure_is_a_board():
    for number in range(1, 451):
        brief = brief_for(number, with_lessons=True)
        drawing = brief.figure or draw_ornament(brief, Random(number))
        assert brief.figure or all(row == row[::-1] for row in drawing)
        Board.parse(brief.rules, ["".join(".#"[mark != "."] for mark in row) for row in drawing])


def test_the_command_draws_a_level_and_its_answer(capsys):
    text = printed(capsys, "levels", 1, "--answers")
    assert "Collect 6 gems" in text and text.partition("1. Piece")[0].count("()") == 6 and "3. Piece" in text
    assert shipped_level(1).link in text
