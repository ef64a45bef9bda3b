"""One worker's share of a simulation. Its games depend only on its own fields."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from blockfit.engine.board.game_state import AVOIDABLE, DAILY_TRAYS, ENDED, KEY, PIECES, SCORE, STATE_SIZE, TRAY, TRAYS
from blockfit.engine.encoding import moves_of, survey_for, tables_for
from blockfit.engine.evaluation.risk_network import Network
from blockfit.engine.kernels.simple_players import ENGINE, PLAYERS, SCORER
from blockfit.engine.kernels.whole_games import play_trays, play_trays_for_points
from blockfit.engine.loaded_weights import scorer_for
from blockfit.game import Game, Move
from blockfit.game.modes import Seeded
from blockfit.lab.simulation.players import OwnPlayer, Player, take_turn
from blockfit.lab.simulation.tally import Tally

Pulse = Callable[[int], bool]
"""Told of trays played; returns whether to go on."""

_NODES_PER_PULSE = 4_000_000


class Played(NamedTuple):
    """One game."""

    trays: int
    pieces: int
    score: int
    stuck: list[str]
    avoidable: bool
    moves: list[Move]


class Outcome(NamedTuple):
    """What a batch found."""

    tally: Tally
    records: dict[str, str]
    """Each seed's record as JSON, if those are kept."""
    first_game: int
    scores: list[int]
    """From `first_game` on. Empty if the batch counted trays instead of games."""


@dataclass(frozen=True)
class Batch:
    """Plays `games`, or if that is None, game after game until `trays` are used up."""

    like: Seeded
    """Any setup in the mode and the rules that are to be played."""
    player: Player
    network: Network
    effort: int
    seed_prefix: str
    games: range | None
    trays: int
    cap: int
    keep_records: bool

    def run(self, pulse: Pulse = lambda _: True) -> Outcome:
        """Plays them all, unless `pulse` says to stop."""
        if isinstance(self.player, str):
            # Playing no trays compiles or loads the engine before the clock starts.
            self._play_built_in(self.player, self.like, 0, pulse)
        outcome = Outcome(Tally(), {}, self.games.start if self.games else 0, [])
        tally = outcome.tally
        for number in count() if self.games is None else self.games:
            cap = self.cap if self.games is not None else min(self.cap, self.trays - tally.trays)
            if cap <= 0 or not pulse(0):
                break
            setup = self.like.numbered(self.seed_prefix, number)
            started = time.thread_time()
            if isinstance(self.player, str):
                played = self._play_built_in(self.player, setup, cap, pulse)
            else:
                played = self._play_own(self.player, setup, cap, pulse)
            tally.cpu_seconds += time.thread_time() - started
            tally.add_game(played.trays, played.pieces, played.score, played.stuck, played.avoidable)
            tally.completed += played.trays == setup.tray_count and not played.stuck
            if self.games is not None:
                outcome.scores.append(played.score)
            if self.keep_records:
                game = Game.start(setup)
                for move in played.moves:
                    game.play(move)
                outcome.records[setup.seed] = game.record().to_json()
        return outcome

    def _play_built_in(self, name: str, setup: Seeded, cap: int, pulse: Pulse) -> Played:
        rules, player = setup.rules, PLAYERS.index(name)
        tables, survey = tables_for(rules), survey_for(rules)
        state = np.zeros(STATE_SIZE, np.int64)
        state[KEY], state[DAILY_TRAYS] = setup.key, setup.tray_count or 0
        chunk = max(1, _NODES_PER_PULSE // max(self.effort if player in (ENGINE, SCORER) else 0, 1000))
        moves: list[Move] = []
        while True:
            before = int(state[TRAYS])
            packed = np.empty(3 * min(chunk, cap - before), np.int64)
            if player == SCORER:
                written = play_trays_for_points(
                    tables, survey, self.network, scorer_for(rules), self.effort, state, packed
                )
            else:
                written = play_trays(tables, survey, self.network, player, self.effort, state, packed)
            if self.keep_records:
                moves += moves_of(tables.grid, packed[:written])
            if not pulse(int(state[TRAYS]) - before) or state[ENDED] or state[TRAYS] >= cap:
                break
        final = state.tolist()
        stuck = [rules.pieces[piece].text for piece in final[TRAY:] if piece >= 0 and final[ENDED]]
        return Played(final[TRAYS], final[PIECES], final[SCORE], stuck, bool(final[AVOIDABLE]), moves)

    def _play_own(self, player: OwnPlayer, setup: Seeded, cap: int, pulse: Pulse) -> Played:
        game = Game.start(setup)
        trays = 0
        while trays < cap:
            trays += 1
            while game.pieces < 3 * trays:
                if game.is_over:
                    pulse(1)
                    stuck = [piece.text for piece in game.tray if piece]
                    return Played(trays, game.pieces, game.score, stuck, game.rescue() is not None, game.moves)
                take_turn(player, game)
            if not pulse(1):
                break
        return Played(trays, game.pieces, game.score, [], False, game.moves)
