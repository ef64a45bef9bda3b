"""Commands that ask the engine about a position or a game."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from rich.table import Table

from blockfit.cli.drawing import counted, print_steps
from blockfit.cli.games import RecordFile
from blockfit.cli.output import AsJson, Spoil, out, print_json, progress_bar, reading, rules_named, say
from blockfit.cli.reading import read_and_warn
from blockfit.formats.pictures import MAX_PICTURE_BYTES, is_picture
from blockfit.formats.records import MAX_RECORD_BYTES
from blockfit.game import Game, Position, Turn, replay, ruleset

if TYPE_CHECKING:
    from blockfit.engine import Review

_LESSONS_SHOWN = 3
_TRAYS_LISTED = 30
_LESSONS = {
    "fit": "left a piece with no room, and these place all three",
    "big-square": "left no room for the 3×3, and these leave room for it",
    "long-line": "left no room for a line of five, and these leave room for both",
    "holes": "left more holes than there were, and these leave no more",
    "clear": "cleared fewer lines than these do",
    "together": "cleared as many lines as these do, for fewer points",
    "combo": "ended a combo, and these keep it",
}
_VERDICTS = {
    "complete": "Every piece went down. The trays ran out before the room did.",
    "unfinished": "This game did not run out of room. It stopped while a piece still fitted.",
    "avoidable": "That ending was avoidable. The last tray could have gone down whole.",
    "no-room": "The last tray was impossible. No order and no spots would have placed all of it.",
}


def solve(
    file: Annotated[str, typer.Argument(help="A position or a screenshot, or - for standard input.")],
    goal: Annotated[Literal["survive", "points"], typer.Option(help="What to play for.")] = "survive",
    effort: Annotated[
        int | None, typer.Option(help="Nodes: for each tray to survive, or kept in all for points.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(help="A ruleset's id or file, for a position that does not give its own.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the best moves for a position, or for a screenshot of any block game."""
    given = ruleset(rules_named(rules)) if rules else None
    with reading(file, MAX_PICTURE_BYTES) as data:
        seen = read_and_warn(data, given) if is_picture(data) else None
        position = seen.position() if seen else Position.parse(data, given, Path(file).parent)
    used = position.board.rules
    from blockfit import engine

    found = engine.solve(position, goal, effort)
    if as_json:
        about = {"rules": used.id, "rules_assumed": position.rules_assumed or bool(seen and not given)}
        return print_json(found._asdict() | about | (seen.to_dict() if seen else {}))
    if seen:
        say(f"The picture shows:\n{seen}\n")
    if position.rules_assumed:
        say(f"The position names no rules, so its {used.size}×{used.size} board is taken as {used.id}.\n")
    print_steps(position.game(), found.moves)
    if found.moves:
        say("[] is the piece and <> a square that clears. Rows and columns are of the piece's top-left corner.")
    if found.complete:
        say(f"Every piece is placed, for {counted(found.points, 'point')}.")
    else:
        verdict = "The tray cannot all be placed" if len(position.trays) == 1 else "No way to place them all was found"
        say(f"{verdict}: {counted(len(found.moves), 'piece')} down, for {counted(found.points, 'point')}.")
    return None


def _print_turn(title: str, turn: Turn, moves: list[list[int]]) -> None:
    say(title)
    print_steps(Game.custom(turn.board.rules, [turn.tray], turn.board), moves)


def _print_review(game: Game, result: "Review") -> None:
    turns = list(game.turns())
    verdict = _VERDICTS["avoidable" if result["avoidable"] else result["ending"]]
    verdict = "The goal was met." if game.is_won else verdict
    say(verdict + (" The game was assisted." if game.assisted else ""))
    lessons = result["lessons"]
    counts = Counter(lesson["kind"] for lesson in lessons)
    say(f"Lessons: {', '.join(f'{kind} ({count})' for kind, count in counts.items()) or 'none'}.")
    if result["withheld"]:
        return say("This daily has not ended everywhere, so that is all. --spoil shows the rest.")
    for lesson in lessons[: min(len(counts), _LESSONS_SHOWN)]:
        number = lesson["tray"] or 0
        _print_turn(
            f"\nTray {number}: your moves {_LESSONS[lesson['kind']]}.", turns[number - 1], lesson["moves"] or []
        )
    notes = [note for note in result["trays"] if "points" in note]
    if 0 < len(notes) <= _TRAYS_LISTED:
        columns = {
            "number": "Tray",
            "points": "Scored",
            "most_points": "Most possible",
            "scorer_points": "The computer",
        }
        columns |= {"loss": "Lost, with the board left"} if "loss" in notes[0] else {}
        table = Table(*columns.values())
        for note in notes:
            table.add_row(*(str(note.get(name)) for name in columns))
        out.print(table)
    return None


def review(file: RecordFile, spoil: Spoil = False, as_json: AsJson = False) -> None:
    """Review a record: was the end avoidable, and what are its lessons?"""
    with reading(file, MAX_RECORD_BYTES) as data:
        game = replay(data)
    from blockfit import engine

    with progress_bar() as bar:
        result = engine.review(game, spoil, lambda turns: bar.track(turns, description="Reviewing"))
    if as_json:
        print_json(result)
    else:
        _print_review(game, result)
