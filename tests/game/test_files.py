"""Records and positions as people really save them, and as they should never be."""

import json
import re
from functools import partial

import pytest
from hypothesis import strategies as st

from blockfit.game import BlockFitError, Game, IllegalMoveError, MalformedError, Position, Record, replay
from tests.support.games import DATA, SEVEN, played, tidy
from tests.support.notations import BOARD, REFUSED, SAME, TRAY
from tests.support.sizes import examples

POSITIONS = DATA / "positions"
CLEAN = (POSITIONS / "clean.txt").read_text()
GAME = played(Game(seed="k3f9"), tidy, 7)
RECORD = GAME.record().to_dict()
PRETTY = json.dumps(RECORD, indent=2)

SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, high byte first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "title": lambda text: f"Sunday’s game, café\n\n{text}".encode("cp1252"),
    "from a chat": lambda text: f"```text\n{text}\n```\n",
    "indented": lambda text: "\t" + text.replace("\n", "\n\t"),
    "capitals": lambda text: text.upper().replace("K3F9", "k3f9"),
    "x and o": lambda text: text.replace("#", "x").replace(".", "o"),
    "ones and zeros": lambda text: text.replace("#", "1").replace(".", "0"),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_ways_of_saving_change_nothing(save):
    assert Record.parse(save(PRETTY)) == GAME.record()
    assert Position.parse(save(CLEAN)) == Position.parse(CLEAN)


@pytest.mark.parametrize("path", sorted(POSITIONS.glob("same-*")), ids=lambda path: path.stem)
def test_positions_that_read_as_the_clean_one(path):
    assert str(Position.parse(path.read_bytes())) == CLEAN.strip()


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_other_notations_read_as_the_clean_one(text):
    assert Position.parse(text) == Position.parse(CLEAN)


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_what_is_ambiguous_is_refused_by_line(text, message):
    with pytest.raises(MalformedError, match=message):
        Position.parse(text)


def test_without_rules_the_board_s_size_chooses_them_and_the_command_says_so(blockfit):
    ten = Position.parse(("." * 10 + "\n") * 10 + TRAY)
    assert (ten.board.rules.id, ten.rules_assumed, Position.parse(CLEAN).rules_assumed) == (
        "block-puzzle-10",
        True,
        False,
    )
    assert "its 8×8 board is taken as block-fit" in blockfit("solve", "-", stdin=BOARD + TRAY).out
    assert blockfit("solve", "-", "--json", "--rules", "combo-8", stdin=BOARD + TRAY).json["rules"] == "combo-8"


@pytest.mark.parametrize(("title", "encoding"), [("Моя игра", "cp1251"), ("für", "cp850"), ("Łódź ťa", "cp1250")])
def test_a_title_in_another_code_page_is_skipped(title, encoding):
    assert Position.parse(f"{title}\n{CLEAN}".encode(encoding)) == Position.parse(CLEAN)


def test_a_null_among_the_squares_is_named():
    with pytest.raises(MalformedError, match="piece 1: null is not a square"):
        Position.parse(json.dumps({"board": BOARD.split(), "tray": [[[1, None]]]}))


def test_a_position_from_a_spreadsheet():
    lines = [";".join(line) if line[0] in "#." else line + ";" * 7 for line in CLEAN.splitlines()]
    assert Position.parse("\r\n".join(lines)) == Position.parse(CLEAN)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("four-pieces", "line 10: a tray has 1 to 3 pieces, not 4"),
        ("full-row", "line 7: row 6 is full"),
        ("missing-row", "line 8: the board has 7 rows, but block-fit needs 8"),
        ("short-row", "line 5: the row has 7 squares"),
        (
            "nine-by-nine-without-rules",
            "line 1: .* ambiguous; add the line 'rules: block-puzzle-9' or 'rules: boxes-9'",
        ),
        ("unknown-rules", "line 1: unknown rules 'block-fat'"),
    ],
)
def test_positions_that_are_refused(name, message):
    with pytest.raises(MalformedError, match=message):
        Position.parse((POSITIONS / f"refuse-{name}.txt").read_bytes())


