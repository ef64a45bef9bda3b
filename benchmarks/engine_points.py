"""The search for points: against reference scores, against ten times its effort, and on ten years of dailies."""

import json
import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit
from blockfit.engine import best_daily
from blockfit.engine.messages import POINTS_EFFORT
from blockfit.game import Game, Position
from tests.support.games import cases, pieces

SMALL_EFFORT = 3000
OTHER_DATES = [date(2027, 1, 1) + timedelta(7 * week) for week in range(40)]


def timed_best(day: date | str) -> tuple[int, float]:
    started = time.process_time()
    return best_daily(day).points, time.process_time() - started


def dailies() -> None:
    best_daily(date.today(), SMALL_EFFORT)
    references = {case["date"]: case["reference"] for case in cases("dailies")}
    found = {day: timed_best(day) for day in [*references, *OTHER_DATES]}
    shares = [100 * found[day][0] / reference for day, reference in references.items()]
    figure("dailies, mean score", statistics.mean(found[day][0] for day in references))
    figure("dailies, mean share of the reference", statistics.mean(shares), "%", at_least=99.5)
    figure("dailies, lowest share", min(shares), "%")
    seconds = [spent for _, spent in found.values()]
    figure(f"mean CPU time of {len(found)} searches", statistics.mean(seconds), "s")
    figure("most CPU time", max(seconds), "s", at_most=2)
    gains = [best_daily(day, 10 * POINTS_EFFORT).points - points for day, (points, _) in found.items()]
    figure("mean score of them all", statistics.mean(points for points, _ in found.values()))
    figure("points that ten times the effort adds, on average", statistics.mean(gains))
    figure("dates on which it adds any", sum(gain > 0 for gain in gains))
    days = [date.today() + timedelta(offset) for offset in range(-1, 3654)]
    unfinished = sum(not best_daily(day, SMALL_EFFORT).complete for day in days)
    figure(f"of {len(days):,} dailies, not completed at a small effort", unfinished, at_most=0)


def sequences() -> None:
    shares, costs = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "position.txt"
        for case in cases("sequences"):
            path.write_text(str(Position(Game().board, tuple(map(pieces, case["trays"])))))
            costs.append(cost_of_blockfit("solve", path, "--goal", "points", "--json"))
            shares.append(100 * json.loads(costs[-1].output)["points"] / case["reference"])
    figure("sequences, mean share of the reference", statistics.mean(shares), "%", at_least=99)
    figure("sequences, lowest share", min(shares), "%")
    figure("mean CPU time, start-up included", statistics.mean(cost.cpu_seconds for cost in costs), "s", at_most=5.5)
    figure("most memory", max(cost.megabytes for cost in costs), "MB", at_most=1000)


if __name__ == "__main__":
    dailies()
    sequences()
    finish()
