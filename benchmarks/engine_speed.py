"""The engine's speed beside its peers', and how it scales, in time and in memory."""

import argparse
import re
import shlex
import statistics
import tempfile
import time

from benchmarks.engine_strength import STRONG_EFFORT
from benchmarks.report import figure, finish
from benchmarks.support import cost_of, cost_of_blockfit
from blockfit.game import RULESETS
from blockfit.lab import simulate

ROUNDS = 3
STRONG = f"boxes-9 at effort {STRONG_EFFORT:,}"


def zx80_speed(command: str, seed: int) -> float:
    cost = cost_of(["timeout", "10", "stdbuf", "-oL", *shlex.split(command), "auto", seed])
    return len(re.findall(r"^\d+: trying", cost.output, re.MULTILINE)) / cost.cpu_seconds


def blokie_speed(command: str, seed: int) -> float:
    cost = cost_of([*shlex.split(command), 1, "--threads", 1, "--seed-base", seed, "--chain-moves", 5000])
    return int(cost.output.split("\n")[-2].split()[0]) / cost.cpu_seconds


def speeds(zx80: str | None, blokie: str | None) -> None:
    rounds = []
    for seed in range(1, ROUNDS + 1):
        found = {
            rules: simulate(rules, trays=25_000, seed=f"speed{seed}", jobs=1).trays_per_cpu_second for rules in RULESETS
        }
        strong = simulate("boxes-9", trays=25_000, seed=f"speed{seed}", effort=STRONG_EFFORT, jobs=1)
        found[STRONG] = strong.trays_per_cpu_second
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
        (STRONG, "Blokie", 2),
    ):
        if peer in speed:
            figure(f"{rules} against {peer}", speed[rules] / speed[peer], "×", at_least=times)
        else:
            print(f"{rules} against {peer}: not measured, since its command was not given")


def scaling() -> None:
    def seconds(jobs: int) -> float:
        started = time.perf_counter()
        simulate("classic-10", trays=200_000, jobs=jobs)
        return time.perf_counter() - started

    figure("two jobs against one", statistics.median(seconds(1) / seconds(2) for _ in range(ROUNDS)), "×", at_least=1.8)
    few, many = (
        cost_of_blockfit("simulate", "--rules", "classic-10", "--trays", n, "--json") for n in (50_000, 500_000)
    )
    figure("memory for 50,000 trays", few.megabytes, "MB")
    figure("memory for 500,000 trays", many.megabytes, "MB", at_most=1.05 * few.megabytes)


def compiling() -> None:
    for arguments in (("simulate", "--trays", 1), ("puzzles", "--count", 1)):
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (cost_of_blockfit(*arguments, BLOCKFIT_CACHE=cache).seconds for _ in range(2))
        figure(f"{arguments[0]}, first run", cold, "s", at_most=30)
        figure(f"{arguments[0]}, second run", warm, "s")


def starting() -> None:
    def seconds(*arguments: object) -> float:
        with tempfile.TemporaryDirectory() as cache:
            return cost_of_blockfit(*arguments, "--json", BLOCKFIT_CACHE=cache).cpu_seconds

    for arguments, target in ((("solve", "examples/position.txt"), 1.5), (("daily", "2026-11-01", "--best"), None)):
        median = statistics.median(seconds(*arguments) for _ in range(5))
        figure(f"{arguments[0]}, with an empty cache", median, "CPU s", at_most=target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--zx80", metavar="COMMAND", help="zx80/1010's program")
    parser.add_argument("--blokie", metavar="COMMAND", help="Blokie's `fitness` program")
    arguments = parser.parse_args()
    speeds(arguments.zx80, arguments.blokie)
    scaling()
    compiling()
    starting()
    finish()


if __name__ == "__main__":
    main()
