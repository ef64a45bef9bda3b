"""One worker's share of a simulation. Its games depend only on its own fields."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from blockfit.engine.runs import Run
from blockfit.engine.small_runs import SmallRun
from blockfit.game import Game, Move
from blockfit.game.modes import Seeded
from blockfit.lab.simulation.players import OwnPlayer, Player, take_turn
from blockfit.lab.simulation.tally import Tally

if TYPE_CHECKING:
    from blockfit.engine.evaluation.risk_network import Network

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
    games: list[tuple[int, int]]
    """The score and the pieces of each, from `first_game` on. Empty if the batch counted trays instead."""


@dataclass(frozen=True)
class Batch:
    """Plays `games`, or if that is None, game after game until `trays` are used up."""

    like: Seeded
    """Any setup in the mode and the rules that are to be played."""
    player: Player
    network: "Network | None"
    """With one, a built-in player runs in machine code, and otherwise in WebAssembly."""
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
                outcome.games.append((played.score, played.pieces))
            if self.keep_records:
                game = Game.start(setup)
                for move in played.moves:
                    game.play(move)
                outcome.records[setup.seed] = game.record().to_json()
        return outcome

    def _start(self, name: str, setup: Seeded) -> Run:
        if self.network is None:
            return SmallRun(setup, name, self.effort)
        from blockfit.engine.large_runs import LargeRun

        return LargeRun(setup, name, self.effort, self.network)

    def _play_built_in(self, name: str, setup: Seeded, cap: int, pulse: Pulse) -> Played:
        run, before, moves = self._start(name, setup), 0, []
        chunk = max(1, _NODES_PER_PULSE // max(self.effort if name in ("engine", "scorer") else 0, 1000))
        while True:
            (trays, pieces, score, ended, avoidable, tray), made = run.play(min(chunk, cap - before), self.keep_records)
            moves += made
            if not pulse(trays - before) or ended or trays >= cap:
                stuck = [setup.rules.pieces[piece].text for piece in tray if piece >= 0 and ended]
                return Played(trays, pieces, score, stuck, bool(avoidable), moves)
            before = trays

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
