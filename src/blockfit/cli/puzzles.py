"""The command that finds puzzles."""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.columns import Columns
from rich.text import Text

from blockfit.cli.drawing import print_steps
from blockfit.cli.output import INTERRUPTED, AsJson, first_of, out, print_json, rules_named, say, tell, using_engine
from blockfit.game.links import puzzle_link
from blockfit.terminal.glyphs import board_text, piece_text

if TYPE_CHECKING:
    from blockfit.puzzles import Puzzle

MAX_PUZZLES = 100_000


def puzzles(
    count: Annotated[int, typer.Option(min=1, max=MAX_PUZZLES, help="How many to find.")] = 5,
    seed: Annotated[str, typer.Option(help="The same seed finds the same puzzles.")] = "puzzles",
    rules: Annotated[str, typer.Option(help="A ruleset's id or file.")] = "block-fit",
    answers: Annotated[bool, typer.Option("--answers", help="Draw the answers too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find, verify and grade puzzles: one tray, one answer. Ctrl-C prints what has been found."""
    with using_engine():
        from blockfit.puzzles import find_puzzles

        found = first_of(find_puzzles(rules_named(rules), seed, count), count, "Finding")
    if as_json:
        print_json([puzzle.to_dict() | {"link": _link(puzzle)} for puzzle in found])
    else:
        _print_puzzles(found, answers)
    if len(found) < count:
        tell(f"Interrupted, with {len(found):,} of {count:,} found.")
        raise typer.Exit(INTERRUPTED)


def _link(puzzle: "Puzzle") -> str:
    return puzzle_link(puzzle.board, puzzle.tray, puzzle.points if puzzle.goal == "points" else 0)


def _print_puzzles(found: "list[Puzzle]", answers: bool) -> None:
    for number, puzzle in enumerate(found, 1):
        goal = "Place all three" + (f" and score {puzzle.points}" if puzzle.goal == "points" else "")
        out.print(Text(f"{number}. {goal}. Difficulty {puzzle.difficulty}: {', '.join(puzzle.ideas)}.", "bold"))
        out.print(Columns([board_text(puzzle.board), *map(piece_text, puzzle.tray)], padding=(0, 3)))
        out.print(Text(_link(puzzle) + "\n"), soft_wrap=True)
        if answers:
            print_steps(puzzle.game(), puzzle.moves)
    say("Difficulty is computed from each puzzle's moves. It is not measured on people.")
