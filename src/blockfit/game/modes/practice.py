"""Practice: a board and trays of one's own. A mode that adds a goal to those builds on this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from blockfit.errors import MalformedError
from blockfit.formats.records import WrittenRecord
from blockfit.game.board import Board
from blockfit.game.modes.mode import Mode, register
from blockfit.game.pieces import Tray
from blockfit.game.rulesets import Ruleset


def board_in(written: WrittenRecord, rules: Ruleset) -> Board | None:
    """The starting board of a record, if it has one."""
    rows, combo = written.fields.get("board"), written.fields.get("combo")
    if rows is None and combo is None:
        return None
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise MalformedError('"board" must be a list of rows of # and .')
    board = Board.parse(rules, rows)
    return board if combo is None else board.with_combo(combo)


@register
@dataclass(frozen=True)
class Practice(Mode):
    """It ends when the trays run out. With no `board`, it starts on an empty one."""

    trays: tuple[Tray, ...]
    board: Board | None
    name = "custom"
    why_unchecked: ClassVar[str | None] = "it has no seed"

    @classmethod
    def read(cls, rules: Ruleset, trays: Sequence[Tray], written: WrittenRecord) -> Self:
        return cls(rules, tuple(trays), board_in(written, rules))

    def fields(self) -> dict[str, object]:
        board = self.board
        if board is None:
            return {}
        return {"board": board.rows, **({"combo": [board.combo, board.combo_left]} if board.combo else {})}

    def tray(self, number: int, board: Board) -> Tray | None:
        return self.trays[number] if number < len(self.trays) else None

    def trays_to_record(self, dealt: Sequence[Tray]) -> Sequence[Tray]:
        return self.trays

    @property
    def tray_count(self) -> int:
        return len(self.trays)

    @property
    def opening(self) -> Board:
        return self.board or Board(self.rules)
