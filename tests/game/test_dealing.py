import hashlib
import random
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from blockfit.game import RULESETS, Board, Game, MalformedError, daily_phase, daily_trays, parse_date, piece_odds
from blockfit.game.dealing import deal_tray, draw_tray
from blockfit.game.generator import Generator, seed_key
from tests.support.games import at_random, crowded_board, played, tidy
from tests.support.sizes import examples

FAIR = RULESETS["block-fit"]
keys = st.integers(0, 2**32 - 1)


def goes_down_in_order(board, tray):
    return not tray or any(goes_down_in_order(board.place(tray[0], *s).board, tray[1:]) for s in board.spots(tray[0]))


def placeable(board, tray):
    return any(goes_down_in_order(board, order) for order in permutations(tray))


def test_the_generator_is_pinned():
    assert seed_key("free", "k3f9") == 0x4E927F74
    generator = Generator(0x4E927F74, 2, 1)
    assert [generator.next() for _ in range(3)] == [1627284987, 1770077175, 656610126]


def test_ranges_are_unbiased():
    # With a plain remainder, the first third of this range would come up half of the time.
    generator, bound = Generator(1, 0, 0), 3 << 30
    assert sum(generator.below(bound) < bound // 3 for _ in range(6000)) == pytest.approx(2000, abs=120)


def test_ten_years_of_dailies_never_change():
    days = [date(2026, 12, 1) + timedelta(days) for days in range(3700)]
    text = "\n".join(" ".join(str(piece) for tray in daily_trays(day) for piece in tray) for day in days)
    assert (
        hashlib.sha256(text.encode()).hexdigest() == "b973fe5abc6e3fa6b41cfaff453001b0004f4a67c34caaffd687a0b4e82f3adb"
    )
    assert len(set(text.split("\n"))) == len(days)


@given(keys, st.integers(0, 10**6), st.integers(0, 19))
def test_block_fit_never_deals_two_large_pieces(key, number, attempt):
    assert sum(len(piece.squares) >= 5 for piece in draw_tray(FAIR, key, number, attempt)) <= 1


def test_a_fair_tray_can_be_placed_whenever_one_of_the_tries_could():
    chooser, seen = random.Random(1), Counter()
    lattice = Board.parse(FAIR, ["#.#.#.#.", ".#.#.#.#"] * 4)
    for key in range(400):
        board = lattice if key % 10 == 0 else crowded_board(FAIR, chooser, chooser.uniform(0.45, 0.75))
        tries = [draw_tray(FAIR, key, 5, attempt) for attempt in range(20)]
        whole = next((tray for tray in tries if placeable(board, tray)), None)
        partial = next((tray for tray in tries if any(map(board.has_room, tray))), None)
        assert deal_tray(board, key, 5) == (whole or partial or tries[-1])
        seen["first" if whole == tries[0] else "swapped" if whole else "partial" if partial else "last"] += 1
    assert len(seen) == 4, seen


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_piece_frequencies_match_the_odds(rules):
    drawn = Counter(piece for number in range(20_000) for piece in draw_tray(rules, 7, number))
    odds = piece_odds(rules)
    assert sum(odds.values()) == 1
    assert (
        chisquare([drawn[piece] for piece in odds], [float(share) * 60_000 for share in odds.values()]).pvalue > 0.001
    )


def test_the_odds_are_the_weights_except_for_the_limit_on_large_pieces():
    assert sum(share for piece, share in piece_odds(FAIR).items() if piece.is_large) == pytest.approx(0.164, abs=0.001)
    puzzle = RULESETS["block-puzzle-10"]
    assert {piece: share * 58 for piece, share in piece_odds(puzzle).items()} == puzzle.weights


@examples(20, 100, st.text(st.characters(categories=["L", "N", "S"]), min_size=1, max_size=12))
def test_two_players_on_one_seed_get_the_same_trays(seed):
    one, other = (played(Game("block-puzzle-9", seed), way, 9).record().trays for way in (tidy, at_random(1)))
    assert one[: len(other)] == other[: len(one)]


def test_a_date_as_a_free_seed_does_not_reveal_the_daily():
    assert Game(seed="2027-01-31").tray != daily_trays("2027-01-31")[0]


def test_a_daily_ends_after_thirty_pieces_with_no_bonus():
    game = next(g for day in range(1, 29) if (g := played(Game.daily(f"2027-01-{day}"), tidy)).is_complete)
    again = Game.daily(game.seed)
    assert (game.pieces, game.is_over, game.score) == (30, True, sum(again.play(move).points for move in game.moves))


@pytest.mark.parametrize(
    ("moment", "phase"),
    [("01-30T09:59:59", "future"), ("01-30T10:00", "live"), ("02-01T11:59:59", "live"), ("02-01T12:00", "past")],
)
def test_a_date_is_live_while_it_is_that_date_anywhere(moment, phase):
    assert daily_phase("2027-01-31", datetime.fromisoformat(f"2027-{moment}").replace(tzinfo=UTC)) == phase


@pytest.mark.parametrize(
    "text",
    ["2027-01-31", " 2027/1/31 ", "20270131", "31.01.2027", "1/31/2027", "31 Jan 2027", "Sunday, JANUARY 31st, 2027"],
)
def test_spellings_of_a_date(text):
    assert parse_date(text) == date(2027, 1, 31)


def test_today_and_yesterday():
    assert (parse_date("Today"), parse_date("yesterday")) == (date.today(), date.today() - timedelta(1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("01/02/2027", "2027-01-02 or 2027-02-01"), ("2027-02-29", "not a date"), ("31/1/27", "not a date"), ("", "not")],
)
def test_a_date_is_never_guessed(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_date(text)
