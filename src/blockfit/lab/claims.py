"""The figures behind the tips, measured afresh."""

from collections.abc import Callable

from blockfit.lab.simulation import simulate
from blockfit.lab.statistics import Result

RUNS = (
    ("block-puzzle-10", "first-fit"),
    ("block-puzzle-10", "clear-lines"),
    ("block-puzzle-10", "keep-room"),
    ("block-puzzle-9", "keep-room"),
)


def _length(result: Result) -> dict[str, float]:
    mean = result.mean_pieces
    return {"pieces": round(mean, 1), "margin": round((result.pieces_ci95[1] or mean) - mean, 1)}


def measure_claims(
    games: int = 6000,
    seed: str = "claims",
    jobs: int | None = None,
    progress: Callable[[int, int], None] = lambda games, trays: None,
) -> dict[str, object]:
    """Game lengths with 95% margins, and shares of `clear-lines` games. The tips page quotes this."""
    results = []
    for rules, player in RUNS:
        results.append(simulate(rules, player, games=games, seed=seed, jobs=jobs, progress=progress))
        if results[-1].interrupted:
            raise KeyboardInterrupt
    first_fit, clear_lines, keep_room, keep_room_9 = results
    return {
        "games": games,
        "seed": seed,
        "first_fit": _length(first_fit),
        "clear_lines": _length(clear_lines),
        "keep_room": _length(keep_room),
        "keep_room_9": _length(keep_room_9),
        "stuck_3x3": round(clear_lines.stuck.get("###/###/###", 0), 3),
        "part_placed": round(clear_lines.tally.part_placed / games, 3),
        "avoidable": round(clear_lines.avoidable or 0, 3),
    }
