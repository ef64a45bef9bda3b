"""Trays per game at default effort: a million trays at a time, until 30 deaths or ten million trays."""

import argparse

from benchmarks.report import figure, finish
from blockfit.game import RULESETS
from blockfit.lab import Result, simulate

TARGETS = {"block-puzzle-10": 75_000, "classic-10": 150_000, "boxes-9": 50_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for rules in arguments.rules:
        total = Result(rules, "engine", "strength")
        while total.deaths < 30 and total.trays < 10_000_000:
            block = simulate(rules, trays=1_000_000, seed=f"strength{total.trays}", jobs=arguments.jobs)
            if block.interrupted:
                raise KeyboardInterrupt
            total.tally.merge(block.tally)
        low, high = total.ci95
        print(
            f"{rules}: {total.deaths} deaths in {total.trays:,} trays; "
            f"95% interval {low:,.0f} to {high or float('inf'):,.0f}"
        )
        if total.deaths >= 30:
            figure(f"{rules}, trays per game", total.trays / total.deaths, at_least=TARGETS.get(rules))
        else:
            figure(f"{rules}, lower bound on trays per game", low, at_least=TARGETS.get(rules))
    finish()


if __name__ == "__main__":
    main()
