"""Games and puzzle searches on `lab.wasm`, which needs no Numba and no wait.

A question has its settings, led by the job, and then some words. `scripts/wasm/lab_exports.py` is the other side.
"""

from collections.abc import Iterable, Sequence

from blockfit.engine.asking import moves_from, ruleset_lists
from blockfit.engine.messages import CASUAL_BOARDS, HALF_WORD, PLAY_TRAYS, PLAYERS, SINGLE_ANSWER
from blockfit.engine.runs import Standing, Way, Words
from blockfit.game import Move, Ruleset
from blockfit.game.modes import Seeded
from blockfit.game.pieces import TRAY_SIZE
from blockfit.webassembly import Module

_MODULE = Module("lab")
# The module frees nothing until it has answered, and a search of the usual effort takes about a megabyte.
_NODES_AT_ONCE, _MOST_TRAYS_AT_ONCE = 100_000, 1000


def _ask(rules: Ruleset, settings: Sequence[int], halves: Iterable[int] = ()) -> list[int]:
    return _MODULE.ask(ruleset_lists(rules, rules.pieces), settings, list(halves))


class SmallRun:
    """A `Run` in WebAssembly."""

    def __init__(self, setup: Seeded, player: str, effort: int) -> None:
        self._setup, self._player, self._effort = setup, PLAYERS.index(player), effort
        self._at_once = max(1, _NODES_AT_ONCE // effort) if player in ("engine", "scorer") else _MOST_TRAYS_AT_ONCE
        self._state: list[int] = []

    def play(self, trays: int, keeps_moves: bool) -> tuple[Standing, list[Move]]:
        """Goes on for that many trays, or until it is lost."""
        setup, moves = self._setup, []
        while True:
            now = min(trays, self._at_once, _MOST_TRAYS_AT_ONCE)
            settings = (PLAY_TRAYS, self._player, self._effort, now, setup.key, setup.tray_count or 0, keeps_moves)
            dealt, pieces, score, ended, avoidable, *rest = _ask(setup.rules, settings, self._state)
            tray, (length, *rest) = rest[:TRAY_SIZE], rest[TRAY_SIZE:]
            self._state, trays = rest[:length], trays - now
            moves += moves_from(rest[length:])
            if ended or not trays:
                return Standing(dealt, pieces, score, ended, avoidable, tray), moves


class SmallMiner:
    """A `Miner` in WebAssembly."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def casual_boards(self, key: int) -> list[Words]:
        """The board at each deal of one casual game."""
        halves = _ask(self._rules, (CASUAL_BOARDS, key))
        words = [high << HALF_WORD | low for high, low in zip(halves[::2], halves[1::2], strict=True)]
        return list(zip(words[::2], words[1::2], strict=True))

    def single_answer(self, board: Words, for_points: bool, key: int, draws: int) -> tuple[list[int], list[Way]]:
        """The first of so many trays that has one answer, and every way to that."""
        halves = (half for word in board for half in divmod(word, 1 << HALF_WORD))
        numbers = _ask(self._rules, (SINGLE_ANSWER, for_points, key, draws), halves)
        moves = moves_from(numbers[TRAY_SIZE:])
        return numbers[:TRAY_SIZE], [
            tuple(moves[start : start + TRAY_SIZE]) for start in range(0, len(moves), TRAY_SIZE)
        ]
