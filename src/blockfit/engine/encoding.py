"""Turns the values of `blockfit.game` into the engine's arrays and integers, and back."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from blockfit.engine.board.combos import Combo, combo_count, combo_left
from blockfit.engine.board.packed_moves import PackedMove, slot_in, spot_in
from blockfit.engine.board.tables import NO_PIECE, Array, Grid, Recipe, Scoring, Tables, Words, build_tables, square_at
from blockfit.engine.evaluation.survey import Survey, build_survey
from blockfit.game import Board, Move, Piece, Ruleset
from blockfit.game.pieces import TRAY_SIZE
from blockfit.weights.terms import check_engine_takes, shape_numbers


def _array(values: Iterable[int]) -> Array:
    return np.array(list(values), np.int64)


@lru_cache(maxsize=32)
def tables_for(rules: Ruleset, drawn: tuple[Piece, ...] = ()) -> Tables:
    """`drawn` are pieces that the ruleset does not deal."""
    check_engine_takes(rules)
    line_points = _array(map(rules.points_for, range(len(rules.regions) + 1)))
    recipe = Recipe(
        rules.size,
        rules.box,
        rules.max_large,
        rules.tries,
        rules.generous,
        Scoring(line_points, rules.combo_grace, rules.empty_board),
        _array(piece.picture for piece in rules.pieces + drawn),
        _array(rules.weights.values()),
        _array(shape_numbers(rules)),
    )
    return build_tables(recipe)


@lru_cache(maxsize=16)
def survey_for(rules: Ruleset) -> Survey:
    return build_survey(tables_for(rules), _array(shape_numbers(rules)))


def encode_trays(rules: Ruleset, trays: Sequence[Sequence[Piece | None]]) -> tuple[Tables, Array]:
    """Tables that know these trays' pieces, and the trays as rows of piece numbers."""
    drawn = tuple(dict.fromkeys(p for tray in trays for p in tray if p and p not in rules.weights))
    numbers = {piece: number for number, piece in enumerate(rules.pieces + drawn)}
    encoded = np.full((len(trays), TRAY_SIZE), NO_PIECE, np.int64)
    for row, tray in zip(encoded, trays, strict=True):
        row[: len(tray)] = [numbers[piece] if piece else NO_PIECE for piece in tray]
    return tables_for(rules, drawn) if drawn else tables_for(rules), encoded


def words_of(grid: Grid, bits: int) -> Words:
    """The two words for a mask in the order of `Board.bits`."""
    size = grid.size
    spread = sum((bits >> row * size & (1 << size) - 1) << row * grid.stride for row in range(size))
    return spread & (1 << grid.lo_bits) - 1, spread >> grid.lo_bits


def board_of(rules: Ruleset, lo: int, hi: int, combo: Combo = 0) -> Board:
    grid, size = tables_for(rules).grid, rules.size
    spread = int(lo) | int(hi) << grid.lo_bits
    bits = sum((spread >> row * grid.stride & (1 << size) - 1) << row * size for row in range(size))
    return Board(rules, bits, combo_count(int(combo)), combo_left(int(combo)))


def moves_of(grid: Grid, packed: Iterable[PackedMove]) -> list[Move]:
    return [Move(slot_in(move), *square_at(grid, spot_in(move))) for move in map(int, packed)]
