"""The position format: a board and the trays to come, typed by people."""

import re
from dataclasses import dataclass

from blockfit.game.board import Board
from blockfit.game.errors import MalformedError, quoted
from blockfit.game.game import Game
from blockfit.game.pieces import Tray
from blockfit.game.records import parse_tray
from blockfit.game.rulesets import Ruleset, ruleset
from blockfit.game.text import decode, looks_like_squares

MAX_POSITION_BYTES = 100_000
MAX_POSITION_TRAYS = 200
# A spreadsheet quotes a line and pads it with separators.
_PADDING = ' \t\xa0",;'


def _read_tray(text: str) -> Tray:
    pieces = re.findall(r'[^\s,;"]+', text)
    if "/" in text and re.search(r"\S,\S", text) and not re.search(r'[^\s,;"/]{2}', text):
        raise MalformedError("commas here could part squares or pieces; write pieces like ##/## with spaces between")
    return parse_tray(pieces)


@dataclass(frozen=True)
class Position:
    board: Board
    trays: tuple[Tray, ...]

    @staticmethod
    def parse(source: bytes | str) -> "Position":
        rules: Ruleset | None = None
        rows: dict[str, str] = {}
        trays: list[Tray] = []
        place = ""
        for number, raw in enumerate(decode(source, "position", MAX_POSITION_BYTES).split("\n"), 1):
            line = raw.strip(_PADDING)
            if not line:
                continue
            place = f"line {number}"
            field = re.fullmatch(r"(rules|tray)\s*[:=](.*)", line, re.IGNORECASE)
            try:
                if field and field[1].lower() == "tray":
                    trays.append(_read_tray(field[2]))
                elif field and rules:
                    raise MalformedError("the rules are given twice")
                elif field:
                    rules = ruleset(field[2].strip(_PADDING))
                elif trays and rows and not looks_like_squares(line):
                    raise MalformedError(f"expected 'tray: …', not {quoted(line)}")
                elif rules or rows or (looks_like_squares(line) and set(line) != {"#"}):
                    rows[place] = line
                if len(trays) > MAX_POSITION_TRAYS:
                    raise MalformedError(f"more than the limit of {MAX_POSITION_TRAYS} trays")
            except MalformedError as error:
                raise MalformedError(f"{place}: {error}") from None
        if rules is None:
            raise MalformedError("line 1: a position starts with its rules, like 'rules: block-fit'")
        if not rows:
            raise MalformedError(f"{place}: the position has no board")
        board = Board.parse(rules, list(rows.values()), list(rows))
        if not trays:
            raise MalformedError(f"{place}: a tray must follow the board, like 'tray: ##/## ###'")
        return Position(board, tuple(trays))

    def game(self) -> Game:
        return Game.custom(self.board.rules, self.trays, self.board)

    def __str__(self) -> str:
        trays = (f"tray: {' '.join(map(str, tray))}" for tray in self.trays)
        return "\n".join([f"rules: {self.board.rules.id}", *self.board.rows, *trays])
