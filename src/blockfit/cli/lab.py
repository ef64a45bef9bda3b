"""The commands that measure the tips' figures and tune the engine."""

from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

from blockfit.cli.output import (
    INTERRUPTED,
    AsJson,
    Jobs,
    out,
    print_json,
    progress_bar,
    rules_named,
    say,
    tell,
    using_engine,
)
from blockfit.game import BlockFitError, ruleset
from blockfit.weights.reading import own_weights_path, tuned_weights_path


def claims(
    games: Annotated[int, typer.Option(min=2, help="Games for each strategy.")] = 6000,
    seed: str = "claims",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Measure the figures behind the tips afresh."""
    with using_engine(), progress_bar() as bar:
        from blockfit.lab.claims import measure_claims, total_games

        task = bar.add_task("Playing", total=total_games(games))
        found: dict[str, Any] = measure_claims(games, seed, jobs, lambda played, _: bar.advance(task, played))
    if as_json:
        return print_json(found)

    def compared(name: str, other: str, found: dict[str, Any] = found) -> str:
        this, that = ("{pieces} ± {margin}".format(**found[each]) for each in (name, other))
        return f"{this} against {that} pieces: {found[name]['pieces'] / found[other]['pieces']:.2f}×"

    table = Table("Block Puzzle 10×10", f"{games:,} games each, with 95% intervals", show_lines=True)
    table.add_row("clear-lines outlasts first-fit", compared("clear_lines", "first_fit"))
    table.add_row("clear-lines games that end with the 3×3 in the tray", f"{found['stuck_3x3']:.2f}")
    table.add_row("keep-room outlasts clear-lines", compared("keep_room", "clear_lines"))
    table.add_row("clear-lines games that end with one or two pieces left", f"{found['part_placed']:.2f}")
    table.add_row("clear-lines games whose last tray could have fitted", f"{found['avoidable']:.2f}")
    table.add_row("keep-room on 9×9, against 10×10", compared("keep_room_9", "keep_room"))
    out.print(table)
    own = found["block_fit"]
    table = Table("Block Fit", f"Players that plan play {own['planned_dailies']:,} dailies", show_lines=True)
    table.add_row("clear-lines outlasts first-fit in free play", compared("clear_lines", "first_fit", own))
    table.add_row("clear-lines games whose last tray could have fitted", f"{own['avoidable']:.2f}")
    stuck = f"{own['stuck_3x3']:.2f}, and {own['stuck_3x3_keeping_room']:.2f} for keep-room"
    table.add_row("clear-lines games that end with the 3×3 in the tray", stuck)
    for name, each in own["daily"].items():
        shares = f", {each['finished']:.0%} finished, {each['silver']:.0%} silver or gold" if "silver" in each else ""
        table.add_row(f"The daily, {name.replace('_', '-')}", f"{each['score']} points{shares}")
    return out.print(table)


def tune(
    target: Annotated[
        str,
        typer.Argument(help="A ruleset's id or file, or one of `clears`, `points` and `scorer`."),
    ],
    output: Annotated[
        Path | None,
        typer.Argument(
            help="The file to write. Weights in it give way only to better ones.",
            show_default="where the engine will find it",
        ),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 30,
    samples: Annotated[
        int | None,
        typer.Option(min=1, help="Boards, sequences or games in a round.", show_default="40000, 16 or 10000"),
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Fit the engine's weights from scratch."""
    rules = None if target in ("clears", "points", "scorer") else ruleset(rules_named(target))
    if output is None:
        if rules is None or tuned_weights_path(rules) not in (None, own_weights_path(rules)):
            raise BlockFitError(f"the engine comes with weights for {target}; name a file for yours")
        output = own_weights_path(rules)
    samples = samples or {"clears": 16, "points": 16, "scorer": 10_000}.get(target, 40_000)
    if output.is_dir():
        raise BlockFitError(f"{output} is a folder; name a file for the weights")
    with using_engine():
        from blockfit.lab.tuning.runs import draft_path, run_tuning

        try:
            is_written = run_tuning(rules or target, output, rounds, samples, seed, tell)
        except KeyboardInterrupt:
            tell(f"Interrupted, so {output} is as it was. Any finished round is in {draft_path(output)}.")
            raise typer.Exit(INTERRUPTED) from None
    say(f"Wrote {output}." if is_written else f"Kept {output}. The new weights are in {draft_path(output)}.")
