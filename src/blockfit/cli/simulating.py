"""The command that plays many games, and its reports."""

import csv
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from rich.table import Table

from blockfit.cli.output import (
    INTERRUPTED,
    AsJson,
    Jobs,
    fail,
    out,
    print_json,
    progress_bar,
    rules_named,
    tell,
    using_engine,
)
from blockfit.formats.text import printable
from blockfit.game import BlockFitError

if TYPE_CHECKING:
    from blockfit.lab import Result

PLAYER_HELP = "random, first-fit, clear-lines, keep-room, engine, scorer, or your own as MODULE:FUNCTION."
_PAIRED: dict[Literal["scores", "pieces"], str] = {"scores": "Score", "pieces": "Pieces"}


@contextmanager
def reporting_own_players() -> Iterator[None]:
    """An exception from a user's player is shown with its own frames and its position, and none of ours."""
    try:
        yield
    except Exception as error:
        if not hasattr(error, "player_report"):
            raise
        fail(error.player_report)


def _comparison_rows(results: "list[Result]") -> list[list[str]]:
    """A row for each figure, with a column for each result. Later players are set against the first, game by game."""
    from blockfit.lab.simulation.results import range_words

    figures = [result.figures() for result in results]
    rows = [[row[0][0], *(value for _, value in row)] for row in zip(*figures, strict=True)]
    first, *others = results
    if others and all(result.scores for result in results):
        for measure, name in _PAIRED.items():
            differences = [result.compared_with(first, measure) for result in others]
            rows += [
                [f"{name} against {first.player}", "", *(f"{each.mean:+,.1f}" for each in differences)],
                ["  95% interval, paired", "", *(range_words(*each.ci95, sign="+") for each in differences)],
                ["  Won, tied, lost", "", *(f"{each.won:,}, {each.tied:,}, {each.lost:,}" for each in differences)],
            ]
    return rows


def _print_table(results: "list[Result]") -> None:
    title = printable(f"{results[0].rules}, seed {results[0].seed}")
    table = Table("", *(printable(result.player) for result in results), title=title)
    for column in table.columns:
        column.overflow = "fold"
    for row in _comparison_rows(results):
        table.add_row(*map(printable, row))
    out.print(table)


def _cell(value: object) -> object:
    """A spreadsheet would run such text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value


def _summaries(results: "list[Result]") -> list[dict[str, Any]]:
    """Each player after the first also has the paired `difference` and `pieces_difference` from the first."""
    first, *others = results
    summaries = [result.to_dict() for result in results]
    for summary, result in zip(summaries[1:], others, strict=True):
        if result.scores:
            summary["difference"] = result.compared_with(first)._asdict()
            summary["pieces_difference"] = result.compared_with(first, "pieces")._asdict()
    return summaries


def _print_csv(results: "list[Result]") -> None:
    rows, rules = [], results[0].like.rules
    for summary in _summaries(results):
        row: dict[str, Any] = {}
        stuck, added = summary.pop("stuck"), {"completed": summary.pop("completed")}
        for paired in ("difference", "pieces_difference"):
            added |= {f"{paired}_{name}": value for name, value in summary.pop(paired, {}).items()}
        for name, value in (summary | {f"stuck {p}": stuck.get(p.text, 0) for p in rules.pieces} | added).items():
            if isinstance(value, tuple):
                row[f"{name}_low"], row[f"{name}_high"] = value
            elif not isinstance(value, list):
                row[name] = _cell(value)
        rows.append(row)
    writer = csv.DictWriter(sys.stdout, max(rows, key=len), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def _write_scores(results: "list[Result]", path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["seed", *(_cell(result.player) for result in results)])
        for number, scores in enumerate(zip_longest(*(result.scores for result in results))):
            writer.writerow([_cell(results[0].game_seed(number)), *scores])


def simulate(
    rules: Annotated[str, typer.Option(help="A ruleset's id, a ruleset's file, or daily.")] = "block-fit",
    player: Annotated[
        list[str] | None,
        typer.Option(
            help=f"{PLAYER_HELP} Repeat it to compare on the same deals.",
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
    scores: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each game's score as CSV.")] = None,
    weights: Annotated[Path | None, typer.Option(metavar="FILE", help="The engine's weights, from `tune`.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play many games, and report how long they last. Ctrl-C reports what has been played."""
    if (games is None) == (trays is None):
        raise BlockFitError("give either --games N or --trays N")
    if as_csv and as_json:
        raise BlockFitError("give either --csv or --json")
    if scores and (trays or not scores.parent.is_dir()):
        raise BlockFitError("--scores needs --games" if trays else f"there is no folder {scores.parent} for the scores")
    results = []
    with reporting_own_players(), using_engine(), progress_bar() as bar:
        from blockfit.lab.simulation import simulating
        from blockfit.lab.simulation.players import check_player

        players = [check_player(name) for names in player or ["engine"] for name in names.split(",")]
        if plot:
            from blockfit.lab import plots

            plots.check_plot_path(plot)
        given: dict[str, Any] = {"games": games, "trays": trays, "effort": effort, "cap": cap, "jobs": jobs}
        given |= {"seed": seed, "scheduler": scheduler, "save": save, "weights": weights}
        options = {name: value for name, value in given.items() if value is not None}
        task = bar.add_task("Playing", total=(games or trays or 0) * len(players))
        options["progress"] = lambda new_games, new_trays: bar.advance(task, new_games if games else new_trays)
        for each in players:
            results.append(simulating.simulate(rules_named(rules), each, **options))
            if results[-1].interrupted:
                tell("Interrupted. These results are partial.")
                break
    if as_json:
        print_json(results[0].to_dict() if len(players) == 1 else _summaries(results))
    elif as_csv:
        _print_csv(results)
    else:
        _print_table(results)
    if scores:
        _write_scores(results, scores)
    if plot:
        plots.plot_results(results, plot)
    if results[-1].interrupted:
        raise typer.Exit(INTERRUPTED)
