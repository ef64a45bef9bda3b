"""The search for points: against reference scores, and on ten years of dailies."""

import json
import statistics
import tempfile
from datetime import date, timedelta
from pathlib import Path

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit
from blockfit.engine import best_daily
from blockfit.game import Game, Position
from tests.support.games import cases, pieces

SMALL_EFFORT = 3000


def main() -> None:
    days = [date.today() + timedelta(offset) for offset in range(-1, 3654)]
    figure(
        f"of {len(days):,} dailies, not completed",
        sum(not best_daily(day, SMALL_EFFORT).complete for day in days),
        at_most=0,
    )
    shares, costs, starts = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "position.txt"
        for case in cases("sequences"):
            path.write_text(str(Position(Game().board, tuple(map(pieces, case["trays"])))))
            costs.append(cost_of_blockfit("solve", path, "--goal", "points", "--json"))
            starts.append(cost_of_blockfit("solve", path, "--goal", "points", "--json", "--effort", SMALL_EFFORT))
            shares.append(100 * json.loads(costs[-1].output)["points"] / case["reference"])
    figure("mean share of the reference", statistics.mean(shares), "%", at_least=99)
    figure("lowest share", min(shares), "%")
    whole = statistics.mean(cost.cpu_seconds for cost in costs)
    figure("mean CPU time, start-up included", whole, "s", at_most=5.5)
    figure("of which the search", whole - statistics.mean(cost.cpu_seconds for cost in starts), "s")
    figure("most memory", max(cost.megabytes for cost in costs), "MB", at_most=1000)
    finish()


if __name__ == "__main__":
    main()
