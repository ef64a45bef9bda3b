"""The `blockfit` command. Each command imports what it needs when it runs, so that all start quickly."""

import gc
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from blockfit import __version__
from blockfit.cli import coaching, games, groups, hosting, journey, lab, puzzles, reading, simulating, watching
from blockfit.cli.output import fail
from blockfit.extras import MissingExtraError
from blockfit.game import BlockFitError


class _PlainSwitches:
    """Typer would list a switch as if it took a value of type `<bool>`."""

    def get_params(self, ctx: Any) -> Any:
        parameters = super().get_params(ctx)  # type: ignore[misc]
        for parameter in parameters:
            if getattr(parameter, "is_flag", False):
                parameter.metavar = ""
        return parameters


class _Command(_PlainSwitches, TyperCommand):
    pass


class _Group(_PlainSwitches, TyperGroup):
    pass


app = typer.Typer(
    cls=_Group,
    help="Block Fit, a block-placement puzzle. With no command, it serves the game and opens it.",
    epilog="For example:\n\n"
    "blockfit --lan\n\n"
    "blockfit play daily\n\n"
    "blockfit export site\n\n"
    "blockfit simulate --player keep-room --games 1000",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _panel, _commands in {
    "Play": (hosting.serve, games.play, games.daily, games.replay),
    "Coach": (coaching.solve, reading.read, coaching.review),
    "Host": (hosting.export, hosting.backup, hosting.restore, hosting.rejoin),
    "Study": (simulating.simulate, watching.watch, puzzles.puzzles, journey.levels, lab.claims, lab.tune),
}.items():
    for _command in _commands:
        app.command(cls=_Command, rich_help_panel=_panel)(_command)

_groups = typer.Typer(cls=_Group, callback=groups.list_groups, invoke_without_command=True)
_groups.command(cls=_Command)(groups.create)
_groups.command(cls=_Command)(groups.remove)
app.add_typer(_groups, name="groups", rich_help_panel="Host")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"blockfit {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        # What has been imported stays until the process ends, so the collector need not look at it again.
        gc.freeze()
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows may not take every character.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="blockfit")
    except (BlockFitError, MissingExtraError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
