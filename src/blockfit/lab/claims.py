"""The figures behind the tips, measured afresh."""

from collections.abc import Callable

from blockfit.engine import best_daily
from blockfit.game import medal_scores
from blockfit.game.daily import seeded_date
from blockfit.lab.simulation.results import Result
from blockfit.lab.simulation.simulating import simulate

# The players that plan take far longer over a game, so they play this many times fewer.
_FEWER = 12
_BLOCK = "###/###/###"
_KNOWING_EFFORT = 30_000
_SIMPLE_RUNS, _PLANNED_RUNS = 8, 3


def total_games(games: int) -> int:
    """How many games `measure_claims` plays in all."""
    return _SIMPLE_RUNS * games + _PLANNED_RUNS * _planned(games)


def _planned(games: int) -> int:
    return max(2, games // _FEWER)


def _daily_figures(result: Result) -> dict[str, float]:
    silver = sum(score >= medal_scores(result.game_seed(n)).silver for n, score in enumerate(result.scores))
    shares = {"finished": result.completed, "silver": silver}
    return {"score": round(result.mean_score, 1)} | {
        name: round(count / result.games, 3) for name, count in shares.items()
    }


def _length(result: Result) -> dict[str, float]:
    mean = result.mean_pieces
    return {"pieces": round(mean, 1), "margin": round((result.pieces_ci95[1] or mean) - mean, 1)}


def measure_claims(
    games: int = 6000,
    seed: str = "claims",
    jobs: int | None = None,
    progress: Callable[[int, int], None] = lambda games, trays: None,
) -> dict[str, object]:
    """The figures that the tips quote: Block Puzzle's, and under `block_fit` those of free play and the daily.

    Game lengths come with their 95% margins."""

    def run(rules: str, player: str, count: int = games) -> Result:
        result = simulate(rules, player, games=count, seed=seed, jobs=jobs, progress=progress)
        if result.interrupted:
            raise KeyboardInterrupt
        return result

    def knowing_the_trays(number: int) -> int:
        progress(1, 0)
        return best_daily(seeded_date(str(seed), number), _KNOWING_EFFORT).points

    first_fit, clear_lines, keep_room = (
        run("block-puzzle-10", name) for name in ("first-fit", "clear-lines", "keep-room")
    )
    keep_room_9, free_play, planned = (
        run("block-puzzle-9", "keep-room"),
        run("block-fit", "clear-lines"),
        _planned(games),
    )
    counts = {"clear-lines": games, "engine": planned, "scorer": planned}
    daily = {name.replace("-", "_"): _daily_figures(run("daily", name, count)) for name, count in counts.items()}
    daily["knowing"] = {"score": round(sum(map(knowing_the_trays, range(planned))) / planned, 1)}
    return {
        "games": games,
        "seed": seed,
        "first_fit": _length(first_fit),
        "clear_lines": _length(clear_lines),
        "keep_room": _length(keep_room),
        "keep_room_9": _length(keep_room_9),
        "stuck_3x3": round(clear_lines.stuck.get(_BLOCK, 0), 3),
        "part_placed": round(clear_lines.tally.part_placed / games, 3),
        "avoidable": round(clear_lines.avoidable or 0, 3),
        "block_fit": {
            "first_fit": _length(run("block-fit", "first-fit")),
            "clear_lines": _length(free_play),
            "avoidable": round(free_play.avoidable or 0, 3),
            "stuck_3x3": round(free_play.stuck.get(_BLOCK, 0), 3),
            "stuck_3x3_keeping_room": round(run("block-fit", "keep-room").stuck.get(_BLOCK, 0), 3),
            "planned_dailies": planned,
            "daily": daily,
        },
    }
