"""The command that lists the journey's levels, or makes new ones."""

from collections.abc import Sequence
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from blockfit.cli.drawing import print_steps
from blockfit.cli.output import INTERRUPTED, AsJson, first_of, out, print_json, tell
from blockfit.game import Game
from blockfit.game.level_files import MAX_LEVELS
from blockfit.game.modes.level import Level, shipped_level, shipped_levels
from blockfit.game.path import LEVEL_COUNT
from blockfit.game.pieces import TRAY_SIZE
from blockfit.terminal.glyphs import ELEMENT_LEGEND, board_text


def _card(level: Level) -> Group:
    (two, three), pieces = level.stars, TRAY_SIZE * len(level.trays)
    return Group(
        Text(f"Level {level.number}, {level.rules.id}", "bold"),
        Text(level.task),
        board_text(level.opening, families=level.families),
        Text(f"*** {three}  ** {two}  * {pieces}\n"),
    )


def _print_levels(chosen: Sequence[Level], answers: bool) -> None:
    if answers:
        for level in chosen:
            out.print(_card(level))
            print_steps(Game.start(level), level.moves)
    else:
        out.print(Columns(map(_card, chosen), padding=(0, 3)))
    for level in chosen:
        out.print(Text(f"Level {level.number}: {level.link}"), soft_wrap=True)
    tell("Under each board are the most pieces that earn three stars, two and one.")
    tell("A link opens its level when it follows the address of any Block Fit site.")
    if any(level.opening.overlay.has_elements for level in chosen):
        tell(ELEMENT_LEGEND)


def levels(
    number: Annotated[
        int | None, typer.Argument(min=1, max=LEVEL_COUNT, help="One shipped level.", show_default="all")
    ] = None,
    count: Annotated[int | None, typer.Option(min=1, max=MAX_LEVELS, help="Make this many new ones.")] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed makes the same levels.")] = None,
    first: Annotated[
        int | None, typer.Option(min=1, help="The first new level's number, which sets how hard it is.")
    ] = None,
    answers: Annotated[bool, typer.Option("--answers", help="Draw the answers too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the journey's levels, or make new ones. Ctrl-C prints those that have been made."""
    if (count, seed, first) == (None, None, None):
        chosen = [shipped_level(number)] if number else shipped_levels()
    elif number:
        raise typer.BadParameter("a number names a shipped level; for new ones, use --first")
    else:
        from blockfit.journey import make_levels

        count = count or 5
        chosen = first_of(make_levels("levels" if seed is None else seed, first or 1), count, "Making")
    if as_json:
        print_json([level.to_dict() for level in chosen])
    else:
        _print_levels(chosen, answers)
    if count and len(chosen) < count:
        tell(f"Interrupted, with {len(chosen):,} of {count:,} made.")
        raise typer.Exit(INTERRUPTED)
