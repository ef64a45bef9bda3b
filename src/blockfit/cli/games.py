"""Commands that need only the rules."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from blockfit import game as rules
from blockfit.cli.drawing import counted, print_steps
from blockfit.cli.output import AsJson, Spoil, out, print_json, reading, rules_named, say, tell
from blockfit.formats.records import MAX_RECORD_BYTES
from blockfit.game.level_files import MAX_LEVEL_FILE_BYTES, levels_in
from blockfit.terminal.glyphs import board_text, piece_text

RecordFile = Annotated[str, typer.Argument(help="A record, or - for standard input.")]


def play(
    game: Annotated[
        str, typer.Argument(help=f"daily, journey, {', '.join(rules.RULESETS)}, or a file of rules or of levels.")
    ] = "block-fit",
    own_rules: Annotated[Path | None, typer.Option("--rules", metavar="FILE", help="A ruleset's file.")] = None,
    level: Annotated[
        int | None, typer.Option(min=1, help="A level of the journey or of the file.", show_default="the next")
    ] = None,
) -> None:
    """Play in the terminal."""
    from blockfit.terminal.app import play_in_terminal
    from blockfit.terminal.journey import SavedJourney, SavedLevels

    named, levels = own_rules or rules_named(game), None
    if isinstance(named, Path) and not own_rules:
        with reading(game, MAX_LEVEL_FILE_BYTES) as data:
            levels = levels_in(data)
    if levels:
        play_in_terminal(SavedLevels(levels, level))
    else:
        play_in_terminal(SavedJourney(level) if level or game.strip().lower() == "journey" else named)


def replay(
    file: RecordFile,
    as_json: AsJson = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show it move by move first.")] = False,
) -> None:
    """Check a record, show how it stands, and say whether its seed deals its trays."""
    with reading(file, MAX_RECORD_BYTES) as data:
        game = rules.replay(data)
    if watch:
        from blockfit.terminal.watching import frames_in, watch_in_terminal

        if file == "-":
            raise rules.BlockFitError("--watch needs standard input for its keys; name the record's file")
        watch_in_terminal("replay --watch", Path(file).name, frames_in(game))
    checkable = not game.setup.why_unchecked
    foreign = game.first_foreign_tray() if checkable else None
    summary = game.setup.summary(game.progress, game.assisted)
    if as_json:
        identity = {"rules": game.rules.id, "mode": game.mode, "seed": game.seed}
        totals = {"score": game.score, "lines": game.lines, "pieces": game.pieces, "over": game.is_over}
        totals |= {"assisted": game.assisted}
        dealt = {"matches_seed": foreign is None if checkable else None, "first_foreign_tray": foreign}
        return print_json(identity | totals | {"board": game.board.rows} | dealt | summary)
    say(
        f"{game.rules.title}, {game.mode}"
        + (f", seed {game.seed}" if game.seed else "")
        + (", assisted" if game.assisted else "")
    )
    out.print(board_text(game.board))
    ending = {"complete": "Complete", "no-room": "No room left", "unfinished": "Unfinished"}[game.ending]
    say(f"{ending}: {counted(game.score, 'point')}, {counted(game.lines, 'line')}, {counted(game.pieces, 'piece')}.")
    if summary:
        say(", ".join(f"{name}: {value}" for name, value in summary.items()).capitalize() + ".")
    if foreign:
        say(f"Every move is legal, but tray {foreign} is NOT what the seed deals.")
    elif checkable:
        say(f"Every move is legal, and every tray is what the {'seed' if game.seed else 'level'} deals.")
    else:
        say(f"Every move is legal. The trays were not checked: {game.setup.why_unchecked}.")
    return None


def daily(
    date: Annotated[str, typer.Argument(help="Like 2027-01-31, 31 Jan 2027, today or yesterday.")] = "today",
    best: Annotated[bool, typer.Option("--best", help="Search for the computer's best.")] = False,
    spoil: Spoil = False,
    as_json: AsJson = False,
    effort: Annotated[
        int | None, typer.Option(help="Nodes for that search. It implies --best.", show_default="5000000")
    ] = None,
) -> None:
    """Show a date's trays, and the computer's best."""
    game = rules.Game.daily(date)
    trays = rules.daily_trays(str(game.seed))
    medals = rules.medal_scores(str(game.seed))
    result: dict[str, object] = {
        "date": game.seed,
        "trays": [[piece.text for piece in tray] for tray in trays],
        "medals": medals._asdict(),
    }
    if not as_json:
        table = Table("Tray", "", "", "", title=f"The daily of {game.seed}", show_lines=True)
        for number, tray in enumerate(trays, 1):
            table.add_row(str(number), *map(piece_text, tray))
        out.print(table)
        say(f"Bronze is for placing all thirty. Silver is {medals.silver} points, and gold is {medals.gold}.")
    if best or effort is not None:
        from blockfit.engine import best_daily

        tell("Searching…")
        found = best_daily(str(game.seed), effort)
        shown = spoil or not game.is_secret
        result |= {"best": found.points, "moves": found.moves if shown else None}
        if not as_json:
            print_steps(game, found.moves if shown else [])
            say(f"The computer's best: {found.points} points. It is not a proven maximum.")
        if not shown:
            tell("This date has not ended everywhere, so the moves are hidden. --spoil shows them.")
    if as_json:
        print_json(result)
