"""The command that reads a screenshot."""

from typing import TYPE_CHECKING, Annotated

import typer

from blockfit.cli.output import AsJson, print_json, reading, rules_named, say, tell
from blockfit.formats.pictures import MAX_PICTURE_BYTES
from blockfit.game import MalformedError, Ruleset, ruleset

if TYPE_CHECKING:
    from blockfit.pictures import Reading


def read_and_warn(data: bytes, rules: Ruleset | None) -> "Reading":
    """What a picture shows. Any doubts go to standard error."""
    from blockfit.pictures import read_picture

    seen = read_picture(data, rules)
    doubts = [f"row {row + 1}, column {column + 1}" for row, column in seen.doubtful_squares]
    doubts = ["every square"] if len(doubts) == seen.rules.size**2 else doubts
    doubts += [f"piece {slot + 1}" if seen.tray else "the tray" for slot in seen.doubtful_pieces]
    if doubts:
        tell(f"Check these against the picture: {'; '.join(doubts)}.")
    return seen


def read(
    picture: Annotated[str, typer.Argument(help="A PNG, JPEG or WebP screenshot, or - for standard input.")],
    rules: Annotated[
        str | None, typer.Option(help="A ruleset's id or file.", show_default="chosen by the board")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a screenshot of any block game, and print its position."""
    given = ruleset(rules_named(rules)) if rules else None
    with reading(picture, MAX_PICTURE_BYTES) as data:
        seen = read_and_warn(data, given)
    try:
        seen.position()
    except MalformedError as error:
        # It is still printed, since a little typing puts it right.
        tell(f"Correct this before you solve it: {error}.")
    if as_json:
        print_json(seen.to_dict())
    else:
        say(str(seen))
