"""Puzzles: the cost of finding them, and how simulated solvers fare on the shipped set."""

import statistics

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit
from blockfit.web.puzzle_files import shipped_puzzles
from tests.support.solvers import STRENGTHS, career, shares_solved

BANDS, PUZZLES_A_BAND, CAREER = 5, 300, 500


def main() -> None:
    cost_of_blockfit("puzzles", "--count", 1)
    costs = [cost_of_blockfit("puzzles", "--count", 100, "--seed", seed, "--json").cpu_seconds for seed in "abc"]
    figure("100 puzzles, start-up included, slowest of three seeds", max(costs), "CPU s", at_most=10)
    puzzles, settled = shipped_puzzles(), []
    for name, patience in STRENGTHS.items():
        shares = shares_solved(puzzles, patience, BANDS, PUZZLES_A_BAND)
        print(f"{name} solves, from the easiest fifth: {', '.join(f'{share:.0%}' for share in shares)}")
        figure(
            f"{name}, least fall from one fifth to the next", min(map(float.__sub__, shares, shares[1:])), at_least=0
        )
        ratings, results = career(puzzles, patience, CAREER)
        settled.append(statistics.mean(ratings[CAREER // 2 :]))
        figure(f"{name}, settled rating", settled[-1], at_least=settled[-2] if settled[1:] else None)
        figure(
            f"{name}, solved once settled", 100 * statistics.mean(results[CAREER // 2 :]), "%", at_least=70, at_most=80
        )
    finish()


if __name__ == "__main__":
    main()
