"""The engine's speed beside its peers', and how it scales, in time and in memory."""

import argparse
import re
import shlex
import statistics
import tempfile
import time
from pathlib import Path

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
    for arguments in (("simulate", "--trays", 1), ("daily", "--best", "--json")):
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (cost_of_blockfit(*arguments, BLOCKFIT_CACHE=cache).seconds for _ in range(2))
        figure(f"{arguments[0]}, first run", cold, "s", at_most=30)
        figure(f"{arguments[0]}, second run", warm, "s")


def starting(earlier: Path | None) -> None:
    def seconds(**environment: str) -> float:
        return cost_of_blockfit("solve", "examples/position.txt", "--json", expect=0, **environment).cpu_seconds

    # The first run of each fills its caches.
    rounds = [(seconds(), seconds(PYTHONPATH=str(earlier / "src")) if earlier else 0) for _ in range(10)][1:]
    now, before = map(statistics.median, zip(*rounds, strict=True))
    figure("a cached solve", now, "CPU s")
    if earlier:
        figure("the same in the earlier checkout", before, "CPU s")
        figure("its share of that", now / before, at_most=0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--zx80", metavar="COMMAND", help="zx80/1010's program")
    parser.add_argument("--blokie", metavar="COMMAND", help="Blokie's `fitness` program")
    parser.add_argument("--earlier", type=Path, metavar="FOLDER", help="a checkout to compare the start-up with")
    arguments = parser.parse_args()
    speeds(arguments.zx80, arguments.blokie)
    scaling()
    compiling()
    starting(arguments.earlier)
    finish()


if __name__ == "__main__":
    main()
