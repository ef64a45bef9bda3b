"""The engine's speed beside its peers', and how it scales, in time and in memory."""

import argparse
import re
import shlex
import statistics
import tempfile
import time

from benchmarks.report import figure, finish
from benchmarks.support import cost_of, cost_of_blockfit
from blockfit.game import RULESETS
from blockfit.lab import simulate

ROUNDS = 3


def zx80_speed(command: str, seed: int) -> float:
    cost = cost_of(["timeout", "20", "stdbuf", "-oL", *shlex.split(command), "auto", seed])
    return len(re.findall(r"^\d+: trying", cost.output, re.MULTILINE)) / cost.cpu_seconds


def blokie_speed(command: str, seed: int) -> float:
    cost = cost_of([*shlex.split(command), 1, "--threads", 1, "--seed-base", seed, "--chain-moves", 15_000])
    return int(cost.output.split("\n")[-2].split()[0]) / cost.cpu_seconds


def speeds(zx80: str | None, blokie: str | None) -> None:
    rounds = []
    for seed in range(1, ROUNDS + 1):
        found = {
            rules: simulate(rules, trays=50_000, seed=f"speed{seed}", jobs=1).trays_per_cpu_second for rules in RULESETS
        }
        found |= {"zx80/1010": zx80_speed(zx80, seed)} if zx80 else {}
        found |= {"Blokie": blokie_speed(blokie, seed)} if blokie else {}
        rounds.append(found)
    speed = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    for name, value in speed.items():
        figure(name, value, "trays per CPU second")
    for rules, peer, times in (
        ("block-puzzle-10", "zx80/1010", 100),
        ("classic-10", "zx80/1010", 100),
        ("boxes-9", "Blokie", 2),
    ):
        if peer in speed:
            figure(f"{rules} against {peer}", speed[rules] / speed[peer], "×", at_least=times)
        else:
            print(f"{rules} against {peer}: not measured, since its command was not given")


def scaling() -> None:
    def seconds(jobs: int) -> float:
        started = time.perf_counter()
        simulate("classic-10", trays=500_000, jobs=jobs)
        return time.perf_counter() - started

    figure("two jobs against one", statistics.median(seconds(1) / seconds(2) for _ in range(ROUNDS)), "×", at_least=1.8)
    few, many = (
        cost_of_blockfit("simulate", "--rules", "classic-10", "--trays", n, "--json") for n in (50_000, 500_000)
    )
    figure("memory for 50,000 trays", few.megabytes, "MB")
    figure("memory for 500,000 trays", many.megabytes, "MB", at_most=1.05 * few.megabytes)


def compiling() -> None:
    for arguments in (("simulate", "--trays", 1), ("daily", "--best", "--json")):
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (cost_of_blockfit(*arguments, BLOCKFIT_CACHE=cache).seconds for _ in range(2))
        figure(f"{arguments[0]}, first run", cold, "s", at_most=30)
        figure(f"{arguments[0]}, second run", warm, "s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--zx80", metavar="COMMAND", help="zx80/1010's program")
    parser.add_argument("--blokie", metavar="COMMAND", help="Blokie's `fitness` program")
    arguments = parser.parse_args()
    speeds(arguments.zx80, arguments.blokie)
    scaling()
    compiling()
    finish()


if __name__ == "__main__":
    main()
