"""A record: everything needed to replay a game."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from blockfit.errors import MalformedError, located, quoted
from blockfit.formats.records import (
    BUILT_IN_RULES_FORMAT,
    MAX_MOVES,
    MAX_RECORD_BYTES,
    OWN_RULES_FORMAT,
    Mode,
    WrittenRecord,
    read_record,
)
from blockfit.game.board import Board, Move
from blockfit.game.daily import DAILY_RULES, daily_trays, parse_date
from blockfit.game.dealing import DEALER
from blockfit.game.generator import check_seed
from blockfit.game.pieces import TRAY_SIZE, Tray, parse_tray
from blockfit.game.rulesets import Ruleset, built_in_ruleset

__all__ = ["MAX_MOVES", "MAX_RECORD_BYTES", "Record"]

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """A well-formed record. Whether its moves are legal is for `replay` to say."""

    rules: Ruleset
    mode: Mode
    seed: str | None
    trays: tuple[Tray, ...]
    moves: tuple[Move, ...]
    board: Board | None = None
    dealer: int = DEALER
    assisted: bool = False
    replayed: bool = False

    @staticmethod
    def parse(source: "bytes | str | Mapping[str, object] | Record") -> "Record":
        """A record from JSON, or from the object that JSON gives."""
        if isinstance(source, Record):
            return source
        written = read_record(source)
        rules = _rules(written.rules)
        record = Record(
            rules=rules,
            mode=written.mode,
            seed=_seed(written.seed, written.mode),
            trays=_each(written.trays, "tray", parse_tray),
            moves=_each(written.moves, "move", _move),
            board=_board(written, rules),
            dealer=written.dealer,
            assisted=written.assisted,
            replayed=written.replayed,
        )
        _check_trays(record)
        return record

    def to_dict(self) -> dict[str, object]:
        """Its fields, ready for JSON. Rules that are not built in are written out in full, as format 2."""
        board, built_in = self.board, self.rules.is_built_in
        optional = {
            "seed": self.seed,
            "board": board and board.rows,
            "combo": board and board.combo and [board.combo, board.combo_left],
            "dealer": self.dealer != 1 and self.dealer,
            "assisted": self.assisted,
            "replayed": self.replayed,
        }
        return {
            "format": BUILT_IN_RULES_FORMAT if built_in else OWN_RULES_FORMAT,
            "rules": self.rules.id if built_in else self.rules.to_dict(),
            "mode": self.mode,
            **{name: value for name, value in optional.items() if value},
            "trays": [[piece.text for piece in tray] for tray in self.trays],
            "moves": [list(move) for move in self.moves],
        }

    def to_json(self) -> str:
        """The text of its file."""
        return json.dumps(self.to_dict(), separators=(",", ":"))


def _rules(written: object) -> Ruleset:
    if not isinstance(written, Mapping):
        return built_in_ruleset(written)
    with located('"rules"'):
        return Ruleset.parse(written)


def _seed(seed: object, mode: str) -> str | None:
    if mode == "custom":
        return None
    if seed is None:
        raise MalformedError(f'a {mode} record needs a "seed"')
    text = check_seed(seed)
    if mode == "free":
        return text
    if text.strip().isalpha():
        raise MalformedError(f"a daily record's seed is a date like 2027-01-31, not {quoted(text)}")
    return parse_date(text).isoformat()


def _board(written: WrittenRecord, rules: Ruleset) -> Board | None:
    rows = written.board
    if rows is None and written.combo is None:
        return None
    if written.mode != "custom":
        raise MalformedError('only a custom record may have a starting "board" or "combo"')
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise MalformedError('"board" must be a list of rows of # and .')
    board = Board.parse(rules, rows)
    return board if written.combo is None else board.with_combo(written.combo)


def _each(items: Sequence[object], noun: str, read: Callable[[object], T]) -> tuple[T, ...]:
    result: list[T] = []
    try:
        for item in items:
            result.append(read(item))
    except MalformedError as error:
        raise MalformedError(f"{noun} {len(result) + 1}: {error}") from None
    return tuple(result)


def _move(move: object) -> Move:
    if not isinstance(move, list | tuple) or len(move) != 3 or any(type(n) is not int for n in move):
        raise MalformedError(f"a move is [slot, row, column] in whole numbers, not {quoted(move)}")
    if any(abs(number) > 999 for number in move):
        raise MalformedError(f"{quoted(move)} is far outside the tray or the board")
    return Move(*move)


def _check_trays(record: Record) -> None:
    if not record.trays:
        raise MalformedError("the record has no trays")
    if record.mode == "daily":
        if record.rules != DAILY_RULES:
            raise MalformedError(f"the daily is played by {DAILY_RULES.id} rules, not {record.rules!r}")
        dealt = daily_trays(str(record.seed))
        for number, tray in enumerate(record.trays):
            if number >= len(dealt) or tray != dealt[number]:
                raise MalformedError(f"tray {number + 1}: the daily of {record.seed} does not deal it")
    elif record.mode == "free":
        for number, tray in enumerate(record.trays, 1):
            if len(tray) != TRAY_SIZE:
                raise MalformedError(f"tray {number}: a dealt tray has {TRAY_SIZE} pieces, not {len(tray)}")
            for piece in tray:
                if piece not in record.rules.weights:
                    raise MalformedError(f"tray {number}: {piece} is not a piece of {record.rules.id}")
