"""A position: a board and the trays to come."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from blockfit.errors import MalformedError, located, quoted
from blockfit.formats.drawn_boards import Line
from blockfit.formats.json_text import parse_json_object
from blockfit.formats.positions import WrittenPosition, WrittenTray, read_position
from blockfit.formats.squares import read_squares, trimmed
from blockfit.game.board import Board
from blockfit.game.game import Game
from blockfit.game.pieces import Piece, Tray, parse_tray
from blockfit.game.rulesets import RULESETS, Ruleset, ruleset

RULES_BY_SIZE = {8: "block-fit", 10: "block-puzzle-10"}


@dataclass(frozen=True)
class Position:
    """A board, and one or more trays that are known in advance."""

    board: Board
    trays: tuple[Tray, ...]
    rules_assumed: bool = field(default=False, compare=False)
    """Its text named no rules, so the board's size chose them."""

    @staticmethod
    def parse(source: bytes | str, rules: str | Ruleset | None = None, folder: Path | str = ".") -> "Position":
        """The position in a file's contents. `rules` serve if it names none, or names their id.

        It may also name a ruleset's file, which is looked for in `folder`."""
        written = read_position(source)
        named = _named_rules(written.rules, None if rules is None else ruleset(rules), Path(folder))
        if not written.rows:
            raise MalformedError(f"{written.end}: the position has no board")
        places, rows = zip(*written.rows, strict=True)
        board = Board.parse(named or _rules_by_size(written), rows, places)
        if written.combo:
            with located(written.combo.place):
                board = board.with_combo([int(part) for part in re.findall(r"-?[0-9]{1,9}", written.combo.text)])
        if not written.trays:
            raise MalformedError(f"{written.end}: a tray must follow the board, like 'tray: ##/## ###'")
        return Position(board, tuple(map(_tray, written.trays)), rules_assumed=named is None)

    def game(self) -> Game:
        """A new game that starts here, and ends when the trays run out."""
        return Game.custom(self.board.rules, self.trays, self.board)

    def __str__(self) -> str:
        board = self.board
        combo = [f"combo: {board.combo} {board.combo_left}"] if board.combo else []
        return position_text(board.rules, [*combo, *board.rows], self.trays)


def position_text(rules: Ruleset, lines: Iterable[str], trays: Iterable[Tray]) -> str:
    """A position's file, with those lines between its rules and its trays."""
    name = rules.id if rules.is_built_in else json.dumps(rules.to_dict())
    return "\n".join([f"rules: {name}", *lines, *(f"tray: {' '.join(map(str, tray))}" for tray in trays)])


def _named_rules(line: Line | None, given: Ruleset | None, folder: Path) -> Ruleset | None:
    if line is None or (given and given.id.lower() == line.text.lower()):
        return given
    with located(line.place):
        if line.text.startswith("{"):
            named = Ruleset.parse(parse_json_object(line.text, "ruleset"))
        else:
            named = ruleset(folder / line.text if line.text.lower().endswith(".toml") else line.text)
        if given and given != named:
            raise MalformedError(f"the position is for {quoted(named.id)}, but the rules given are {quoted(given.id)}")
    return named


def _rules_by_size(written: WrittenPosition) -> Ruleset:
    place, first = written.rows[0]
    size = len(read_squares([first], [place])[0])
    if size not in RULES_BY_SIZE:
        fitting = " or ".join(f"'rules: {rules.id}'" for rules in RULESETS.values() if rules.size == size)
        advice = f"add the line {fitting}" if fitting else "name them on a line like 'rules: block-fit'"
        raise MalformedError(f"{place}: the rules for a board {size} squares wide are ambiguous; {advice}")
    return RULESETS[RULES_BY_SIZE[size]]


def _tray(written: WrittenTray) -> Tray:
    pieces = []
    for lines in written.pieces:
        places, rows = zip(*lines, strict=True)
        text = "/".join(trimmed(read_squares(rows, places)))
        with located(places[0]):
            pieces.append(Piece.parse(text))
    with located(written.place):
        return parse_tray(pieces)
