"""Rulesets as values, their files, and combos."""

import copy
import json
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from blockfit.game import RULESETS, Board, Game, MalformedError, Piece, Position, Ruleset, piece_odds, replay, ruleset
from tests.support.games import DATA, ROOT, SEVEN, board_with, played, random_ruleset, tidy
from tests.support.sizes import quick_first

BLOCK_FIT = RULESETS["block-fit"]
TEXT = SEVEN.read_text()


def test_a_file_gives_every_rule():
    seven = ruleset(SEVEN)
    assert (seven.id, seven.title, seven.size, len(seven.bag)) == ("seven", "Seven", 7, 20)
    assert (seven.combo_grace, seven.empty_board, seven.tries, seven.max_large) == (2, 100, 5, 1)
    assert [seven.points_for(lines) for lines in range(6)] == [0, 10, 25, 50, 75, 100]
    assert ruleset(str(SEVEN)) == Ruleset.parse(TEXT.replace("\n", "\r\n").encode("utf-16")) == seven


@pytest.mark.parametrize(
    "title", ["👨\u200d👩\u200d👧 Family", "\U0001fa77 A newer emoji", "七\u3000八", "می\u200cروم"]
)
def test_a_title_may_hold_joiners_wide_spaces_and_any_emoji(title):
    rules = Ruleset.parse(TEXT.replace('"Seven"', f'"{title}"').encode())
    assert replay(Game(rules).record().to_json()).rules.title == title


def test_the_built_in_rulesets_are_files_like_a_user_s():
    files = sorted((ROOT / "src/blockfit/game/built_in").glob("*.toml"))
    assert [ruleset(path) for path in files] == list(RULESETS.values())
    assert [BLOCK_FIT.points_for(lines) for lines in range(21)] == [5 * n * (n + 1) for n in range(21)]


def test_presentation_takes_no_part_in_equality_and_every_rule_does():
    renamed = replace(BLOCK_FIT, title="Mine", tap="twice", points_for=lambda n: 5 * n * (n + 1))
    assert renamed == BLOCK_FIT and {BLOCK_FIT: 1}[renamed] and Game(renamed).record().to_dict()["format"] == 1
    backwards = dict(reversed(BLOCK_FIT.weights.items()))
    changes = {"id": "a", "size": 9, "weights": backwards, "box": 4, "max_large": 2, "tries": 3, "combo_grace": 1}
    changes |= {"empty_board": 1, "points_for": lambda n: n}
    assert len({BLOCK_FIT, *(replace(BLOCK_FIT, **{name: value}) for name, value in changes.items())}) == 10


