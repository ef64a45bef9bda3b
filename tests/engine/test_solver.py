import random
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import strategies as st

from blockfit.engine import best_daily, most_points, plan, plan_for_points, review, solve
from blockfit.engine.advice import line_through
from blockfit.engine.encoding import moves_of
from blockfit.engine.search.big_clears import line_of_clears
from blockfit.engine.search.points import best_line
from blockfit.engine.solver import line_plan
from blockfit.game import RULESETS, BlockFitError, Board, Game, Piece, Position, daily_trays, replay
from blockfit.lab import simulate
from tests.support.games import board_with, cases, crowded_board, lost_game, pieces, played, random_ruleset
from tests.support.groups import day
from tests.support.native import encode_position
from tests.support.sizes import examples, quick_first


def follow(game, found):
    for move in found.moves:
        game.play(move)
    assert (game.score, game.is_complete, game.is_over) == (found.points, found.complete, True)
    return game


@pytest.mark.parametrize("effort", [1, 4000])
def test_the_tray_cases(effort):
    for case in cases("trays"):
        found = plan(Board.parse(case["rules"], case["board"]), case["tray"], effort)
        assert found.complete == case["placeable"]
        follow(Game.custom(case["rules"], [case["tray"]], case["board"]), found)


# More pieces than a word has bits, most of them large; and a single one.
MANY = [f"#{bits:04b}/#####".replace("1", "#").replace("0", ".") for bits in range(16)]
MANY += [piece.text for piece in RULESETS["boxes-9"].pieces] + ["#.#", "#..#", "#...#"]
ODD_RULES = [
    *map(random_ruleset, range(3)),
    replace(RULESETS["classic-10"], weights=dict.fromkeys(MANY, 1)),
    replace(RULESETS["classic-10"], size=7, weights={"#": 1}),
]


@st.composite
def positions(draw):
    rules = draw(st.sampled_from([*RULESETS.values(), *ODD_RULES]))
    board = crowded_board(rules, draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.3, 0.5, 0.7])))
    drawn = pieces(["#.#", "#...#/...../..#..", "/".join(["#####"] * 5), "#.#/###/#.#"])
    tray = st.lists(st.sampled_from(rules.pieces + drawn), min_size=1, max_size=3).map(tuple)
    return Position(board, tuple(draw(st.lists(tray, min_size=1, max_size=3))))


@examples(60, 150, positions(), st.sampled_from(["survive", "points"]), st.sampled_from([1, 50, 2000]))
def test_every_line_replays_to_its_points_and_a_placeable_tray_is_placed(position, goal, effort):
    found = solve(position, goal, effort)
    follow(position.game(), found)
    mind, state, trays = encode_position(position.board, position.trays)
    assert found.moves == moves_of(mind.tables.grid, line_through(mind, state, trays, goal == "points", effort))
    if position.board.way_to_place(position.trays[0]):
        assert len(found.moves) >= len(position.trays[0])


def test_looking_ahead_finds_the_worked_example():
    rows = "\n".join(["########.."] * 2 + [".........."] * 8)
    assert solve(f"rules: block-puzzle-10\n{rows}\ntray: #/#\ntray: #/#", "points", 1000).points == 2 + 42


def most_by_brute_force(board, trays):
    """The most pieces, and then the most points."""
    if not trays:
        return 0, 0
    found = [(0, 0)]
    for first, *rest in set(permutations(trays[0])):
        for spot in board.spots(first):
            after, _, points, _ = board.place(first, *spot)
            placed, later = most_by_brute_force(after, [rest, *trays[1:]] if rest else trays[1:])
            found.append((placed + 1, points + later))
    return max(found)


def test_the_search_for_points_keeps_apart_lines_that_differ_only_in_their_combo():
    """Two orders reach one board with the same points, but only clearing last keeps the combo for the next tray."""
    rules = replace(RULESETS["combo-8"], combo_grace=1)
    board = board_with(
        rules, "######..", "#####...", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#"
    )
    for trays in ([["##", "#"], ["###"]], [["#", "##"], ["###"]]):
        position = Position(board, tuple(map(pieces, trays)))
        assert (3, solve(position, "points").points) == most_by_brute_force(board, position.trays)


@pytest.mark.parametrize(
    "rules",
    quick_first([RULESETS["combo-8"], *(each for each in RULESETS.values() if not each.combo_grace), *ODD_RULES[:3]]),
    ids=lambda rules: rules.id,
)
def test_most_points_equals_a_brute_force_search(rules):
    chooser, placed = random.Random(rules.id), set()
    for number in range(25):
        board = crowded_board(rules, chooser, chooser.choice([0.6, 0.7, 0.8]))
        board = board.with_combo((number % 4, 1 + number % rules.combo_grace)) if rules.combo_grace else board
        tray = chooser.choices([piece for piece in rules.pieces if number % 2 or len(piece.squares) < 4], k=3)
        found = most_points(board, tray)
        assert (len(found.moves), found.points) == most_by_brute_force(board, [tray])
        placed.add(len(found.moves))
    assert 3 in placed and len(placed) > 1


