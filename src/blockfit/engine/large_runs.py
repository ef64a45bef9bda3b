"""Games and puzzle searches in machine code from Numba."""

import numpy as np

from blockfit.engine.board.game_state import DAILY_TRAYS, KEY, STATE_SIZE, TRAY, TRAYS
from blockfit.engine.board.packed_moves import move_of
from blockfit.engine.compiling import specialised
from blockfit.engine.encoding import moves_of, survey_for, tables_for
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.kernels.single_answers import casual_boards, find_single_answer
from blockfit.engine.kernels.whole_games import play_trays, play_trays_for_points
from blockfit.engine.loaded_weights import scorer_for
from blockfit.engine.messages import MOST_WAYS, PLAYERS, SCORER
from blockfit.engine.runs import Standing, Way, Words
from blockfit.game import Move, Ruleset
from blockfit.game.modes import Seeded
from blockfit.game.pieces import TRAY_SIZE


class LargeRun:
    """A `Run` in machine code."""

    def __init__(self, setup: Seeded, player: str, effort: int, network: Network) -> None:
        self._rules, self._player, self._effort, self._network = setup.rules, PLAYERS.index(player), effort, network
        self._state = np.zeros(STATE_SIZE, np.int64)
        self._state[KEY], self._state[DAILY_TRAYS] = setup.key, setup.tray_count or 0

    def play(self, trays: int, keeps_moves: bool) -> tuple[Standing, list[Move]]:
        """Goes on for that many trays, or until it is lost."""
        rules, state, packed = self._rules, self._state, np.empty(TRAY_SIZE * trays, np.int64)
        tables, survey = tables_for(rules), survey_for(rules)
        if self._player == SCORER:
            written = play_trays_for_points(
                tables, survey, self._network, scorer_for(rules), self._effort, state, packed
            )
        else:
            written = play_trays(tables, survey, self._network, self._player, self._effort, state, packed)
        row = state.tolist()
        return Standing._make([*row[TRAYS:TRAY], row[TRAY:]]), moves_of(
            tables.grid, packed[:written]
        ) if keeps_moves else []


class LargeMiner:
    """A `Miner` in machine code."""

    def __init__(self, rules: Ruleset) -> None:
        self._tables = tables = tables_for(rules)
        self._tray, self._paths = np.zeros(TRAY_SIZE, np.int64), np.zeros(MOST_WAYS, np.int64)
        # These arguments are only samples of their types.
        self._play = specialised(casual_boards, tables, 0)
        self._search = specialised(find_single_answer, tables, 0, 0, False, 0, 0, self._tray, self._paths)

    def casual_boards(self, key: int) -> list[Words]:
        """The board at each deal of one casual game."""
        return list(map(tuple, self._play(self._tables, key).tolist()))

    def single_answer(self, board: Words, for_points: bool, key: int, draws: int) -> tuple[list[int], list[Way]]:
        """The first of so many trays that has one answer, and every way to that."""
        found = self._search(self._tables, *board, for_points, key, draws, self._tray, self._paths)
        packed = (
            (move_of(path, TRAY_SIZE, index) for index in range(TRAY_SIZE)) for path in self._paths[:found].tolist()
        )
        return self._tray.tolist(), [tuple(moves_of(self._tables.grid, moves)) for moves in packed]