@pytest.mark.parametrize(
    "changes",
    [
        {"points_for": lambda lines: 1000 * lines**2},
        {"id": "My variant", "points_for": lambda lines: [1, 2, 4, 8, 16, 32, 64][lines]},
        {"size": 6},
        {"size": 12, "box": 4},
    ],
)
def test_a_variant_replays_pickles_and_copies_to_the_same_score(changes):
    game = played(Game(replace(BLOCK_FIT, **changes), "k3f9"), tidy, 40)
    assert game.lines and game.record().to_dict()["format"] == 3
    for other in (replay(game.record().to_json()), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (other.rules, other.score, other.first_foreign_tray()) == (game.rules, game.score, None)
    assert copy.deepcopy(BLOCK_FIT) is BLOCK_FIT


@pytest.mark.parametrize("count", quick_first([8, 60]))
def test_records_replay_in_a_process_that_never_saw_their_rules(count, tmp_path):
    games = [played(Game(random_ruleset(seed), "a"), tidy, 50) for seed in range(count)]
    script = "import sys; from blockfit.game import replay; print([replay(line).score for line in sys.stdin])"
    records = "\n".join(game.record().to_json() for game in games)
    scores = subprocess.check_output([sys.executable, "-c", script], input=records, text=True, cwd=tmp_path)
    assert json.loads(scores) == [game.score for game in games]


def test_a_record_whose_pieces_were_reordered_by_sorting_its_keys_is_refused():
    fields = json.loads((DATA / "formats/record-2.json").read_bytes())
    with pytest.raises(MalformedError, match=r'tray 1: .* sorted the keys of "rules"'):
        replay(json.dumps(fields, sort_keys=True))
    assert replay(json.dumps(fields | {"mode": "custom"}, sort_keys=True)).score == replay(fields).score
    assert replay(fields | {"seed": "another"}).first_foreign_tray() == 1


def test_in_format_2_sorted_keys_are_refused_at_the_first_tray_that_they_change_and_otherwise_harmless():
    def after_sorting(weights):
        game = played(Game(replace(BLOCK_FIT, weights=weights), "k3f9"), tidy, 60)
        fields = game.record().to_dict() | {"format": 2}
        del fields["piece_order"]
        return replay(json.dumps(fields, sort_keys=True)).record() == game.record()

    assert after_sorting({"#": 30, "###": 1, "#/#": 1})
    with pytest.raises(MalformedError, match=r"tray ([2-9]|1\d): .* sorted the keys"):
        after_sorting({"#": 30, "#/#": 1, "###": 1})


def test_a_record_of_format_3_does_not_depend_on_the_order_of_its_keys():
    fields = json.loads((DATA / "formats/record-3.json").read_bytes())
    game = replay(json.dumps(fields, sort_keys=True))
    assert (game.rules, game.score, game.first_foreign_tray()) == (ruleset(SEVEN), 251, None)
    assert game.record().to_dict() == fields
    with pytest.raises(MalformedError, match="piece_order"):
        replay(fields | {"piece_order": fields["piece_order"][1:]})


def test_a_record_of_format_2_opens_whole():
    game = replay((DATA / "formats/record-2.json").read_bytes())
    assert (game.rules, game.score, game.first_foreign_tray()) == (ruleset(SEVEN), 251, None)


def test_a_position_keeps_its_own_rules_and_its_combo(tmp_path):
    game = played(Game(SEVEN, "a"), tidy, 9)
    position = Position(game.board.with_combo((4, 2)), (game.tray,))
    assert Position.parse(str(position)) == position
    assert replay(position.game().record().to_json()).board == position.board
    by_name = str(position).replace(str(position).splitlines()[0], "rules: seven")
    assert Position.parse(by_name, SEVEN) == Position.parse(by_name.replace("seven", "seven.toml"), None, SEVEN.parent)
    with pytest.raises(MalformedError, match="line 1: unknown rules 'seven'"):
        Position.parse(by_name)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3", "newer release"),
        ("size = 7", "size = 6", "size must be a whole number from 7 to 10, not 6"),
        ("size = 7", 'size = "7"', "size must be a whole number"),
        ("size = 7", "", "no key 'size'"),
        ("size = 7", "size = 7\nbox = 3", "box can only be 3, and needs size = 9"),
        ("size = 7", "size 7", "line 4"),
        ("size = 7", "size = 7\ntries = 2", r"unknown key 'tries'; it belongs in \[dealing\]"),
        ('id = "seven"', 'id = "../Seven"', "id must be"),
        ('title = "Seven"', 'title = "\\u001b[2J"', "title must be text"),
        ('title = "Seven"', 'title = "\\u202eSeven"', "title must be text"),
        ('"#" = 1', '"######" = 1', "pieces: piece '######' is larger than 5×5"),
        ('"#" = 1', '"#" = -1', "the weight of # must be"),
        ('"#" = 1', '"#" = 1.5', "the weight of # must be"),
        ('"#" = 1', '"#" = nan', "the weight of # must be"),
        ('"#" = 1', '"XX" = 1', "## is given twice"),
        ("[10, 25, 50]", "[]", "scoring.lines must list"),
        ("[10, 25, 50]", "[10, -1]", "each of scoring.lines"),
        ("[10, 25, 50]", "[" * 5000, "not valid TOML|nested too deeply"),
        ("combo_grace", "combo", r"unknown key 'combo' in \[scoring\]"),
        ("tries = 5", "tries = 0", "tries must be"),
        ("max_large = 1", "max_large = 4", "max_large must be"),
        ("[dealing]", "#" * 50_000, "limit of 50,000 bytes"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_file_names_the_key_or_the_line(old, new, message, tmp_path):
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new))
    with pytest.raises(MalformedError, match=f"mine.toml: .*({message})"):
        ruleset(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({}, "1 to 256 pieces"),
        ({"#": 0}, "sum of the weights"),
        ({"#####": 1}, "no tray can ever"),
        ({"#####": 9999, "#": 1}, "fewer than 1"),
    ],
)
def test_rules_that_could_never_deal_are_refused(weights, message):
    with pytest.raises(MalformedError, match=message):
        replace(BLOCK_FIT, weights=weights)


@pytest.mark.parametrize(("texts", "max_large"), [(["#", "##"], 1), (["#####", "###/###"], 3)])
def test_odds_with_only_small_or_only_large_pieces(texts, max_large):
    rules = replace(BLOCK_FIT, weights=dict(zip(texts, (1, 3), strict=True)), max_large=max_large)
    assert list(piece_odds(rules).values()) == [0.25, 0.75]


@pytest.mark.parametrize(("quiet_moves", "line_points"), [(2, 10 + 2 * 20), (3, 10 + 20)])
def test_a_combo_outlasts_two_quiet_moves_and_not_three(quiet_moves, line_points):
    board, total = board_with("combo-8", *["#######."] * 3), 0
    for text, row, column in [("#", 0, 7), *(("#", 7, n) for n in range(quiet_moves)), ("#/#", 1, 7)]:
        board, _, points, _ = board.place(Piece.parse(text), row, column)
        total += points - text.count("#")
    assert total == line_points


def test_the_empty_board_bonus_is_not_multiplied():
    after, _, points, _ = board_with("combo-8", "#######.").with_combo((4, 1)).place(Piece.parse("#"), 0, 7)
    assert (points, after) == (1 + 5 * 10 + 300, Board(RULESETS["combo-8"], 0, 5, 3))


def test_combo_8_has_block_fit_s_pieces_and_four_diagonals():
    rules = RULESETS["combo-8"]
    diagonals = dict.fromkeys(map(Piece.parse, ["#./.#", ".#/#.", "#../.#./..#", "..#/.#./#.."]), 1)
    assert rules.weights == dict.fromkeys(BLOCK_FIT.pieces, 6) | diagonals
    assert (rules.line_points, rules.max_large, rules.tries, rules.tap) == (
        (0, 10, 20, 60, 120, 200, 300),
        3,
        20,
        "once",
    )
