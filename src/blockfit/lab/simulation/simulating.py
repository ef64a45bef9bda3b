"""Plays many games."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from blockfit.engine.messages import DEFAULT_EFFORT
from blockfit.engine.runs import repays_numba
from blockfit.engine.solver import check_effort
from blockfit.formats.records import MAX_MOVES
from blockfit.game import BlockFitError, Ruleset
from blockfit.game.generator import check_seed
from blockfit.game.modes import setup_named
from blockfit.lab.simulation.batches import Batch, Outcome
from blockfit.lab.simulation.players import NamedPlayer, Player, check_player, name_of
from blockfit.lab.simulation.results import Result
from blockfit.lab.simulation.runners import run_on_dask, run_on_processes, run_on_threads
from blockfit.weights.reading import read_weights

DEFAULT_CAP = 100_000
LANE_TRAYS = 25_000
_MAX_SEED_LENGTH = 40
# Roughly, a player's seconds for a tray in WebAssembly, and the trays in its game. Those that plan hardly ever lose.
_PACES = {
    "random": (2e-5, 10),
    "first-fit": (2e-5, 15),
    "clear-lines": (1e-5, 150),
    "keep-room": (1e-5, 200),
    "engine": (5e-4, None),
    "scorer": (3e-3, None),
}
_SECONDS_TO_DEAL = 2e-4


def _batches(template: Batch, games: int | None, trays: int | None) -> Iterator[Batch]:
    if games is not None:
        is_long = template.player in ("engine", "scorer") and not template.like.tray_count
        size = 1 if is_long else 100 if isinstance(template.player, str) else 10
        for start in range(0, games, size):
            yield replace(template, games=range(start, min(games, start + size)))
    elif trays is not None:
        # Lanes of a fixed length, so that the games do not depend on how many workers share them.
        for lane, start in enumerate(range(0, trays, LANE_TRAYS)):
            yield replace(template, seed_prefix=f"{template.seed_prefix}-{lane}", trays=min(LANE_TRAYS, trays - start))


def _is_large(rules: Ruleset, player: str, games: int | None, trays: int, effort: int) -> bool:
    """`trays` are the most in each game, or else all of them."""
    seconds, usual_trays = _PACES[player]
    seconds = seconds * (effort / DEFAULT_EFFORT if usual_trays is None else 1) + _SECONDS_TO_DEAL * rules.generous
    total = games * min(trays, usual_trays or trays) if games else trays
    return repays_numba(total * seconds, "play_trays_for_points" if player == "scorer" else "play_trays")


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    rules: str | os.PathLike[str] | Ruleset,
    player: Player = "engine",
    *,
    games: int | None = None,
    trays: int | None = None,
    seed: str | int = "sim",
    effort: int = DEFAULT_EFFORT,
    cap: int = DEFAULT_CAP,
    jobs: int | None = None,
    scheduler: str | None = None,
    save: Path | str | None = None,
    progress: Callable[[int, int], None] = lambda games, trays: None,
    weights: Path | str | None = None,
) -> Result:
    """Plays `games` games of at most `cap` trays each, or else `trays` trays in all.

    Game `n` is `Game(rules, f"{seed}-{n}")`, so players given one seed meet the same deals. With the rules
    `daily`, the seed chooses the dates. `weights` is a file from `blockfit tune`, for the engine.
    `progress` hears of newly played games and trays. Ctrl-C returns what has been played so far."""
    like, player, seed = setup_named(rules), check_player(player), check_seed(seed)
    rules, cap = like.rules, min(cap, like.tray_count or cap)
    if (games is None) == (trays is None):
        raise BlockFitError("give either a number of games or a number of trays")
    for name, value in {"games": games, "trays": trays, "cap": cap, "jobs": jobs}.items():
        if value is not None and value < 1:
            raise BlockFitError(f"{name} must be at least 1, not {value}")
    if like.most_games and (games is None or games > like.most_games):
        raise BlockFitError(f"the {like.label} is simulated for a number of games, up to {like.most_games:,}")
    if len(seed) > _MAX_SEED_LENGTH:
        raise BlockFitError(f"a simulation's seed has at most {_MAX_SEED_LENGTH} characters")
    if save is not None:
        if cap * 3 > MAX_MOVES:
            raise BlockFitError(f"a record holds at most {MAX_MOVES // 3:,} trays; lower the cap")
        Path(save).mkdir(parents=True, exist_ok=True)
    network = None
    if isinstance(player, str) and (weights or scheduler or _is_large(rules, player, games, trays or cap, effort)):
        from blockfit.engine.loaded_weights import network_for, network_of

        network = network_of(read_weights(Path(weights), rules), rules) if weights else network_for(rules)
    result = Result(like, name_of(player), seed)
    early: dict[int, list[tuple[int, int]]] = {}

    def collect(outcome: Outcome) -> None:
        result.tally.merge(outcome.tally)
        progress(outcome.tally.games, 0)
        early[outcome.first_game] = outcome.games
        while early.get(len(result.scores)):
            for score, pieces in early.pop(len(result.scores)):
                result.scores.append(score)
                result.pieces.append(pieces)
        for game_seed, record in outcome.records.items():
            file_name = re.sub(r"[^\w-]", "_", f"{result.rules}-{result.player}-{game_seed}")
            (Path(save or "") / f"{file_name}.json").write_text(record, "utf-8")

    def advance(played: int) -> None:
        progress(0, played)

    template = Batch(like, player, network, check_effort(effort), seed, None, 0, cap, save is not None)
    batches = _batches(template, games, trays)
    if scheduler:
        finished = run_on_dask(batches, scheduler, collect, advance)
    elif isinstance(player, NamedPlayer) and (jobs or 1) > 1:
        finished = run_on_processes(batches, jobs or 1, collect, advance)
    else:
        # Threads gain a player written in Python nothing, and could upset one that keeps state.
        threads = jobs or (_usable_cores() if isinstance(player, str) else 1)
        finished = run_on_threads(batches, threads, collect, advance)
    result.interrupted = not finished
    return result
