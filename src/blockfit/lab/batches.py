"""One worker's share of a simulation. Its games depend only on its own fields."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from blockfit.engine.evaluation import survey_for
from blockfit.engine.networks import network_for
from blockfit.engine.playing import AVOIDABLE, DEAD, KEY, PIECES, SCORE, STATE_SIZE, TRAY, TRAYS, play_trays
from blockfit.engine.strategies import ENGINE, PLAYERS
from blockfit.engine.tables import moves_of, tables_for
from blockfit.game import Board, Game, Move, Piece, Ruleset
from blockfit.game.generator import seed_key
from blockfit.lab.statistics import Tally

OwnPlayer = Callable[[Board, tuple[Piece | None, ...]], Sequence[int]]
"""Given the board and the tray, returns a move."""
Player = str | OwnPlayer
Pulse = Callable[[int], bool]
"""Told of trays played; returns whether to go on."""

_NODES_PER_PULSE = 4_000_000


class Played(NamedTuple):
    trays: int
    pieces: int
    score: int
    stuck: list[str]
    avoidable: bool
    moves: list[Move]


@dataclass(frozen=True)
class Batch:
    """Plays `games`, or if that is None, game after game until `trays` are used up."""

    rules: Ruleset
    player: Player
    effort: int
    seed_prefix: str
    games: range | None
    trays: int
    cap: int
    keep_records: bool = False

    def run(self, pulse: Pulse = lambda _: True) -> tuple[Tally, dict[str, str]]:
        """The tally, and each seed's record as JSON if those are kept."""
        if isinstance(self.player, str):
            # Playing no trays compiles or loads the engine before the clock starts.
            self._play_built_in(self.player, "", 0, pulse)
        tally, records = Tally(), {}
        for number in count() if self.games is None else self.games:
            cap = self.cap if self.games is not None else min(self.cap, self.trays - tally.trays)
            if cap <= 0 or not pulse(0):
                break
            seed = f"{self.seed_prefix}-{number}"
            started = time.thread_time()
            if isinstance(self.player, str):
                played = self._play_built_in(self.player, seed, cap, pulse)
            else:
                played = self._play_own(self.player, seed, cap, pulse)
            tally.cpu_seconds += time.thread_time() - started
            tally.add_game(*played[:-1])
            if self.keep_records:
                game = Game(self.rules, seed)
                for move in played.moves:
                    game.play(move)
                records[seed] = game.record().to_json()
        return tally, records

    def _play_built_in(self, name: str, seed: str, cap: int, pulse: Pulse) -> Played:
        rules, player = self.rules, PLAYERS.index(name)
        engine = tables_for(rules), survey_for(rules), network_for(rules)
        state = np.zeros(STATE_SIZE, np.int64)
        state[KEY] = seed_key("free", seed)
        chunk = max(1, _NODES_PER_PULSE // max(self.effort if player == ENGINE else 0, 1000))
        moves: list[Move] = []
        while True:
            before = int(state[TRAYS])
            steps = np.empty(3 * min(chunk, cap - before), np.int64)
            written = play_trays(*engine, player, self.effort, state, steps)
            if self.keep_records:
                moves += moves_of(rules.size, steps[:written])
            if not pulse(int(state[TRAYS]) - before) or state[DEAD] or state[TRAYS] >= cap:
                break
        final = state.tolist()
        stuck = [rules.pieces[piece].text for piece in final[TRAY:] if piece >= 0 and final[DEAD]]
        return Played(final[TRAYS], final[PIECES], final[SCORE], stuck, bool(final[AVOIDABLE]), moves)

    def _play_own(self, player: OwnPlayer, seed: str, cap: int, pulse: Pulse) -> Played:
        game = Game(self.rules, seed)
        trays = 0
        while trays < cap:
            trays += 1
            for _ in range(3):
                if game.is_over:
                    pulse(1)
                    stuck = [piece.text for piece in game.tray if piece]
                    return Played(trays, game.pieces, game.score, stuck, game.rescue() is not None, game.moves)
                game.play(player(game.board, game.tray))
            if not pulse(1):
                break
        return Played(trays, game.pieces, game.score, [], False, game.moves)
