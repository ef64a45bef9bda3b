"""The generous dealer, and the stages of its games."""

import json
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from blockfit.engine.board.generous import GIFT, PLAIN, SWEEP, deal_generously
from blockfit.engine.encoding import tables_for, words_of
from blockfit.game import RULESETS, Board, Game, MalformedError, Ruleset, replay, ruleset
from blockfit.game.dealing import can_empty, deal_plainly, deal_tray
from blockfit.game.game import STAGE_LINES
from tests.support.games import DATA, crowded_board, played, random_ruleset, snug

FLOW = RULESETS["flow-8"]


def empties(board, tray):
    """By trying every way."""
    for slot, piece in enumerate(tray):
        for spot in board.spots(piece) if piece else ():
            after = board.place(piece, *spot).board
            if not after.bits or empties(after, (*tray[:slot], *tray[slot + 1 :])):
                return True
    return False


def dealt_by_the_lab(board, key, number):
    tables, tray = tables_for(board.rules), np.zeros(3, np.int64)
    kind = deal_generously(tables, key, number, *words_of(tables.grid, board.bits), tray)
    return kind, tuple(board.rules.pieces[piece] for piece in tray)


def test_flow_is_combo_with_other_points_and_another_dealer():
    assert replace(FLOW, id="combo-8", generous=False, points_for=RULESETS["combo-8"].points_for).is_built_in


@pytest.mark.parametrize("name", ["record-1-flow.json", "record-3-generous.json"])
def test_what_it_deals_never_changes(name):
    game = replay((DATA / "formats" / name).read_bytes())
    assert game.pieces > 100 and game.first_foreign_tray() is None


def test_a_tray_is_a_gift_a_sweep_or_the_plain_one_and_the_lab_deals_the_same():
    kinds = Counter()
    for seed in range(30):
        rules = FLOW if seed % 3 else replace(random_ruleset(seed), generous=True)
        game = played(Game(rules, seed), snug, 75)
        for number, (board, tray, _) in enumerate(game.turns()):
            kind, lab_tray = dealt_by_the_lab(board, game.setup.key, number)
            kinds[kind] += 1
            assert lab_tray == tray and sum(piece.is_large for piece in tray) <= rules.max_large
            assert tray == deal_plainly(board, game.setup.key, number) if kind == PLAIN else board.way_to_place(tray)
            assert kind != SWEEP or can_empty(board, tray)
    assert min(kinds[kind] for kind in (PLAIN, GIFT, SWEEP)) > 20


def test_a_tray_does_not_depend_on_the_combo():
    board = played(Game(FLOW, "a"), snug, 12).board
    assert all(deal_tray(board.with_combo((9, 2)), 5, number) == deal_tray(board, 5, number) for number in range(20))


def test_gifts_come_in_waves_and_grow_rarer():
    board = Board.parse(FLOW, ["##.#..##", "#..#.#..", "..##..#.", ".#..#..#", "#.#..#..", *["........"] * 3])
    gifts = [sum(dealt_by_the_lab(board, key, number)[0] == GIFT for key in range(60)) for number in range(500)]
    waves = [gifts[start : start + 14] for start in (0, 70, 210, 476)]
    assert all(max(wave) > 2 * min(wave) for wave in waves)
    assert list(map(sum, waves)) == sorted(map(sum, waves), reverse=True) and sum(waves[0]) > 4 * sum(waves[-1])


def test_the_sign_is_exact():
    chooser, found = random.Random(0), Counter()
    for seed in range(12):
        game = Game(FLOW, seed)
        while game.pieces < 24 and not game.is_over:
            game.play(snug(game))
            if None in game.tray or can_empty(game.board, game.tray):
                found[empties(game.board, game.tray)] += 1
                assert can_empty(game.board, game.tray) == empties(game.board, game.tray)
    for _ in range(6):
        board, tray = crowded_board(FLOW, chooser, 0.4), chooser.choices(FLOW.pieces, k=3)
        assert can_empty(board, tray) == empties(board, tray)
    assert min(found[True], found[False]) > 10


def test_a_stage_ends_with_an_empty_board_or_with_its_lines():
    causes = Counter()
    for seed in range(8):
        game, lines = Game(FLOW, seed), 0
        while not game.is_over and game.pieces < 150:
            before = game.stage
            lines += game.play(snug(game)).lines
            assert game.stage - before == (not game.board.bits or lines >= STAGE_LINES)
            if game.stage > before:
                causes[bool(game.board.bits)], lines = causes[bool(game.board.bits)] + 1, 0
    assert causes[True] and causes[False] and played(Game("combo-8", "a"), snug, 100).stage == 1


def test_replay_checks_the_trays_and_gives_the_stage(blockfit):
    game = played(Game(FLOW, "a"), snug, 60)
    fields = game.record().to_dict()
    found = blockfit("replay", "-", "--json", stdin=json.dumps(fields)).json
    assert (found["matches_seed"], found["stage"]) == (True, game.stage) and game.stage > 1
    assert blockfit("replay", "-", "--json", stdin=json.dumps(fields | {"seed": "b"})).json["first_foreign_tray"] == 1


def test_a_file_can_ask_for_it_and_only_then_has_format_2():
    rules = ruleset(DATA / "formats" / "ruleset-2.toml")
    assert rules.generous and Ruleset.parse(rules.to_dict()) == rules != replace(rules, generous=False)
    assert [each.to_dict()["format"] for each in (rules, replace(rules, generous=False))] == [2, 1]
    for changes, cause in (({"generous": 1}, "true or false"), ({"size": 12}, "size of 7 to 10")):
        with pytest.raises(MalformedError, match=cause):
            replace(rules, **changes)
