"""Trays per game, over a number of trays that is fixed in advance, on seeds that tuning never saw."""

import argparse

from benchmarks.report import figure, finish
from blockfit.engine import DEFAULT_EFFORT
from blockfit.game import RULESETS
from blockfit.game.modes import setup_named
from blockfit.lab import Result, simulate

BLOCK = 1_000_000
TARGETS = {"block-puzzle-10": 75_000, "classic-10": 150_000, "boxes-9": 50_000}
# For the mean itself, which only a long run can tell.
MEAN_TARGETS, MEAN_BLOCKS = {"block-puzzle-9": 400_000}, 8
# Twice the figure that Blokie's author reports. `engine_speed` times this effort beside Blokie.
STRONG_EFFORT, STRONG_BLOCKS, STRONG_TARGET = 30_000, 8, 220_000


def measure(rules: str, effort: int, blocks: int, jobs: int | None, target: int | None) -> None:
    total = Result(setup_named(rules), "engine", "strength")
    for _ in range(blocks):
        block = simulate(rules, trays=BLOCK, seed=f"strength{total.trays}", effort=effort, jobs=jobs)
        if block.interrupted:
            raise KeyboardInterrupt
        total.tally.merge(block.tally)
        print(f"{rules} at effort {effort:,}: {total.deaths} deaths in {total.trays:,} trays", flush=True)
    low, high = total.ci95
    if rules in MEAN_TARGETS and blocks >= MEAN_BLOCKS:
        figure(f"{rules}, trays per game", total.trays / max(1, total.deaths), at_least=MEAN_TARGETS[rules])
    figure(f"{rules}, trays per game, 95% interval up to {high or float('inf'):,.0f} from", low, at_least=target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    parser.add_argument("--millions", type=int, default=1, help="of trays for each ruleset")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--strong", action="store_true", help="play boxes-9 alone, at a higher effort and for longer")
    arguments = parser.parse_args()
    if arguments.strong:
        measure("boxes-9", STRONG_EFFORT, STRONG_BLOCKS, arguments.jobs, STRONG_TARGET)
    for rules in [] if arguments.strong else arguments.rules:
        measure(rules, DEFAULT_EFFORT, arguments.millions, arguments.jobs, TARGETS.get(rules))
    finish()


if __name__ == "__main__":
    main()