def test_squares_with_two_readings_are_refused_by_line():
    with pytest.raises(MalformedError, match=r"line 4: .* ambiguous"):
        Position.parse(CLEAN.replace("#.......", "O......."))


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"format": 4}, MalformedError, "newer release"),
        ({"format": 2}, MalformedError, "the whole ruleset in format 2"),
        ({"format": 2, "rules": {"id": "a"}}, MalformedError, "\"rules\": the ruleset has no key 'size'"),
        ({"rules": str(SEVEN)}, MalformedError, "unknown rules"),
        ({"format": True}, MalformedError, '"format" must be a whole number'),
        ({"rules": ["x"]}, MalformedError, "unknown rules"),
        ({"mode": "timed"}, MalformedError, '"mode" must be'),
        ({"seed": None}, MalformedError, 'needs a "seed"'),
        ({"seed": "a\x1b[2J"}, MalformedError, "printable"),
        ({"assisted": "yes"}, MalformedError, "true or false"),
        ({"board": ["." * 8] * 8}, MalformedError, "only a custom record"),
        ({"trays": []}, MalformedError, "no trays"),
        ({"trays": [["#", "#"]]}, MalformedError, "tray 1: a dealt tray has 3 pieces"),
        ({"trays": [["#", "#", "#.#"]]}, MalformedError, "tray 1: #.# is not a piece of block-fit"),
        ({"trays": RECORD["trays"][:1]}, MalformedError, "move 4: the record has no tray"),
        ({"mode": "daily", "seed": "2027-01-31"}, MalformedError, "tray 1: the daily of 2027-01-31 does not deal it"),
        ({"mode": "daily", "seed": "today"}, MalformedError, "seed is a date"),
        ({"moves": [[0, 0, 0], [1, 0.5, 0]]}, MalformedError, "move 2: a move is"),
        ({"moves": [[0, 0, 0], [0, 4, 4]]}, IllegalMoveError, "move 2: piece 1 of the tray is already placed"),
        ({"moves": [[0, 7, 7]]}, IllegalMoveError, "move 1: .* stick out"),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(change, error, message):
    with pytest.raises(error, match=message):
        replay(RECORD | change)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\xff", "not a text file"),
        *((partial(PRETTY.encode, code), "UTF-16 with a byte-order mark") for code in ("utf-16-be", "utf-32")),
        (lambda: PRETTY.encode("utf-16")[:-1], "not a text file"),
        (lambda: "[1, 2]", "must be a JSON object"),
        (lambda: 'Title\n{"format": 1,\n "rules" 3}', "line 3, column 10"),
        (lambda: '{"format": 1, "FORMAT": 2}', "given twice"),
        (lambda: '{"format": ' + "9" * 5000 + "}", "too long"),
        (lambda: '{"a":' + "[" * 100_000, "deeper than the limit of 16"),
        (lambda: '{"a":[' + "[]," * 1_000_000, "limit of 1,000,000 lists"),
        (lambda: '{"a":[' + '"",' * 1_000_000, "limit of 1,000,000 strings"),
        (lambda: b" " * 16_000_001, "limit of 16,000,000 bytes"),
        (lambda: RECORD | {"moves": [[0, 0, 0]] * 600_001}, "limit of 600,000 moves"),
    ],
)
def test_what_is_not_a_record_or_is_past_a_limit(make, message):
    with pytest.raises(MalformedError, match=message):
        replay(make())


def test_the_limits_on_a_position():
    with pytest.raises(MalformedError, match="limit of 200 trays"):
        Position.parse(CLEAN + "tray: #\n" * 200)
    with pytest.raises(MalformedError, match="limit of 100,000 bytes"):
        Position.parse(CLEAN + " " * 100_000)


def test_a_replayed_game_goes_on_with_the_same_trays():
    assert played(replay(PRETTY), tidy, 40).record() == played(Game(seed="k3f9"), tidy, 40).record()


def test_trays_that_the_seed_does_not_deal_are_found():
    forged = RECORD | {"trays": [RECORD["trays"][0], ["#", "#", "#"]], "moves": RECORD["moves"][:3]}
    assert (replay(RECORD).first_foreign_tray(), replay(forged).first_foreign_tray()) == (None, 2)


def damaged(text):
    scraps = st.one_of(st.binary(max_size=3), st.sampled_from(re.findall(rb"\w+|\W", text.encode())))
    edits = st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 6), scraps), min_size=1, max_size=3)

    def apply(changes):
        data = text.encode()
        for start, length, scrap in changes:
            data = data[:start] + scrap + data[start + length :]
        return data

    return edits.map(apply)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("#./x20-\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)
odd_records = st.dictionaries(st.sampled_from([*RECORD, "board", "dealer"]), json_values, max_size=2)


@examples(100, 600, damaged(json.dumps(RECORD)) | odd_records.map(RECORD.__or__))
def test_a_fuzzed_record_is_refused_or_round_trips(source):
    try:
        game = replay(source)
    except BlockFitError as error:
        assert str(error).encode()
    else:
        assert str(replay(game.record().to_json())) == str(game)


@examples(100, 600, damaged(CLEAN))
def test_a_fuzzed_position_is_refused_or_round_trips(data):
    try:
        position = Position.parse(data)
    except MalformedError as error:
        assert re.match(r"line \d+: |the position", str(error))
    else:
        assert Position.parse(str(position)) == position


@pytest.mark.parametrize("move", [(0.9, 0, 0), (0, 0, "1"), (0, 0), None])
def test_a_move_that_is_not_three_whole_numbers_is_refused(move):
    with pytest.raises(MalformedError, match="whole numbers"):
        Game().play(move)


def test_a_title_in_brackets_commas_inside_pieces_and_a_backup_given_as_a_record():
    assert replay("[Monday] my game\n" + Game(seed="a").record().to_json()).seed == "a"
    with pytest.raises(MalformedError, match="line 10: commas"):
        Position.parse("rules: block-fit\n" + "0,0,0,0,0,0,0,0\n" * 8 + "tray: 1,1/1,1")
    with pytest.raises(MalformedError, match="a backup, not a record"):
        replay((DATA / "formats/backup-1.json").read_bytes())