def test_later_trays_cannot_affect_the_scorer_s_moves(tmp_path):
    """A whole simulated daily is what the scorer does when it is handed one board and one tray at a time."""
    simulate("daily", "scorer", games=10, save=tmp_path)
    for path in tmp_path.iterdir():
        for number, (board, tray, moves) in enumerate(replay(path.read_bytes()).turns(), 1):
            assert plan_for_points(board, tray, 10 - number).moves == list(moves)
    first, *later = daily_trays("2026-11-01")
    notes = [
        review(Game.custom("block-fit", [first, *trays]))["trays"][0] for trays in (later, later[::-1], [first] * 9)
    ]
    assert notes[0] == notes[1] == notes[2]


@pytest.mark.parametrize("rules", quick_first(["daily", "combo-8", "classic-10", ODD_RULES[1]]), ids=str)
def test_the_scorer_outscores_the_engine(rules):
    scorer, survivor = (simulate(rules, player, games=30, cap=40) for player in ("scorer", "engine"))
    assert scorer.compared_with(survivor).ci95[0] > 0


def test_the_general_evaluation_plays_far_better_than_a_simple_player():
    rules = replace(RULESETS["block-fit"], size=7, tries=1, max_large=3)
    assert simulate(rules, trays=5000).deaths * 10 < simulate(rules, "clear-lines", trays=5000).deaths


@st.composite
def long_positions(draw):
    """On small boards with plain points, where the search plans its big clears."""
    rules = replace(RULESETS["block-fit"], size=draw(st.sampled_from([7, 8])))
    board = crowded_board(rules, draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.2, 0.5])))
    tray = st.lists(st.sampled_from(rules.pieces + pieces(["#.#", "#/./#"])), min_size=1, max_size=3).map(tuple)
    return Position(board, tuple(draw(st.lists(tray, min_size=4, max_size=14))))


@examples(15, 60, long_positions())
def test_a_line_of_planned_clears_is_legal_and_the_solver_takes_the_better_line(position):
    found = solve(position, "points", 20_000)
    follow(position.game(), found)
    planned, plain = planned_and_plain(position, 20_000 // 14, 200)
    assert planned.complete or not planned.moves
    assert (len(found.moves), found.points) >= max((len(each.moves), each.points) for each in (planned, plain))


def planned_and_plain(position, planning_effort, plain_effort):
    mind, state, trays = encode_position(position.board, position.trays)
    planned = line_of_clears(mind.tables, mind.outlook, trays, state[0], state[1], planning_effort)
    plain = best_line(mind.tables, mind.promise, trays, state[0], state[1], 0, plain_effort)
    return [line_plan(position, moves_of(mind.tables.grid, line)) for line in (planned, plain)]


def test_planning_clears_outscores_a_plain_beam_that_keeps_more_nodes():
    dailies = [Position(Board(RULESETS["block-fit"]), daily_trays(case["date"])) for case in cases("dailies")[:6]]
    planned, plain = zip(*(planned_and_plain(daily, 20_000, 60_000) for daily in dailies), strict=True)
    assert sum(each.points for each in planned) > 1.05 * sum(each.points for each in plain)


def test_a_tenth_of_the_effort_matches_the_references_and_far_less_completes_a_daily():
    days = cases("dailies")
    scores = [follow(Game.daily(case["date"]), best_daily(case["date"], 500_000)).score for case in days]
    assert sum(scores) >= 0.995 * sum(case["reference"] for case in days)
    assert follow(Game.daily("2027-01-31"), best_daily("2027-01-31", 1000)).pieces == 30


def test_the_command_searches_a_daily_with_the_effort_that_it_is_given(blockfit):
    for effort in (1000, 300_000):
        found = blockfit("daily", "2026-11-03", "--effort", effort, "--json").json
        assert found["moves"] == [list(move) for move in best_daily("2026-11-03", effort).moves]
    assert "effort must be" in blockfit("daily", "--effort", 0).err


def test_the_signature():
    """Moves only with a deliberate change to the search or its weights. Then measure strength again."""
    scores = {rules: simulate(rules, trays=300, seed="signature").tally.score for rules in RULESETS}
    assert scores == {
        "block-fit": 8404,
        "block-puzzle-10": 6857,
        "block-puzzle-9": 7597,
        "classic-10": 6879,
        "boxes-9": 7809,
        "combo-8": 28679,
        "flow-8": 66120,
    }


def test_a_review_finds_the_costly_trays_in_order():
    game = lost_game("block-puzzle-10")
    result = review(game.record())
    costs = [result["trays"][n - 1]["danger"] - result["trays"][n - 1]["engine_danger"] for n in result["costliest"]]
    assert costs == sorted(costs, reverse=True) and 0 < len(costs) <= 3 and min(costs) >= 0.01
    last = list(game.turns())[-1]
    rescued = Game.custom(game.rules, [last.tray], last.board)
    for move in result["rescue"]:
        rescued.play(move)
    assert result["avoidable"] and rescued.is_complete


def test_a_live_daily_is_reviewed_only_when_spoiled():
    game = played(Game.daily(day()))
    assert (review(game)["trays"], len(review(game, spoil=True)["trays"])) == ([], len(game.record().trays))


@pytest.mark.parametrize(
    ("tray", "effort", "cause"),
    [
        (["#"], 0, "effort must be"),
        (["#"], 10**9, "effort must be"),
        ([], 1, "1 to 3"),
        ([Piece.parse("#")] * 4, 1, "not 4"),
    ],
)
def test_a_bad_request_names_its_cause(tray, effort, cause):
    with pytest.raises(BlockFitError, match=cause):
        plan(Board(RULESETS["block-fit"]), tray, effort)
