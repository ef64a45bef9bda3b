"""The record format: everything needed to replay a game."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar, cast

from blockfit.game.board import Board, Move
from blockfit.game.daily import DAILY_RULES, daily_trays, parse_date
from blockfit.game.dealing import DEALER, TRAY_SIZE
from blockfit.game.errors import MalformedError, quoted
from blockfit.game.generator import check_seed
from blockfit.game.pieces import Piece, Tray
from blockfit.game.rulesets import Ruleset, ruleset
from blockfit.game.text import decode, parse_json_object

FORMAT = 1
MAX_RECORD_BYTES = 16_000_000
MAX_MOVES = 600_000

Mode = Literal["free", "daily", "custom"]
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
        if isinstance(source, bytes | str):
            source = parse_json_object(decode(source, "record", MAX_RECORD_BYTES), "record")
        if not isinstance(source, Mapping):
            raise MalformedError("the record must be a JSON object")
        return _from_fields(source)

    def to_dict(self) -> dict[str, object]:
        optional = {
            "seed": self.seed,
            "board": self.board and self.board.rows,
            "dealer": self.dealer != 1 and self.dealer,
            "assisted": self.assisted,
            "replayed": self.replayed,
        }
        return {
            "format": FORMAT,
            "rules": self.rules.id,
            "mode": self.mode,
            **{name: value for name, value in optional.items() if value},
            "trays": [[piece.text for piece in tray] for tray in self.trays],
            "moves": [list(move) for move in self.moves],
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), separators=(",", ":"))


def parse_tray(pieces: object) -> Tray:
    if not isinstance(pieces, list | tuple):
        raise MalformedError(f"a tray is a list of pieces, not {quoted(pieces)}")
    if not 1 <= len(pieces) <= TRAY_SIZE:
        raise MalformedError(f"a tray has 1 to {TRAY_SIZE} pieces, not {len(pieces)}")
    return tuple(map(Piece.parse, pieces))


def _from_fields(fields: Mapping[str, object]) -> Record:
    if "entries" in fields and "moves" not in fields:
        raise MalformedError("this is a backup, not a record; import it in the page, at More > Backup")
    if "format" not in fields:
        raise MalformedError('this is not a record: it has no "format"')
    version = _version(fields, "format")
    if version > FORMAT:
        raise MalformedError(f"the record has format {version}, from a newer release; update Block Fit")
    for name in ("rules", "mode", "trays", "moves"):
        if name not in fields:
            raise MalformedError(f'the record has no "{name}"')
    rules = ruleset(cast(str, fields["rules"]))
    mode = fields["mode"].strip().lower() if isinstance(fields["mode"], str) else None
    if mode not in ("free", "daily", "custom"):
        raise MalformedError(f'"mode" must be free, daily or custom, not {quoted(fields["mode"])}')
    record = Record(
        rules=rules,
        mode=cast(Mode, mode),
        seed=_seed(fields.get("seed"), mode),
        trays=_each(fields["trays"], "tray", parse_tray),
        moves=_each(fields["moves"], "move", _move),
        board=_board(fields.get("board"), rules, mode),
        dealer=_version(fields, "dealer"),
        assisted=_flag(fields, "assisted"),
        replayed=_flag(fields, "replayed"),
    )
    _check_trays(record)
    return record


def _version(fields: Mapping[str, object], name: str) -> int:
    value = fields.get(name, 1)
    if type(value) is not int or value < 1:
        raise MalformedError(f'"{name}" must be a whole number from 1, not {quoted(value)}')
    return value


def _flag(fields: Mapping[str, object], name: str) -> bool:
    value = fields.get(name)
    if value is not None and not isinstance(value, bool):
        raise MalformedError(f'"{name}" must be true or false, not {quoted(value)}')
    return bool(value)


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


def _board(rows: object, rules: Ruleset, mode: str) -> Board | None:
    if rows is None:
        return None
    if mode != "custom":
        raise MalformedError('only a custom record may have a starting "board"')
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise MalformedError('"board" must be a list of rows of # and .')
    return Board.parse(rules, rows)


def _each(items: object, noun: str, read: Callable[[object], T]) -> tuple[T, ...]:
    if not isinstance(items, list | tuple):
        raise MalformedError(f'"{noun}s" must be a list, not {quoted(items)}')
    if len(items) > MAX_MOVES:
        raise MalformedError(f"the record has more than the limit of {MAX_MOVES:,} {noun}s")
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
        if record.rules is not DAILY_RULES:
            raise MalformedError(f"the daily is played by {DAILY_RULES.id} rules, not {record.rules.id}")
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
