"""Plays sampled trays from many boards. Pieces with little room are drawn more often, and then count for less."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.tables import HI, LO, Array
from blockfit.engine.encoding import survey_for, tables_for
from blockfit.engine.evaluation.features import describe
from blockfit.engine.evaluation.risk_network import Network, inputs_of, risks
from blockfit.engine.kernels.tray_outcomes import boards_after, count_spots
from blockfit.game import Ruleset
from blockfit.game.pieces import TRAY_SIZE
from blockfit.game.ruleset_checks import large_count_chances

# Of the forms that were tried, this left least variance: a chance in proportion to 1 / (spots + 2.5).
_SPOTS_ADDED = 2.5
_PLAIN_SHARE = 0.15
_BOARDS_AT_ONCE = 512
_TRAYS_A_TASK = 2000


class Outcomes(NamedTuple):
    """A row for each tray that was played."""

    boards: Array
    is_alive: Array
    risk: Array
    """The logarithm of a chance, so it is zero where the tray was not placed."""


class Sampler:
    """Its trays get no fair dealing, because the daily has none."""

    def __init__(self, rules: Ruleset, random: np.random.Generator) -> None:
        self._tables, self._survey, self._random = tables_for(rules), survey_for(rules), random
        self._odds = self._tables.dealer.weights / len(rules.bag)
        self._allowed_share = float(sum(large_count_chances(rules.weights, rules.max_large)))

    def features(self, boards: Array, rows: int) -> Array:
        """A column for each board."""
        parts = np.array_split(boards, len(boards) // _BOARDS_AT_ONCE + 1)
        return np.hstack([describe(self._tables, self._survey, b[:, LO].copy(), b[:, HI].copy(), rows) for b in parts])

    def risk(self, network: Network, boards: Array) -> Array:
        """No more than zero, which stands for a certain loss."""
        parts = np.array_split(boards, len(boards) // _BOARDS_AT_ONCE + 1)
        found = [risks(network, self.features(part, inputs_of(network))) for part in parts]
        return np.minimum(np.concatenate(found), 0).astype(np.float64)

    def usual_trays(self, count: int) -> Array:
        """As the dealer draws them."""
        dealer, trays = self._tables.dealer, np.zeros((count, TRAY_SIZE), np.int64)
        redrawn = np.ones(count, bool)
        while redrawn.any():
            trays[redrawn] = self._random.choice(dealer.bag, (redrawn.sum(), TRAY_SIZE))
            redrawn = dealer.large[trays].sum(axis=1) > dealer.max_large
        return trays

    def hard_trays(self, boards: Array, each: int) -> tuple[Array, Array]:
        """`each` trays for each board in turn, and the weights that make up for their bias, a row for each board."""
        dealer, count = self._tables.dealer, len(boards)
        chances = self._odds / (count_spots(self._tables, boards) + _SPOTS_ADDED)
        chances = (1 - _PLAIN_SHARE) * chances / chances.sum(axis=1, keepdims=True) + _PLAIN_SHARE * self._odds
        # Each slot takes one draw from every `each`th of the range, which evens out the luck of the pieces.
        strata = self._random.permuted(np.tile(np.arange(each), (count, TRAY_SIZE, 1)), axis=2).transpose(0, 2, 1)
        board = np.arange(count)[:, None, None]
        draws = board + (strata + self._random.random(strata.shape)) / each
        pieces = len(self._odds)
        trays = np.clip(np.searchsorted(np.cumsum(chances), draws) - board * pieces, 0, pieces - 1)
        weights = (self._odds[trays] / chances[board, trays]).prod(axis=2)
        weights *= (dealer.large[trays].sum(axis=2) <= dealer.max_large) / self._allowed_share
        return np.ascontiguousarray(trays.reshape(-1, TRAY_SIZE)), weights

    def play(self, network: Network, effort: int, boards: Array, trays: Array) -> Outcomes:
        """The engine places each tray on its board, on every core."""

        def play_part(part: Array) -> Outcomes:
            after, is_alive = boards_after(self._tables, self._survey, network, effort, boards[part], trays[part])
            return Outcomes(after, is_alive, self.risk(network, after) * is_alive)

        with ThreadPoolExecutor() as pool:
            parts = pool.map(play_part, np.array_split(np.arange(len(boards)), len(boards) // _TRAYS_A_TASK + 1))
            return Outcomes(*map(np.concatenate, zip(*parts, strict=True)))
