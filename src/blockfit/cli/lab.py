"""Commands for people who study the game."""

import csv
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.table import Table

from blockfit.cli.output import AsJson, out, print_json, progress_bar, say, tell, using_engine
from blockfit.game import BlockFitError, ruleset

if TYPE_CHECKING:
    from blockfit.lab import Result

Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="Cores to use.", show_default="all")]
_INTERRUPTED = 130


def _print_table(results: "list[Result]") -> None:
    def interval(low: float, high: float | None) -> str:
        return f"at least {low:,.0f}" if high is None else f"{low:,.1f} to {high:,.1f}"

    def share(value: float | None) -> str:
        return "–" if value is None else f"{value:.0%}"

    columns = [
        {
            "Games": f"{result.games:,}",
            "Unfinished": f"{result.unfinished:,}",
            "Trays": f"{result.trays:,}",
            "Mean pieces": f"{result.mean_pieces:,.1f}",
            "Mean score": f"{result.mean_score:,.0f}",
            "Trays per game": f"{result.trays_per_game:,.1f}" if result.trays_per_game else "no deaths",
            "  95% interval": interval(*result.ci95),
            "Avoidable endings": share(result.avoidable),
            "Most often stuck": next((f"{p} {share(s)}" for p, s in result.stuck.items()), "–"),
            "Trays per CPU second": f"{result.trays_per_cpu_second:,.0f}",
        }
        for result in results
    ]
    table = Table("", *(result.player for result in results), title=f"{results[0].rules}, seed {results[0].seed}")
    for name in columns[0]:
        table.add_row(name, *(column[name] for column in columns))
    out.print(table)


def _print_csv(results: "list[Result]") -> None:
    rows = []
    for result in results:
        row: dict[str, Any] = {}
        for name, value in result.to_dict().items():
            if isinstance(value, tuple):
                row[f"{name}_low"], row[f"{name}_high"] = value
            elif not isinstance(value, dict):
                # A spreadsheet would run such a seed as a formula.
                row[name] = f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in "=+-@" else value
        rows.append(row | {f"stuck {p}": result.stuck.get(p.text, 0) for p in ruleset(result.rules).pieces})
    writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def simulate(
    rules: Annotated[str, typer.Option(help="The ruleset.")] = "block-fit",
    player: Annotated[
        list[str] | None,
        typer.Option(
            help="random, first-fit, clear-lines, keep-room or engine. Repeat it to compare on the same deals.",
            show_default="engine",
        ),
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, help="Play this many games.")] = None,
    trays: Annotated[int | None, typer.Option(min=1, help="Play this many trays, and count the deaths.")] = None,
    seed: Annotated[str, typer.Option(help="Game n is dealt from the seed SEED-n.")] = "sim",
    effort: Annotated[int | None, typer.Option(help="The engine's nodes for each tray.")] = None,
    cap: Annotated[
        int | None, typer.Option(min=1, help="Stop a game after this many trays.", show_default="100000")
    ] = None,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw survival curves and the pieces that end games.")
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play many games, and report how long they last. Ctrl-C reports what has been played."""
    if (games is None) == (trays is None):
        raise BlockFitError("give either --games N or --trays N")
    if as_csv and as_json:
        raise BlockFitError("give either --csv or --json")
    results = []
    with using_engine(), progress_bar() as bar:
        from blockfit.lab import simulation

        players = [simulation.check_player(name) for names in player or ["engine"] for name in names.split(",")]
        if plot:
            from blockfit.lab import plots

            plots.check_plot_path(plot)
        given: dict[str, Any] = {"games": games, "trays": trays, "effort": effort, "cap": cap, "jobs": jobs}
        options = {name: value for name, value in given.items() if value is not None}
        task = bar.add_task("Playing", total=(games or trays or 0) * len(players))
        options["progress"] = lambda new_games, new_trays: bar.advance(task, new_games if games else new_trays)
        for each in players:
            results.append(simulation.simulate(rules, each, seed=seed, scheduler=scheduler, save=save, **options))
            if results[-1].interrupted:
                tell("Interrupted. These results are partial.")
                break
    if as_json:
        print_json(results[0].to_dict() if len(players) == 1 else [result.to_dict() for result in results])
    else:
        (_print_csv if as_csv else _print_table)(results)
    if plot:
        plots.plot_results(results, plot)
    if results[-1].interrupted:
        raise typer.Exit(_INTERRUPTED)


def claims(
    games: Annotated[int, typer.Option(min=2, help="Games for each strategy.")] = 6000,
    seed: str = "claims",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Measure the figures behind the tips afresh."""
    with using_engine(), progress_bar() as bar:
        from blockfit.lab.claims import RUNS, measure_claims

        task = bar.add_task("Playing", total=games * len(RUNS))
        found: dict[str, Any] = measure_claims(games, seed, jobs, lambda played, _: bar.advance(task, played))
    if as_json:
        return print_json(found)

    def compared(name: str, other: str) -> str:
        this, that = ("{pieces} ± {margin}".format(**found[each]) for each in (name, other))
        return f"{this} against {that} pieces: {found[name]['pieces'] / found[other]['pieces']:.2f}×"

    table = Table("Block Puzzle 10×10", f"{games:,} games each, with 95% intervals", show_lines=True)
    table.add_row("clear-lines outlasts first-fit", compared("clear_lines", "first_fit"))
    table.add_row("clear-lines games that end with the 3×3 in the tray", f"{found['stuck_3x3']:.2f}")
    table.add_row("keep-room outlasts clear-lines", compared("keep_room", "clear_lines"))
    table.add_row("clear-lines games that end with one or two pieces left", f"{found['part_placed']:.2f}")
    table.add_row("clear-lines games whose last tray could have gone down", f"{found['avoidable']:.2f}")
    table.add_row("keep-room on 9×9, against 10×10", compared("keep_room_9", "keep_room"))
    return out.print(table)


def tune(
    target: Annotated[str, typer.Argument(help="A ruleset, or `points` for the daily's search.")],
    output: Annotated[Path, typer.Argument(help="The weights file, rewritten after every round.")],
    rounds: Annotated[int, typer.Option(min=1)] = 30,
    samples: Annotated[
        int | None,
        typer.Option(min=1, help="Boards, or for points sequences, in a round.", show_default="40000, or 16"),
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Fit the engine's weights from scratch."""
    # The fits are small, and more threads only fight over them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    rules = None if target == "points" else ruleset(target)
    samples = samples or (40_000 if rules else 16)
    command = f"blockfit tune {rules.id if rules else target} FILE --rounds {rounds} --samples {samples} --seed {seed}"
    with using_engine():
        from blockfit.engine.networks import write_network, write_promise
        from blockfit.lab.tuning import tune_network
        from blockfit.lab.tuning_points import tune_promise

        if rules:
            for number, (network, risk) in enumerate(tune_network(rules, rounds, samples, seed), 1):
                write_network(output, network, command)
                tell(f"Round {number} of {rounds}: mean risk {risk:.3g}")
        else:
            for number, (promise, score) in enumerate(tune_promise(rounds, samples, seed), 1):
                write_promise(output, promise, command)
                tell(f"Round {number} of {rounds}: mean score {score:.0f}")
    say(f"Wrote {output}.")
