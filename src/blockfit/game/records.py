"""A record: everything needed to replay a game."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from blockfit.errors import MalformedError, located, quoted
from blockfit.formats.records import WHOLE_FORMAT, WrittenRecord, read_record
from blockfit.game.board import Move
from blockfit.game.modes.mode import Mode, mode_of
from blockfit.game.pieces import Tray, parse_tray
from blockfit.game.rulesets import Ruleset, built_in_ruleset

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """A well-formed record. Whether its moves are legal is for `replay` to say."""

    setup: Mode
    trays: tuple[Tray, ...] = ()
    moves: tuple[Move, ...] = ()
    assisted: bool = False
    replayed: bool = False
    keys_sorted: bool = field(default=False, compare=False)
    """In format 2, the keys of its rules were in sorted order, which is never how Block Fit wrote them."""

    @staticmethod
    def parse(source: "bytes | str | Mapping[str, object] | Record") -> "Record":
        """A record from JSON, or from the object that JSON gives."""
        if isinstance(source, Record):
            return source
        written = read_record(source)
        mode, rules = mode_of(written), _rules(written)
        trays, moves = _each(written.trays, "tray", parse_tray), _each(written.moves, "move", _move)
        if not trays:
            raise MalformedError("the record has no trays")
        keys = list(written.rules) if isinstance(written.rules, Mapping) and "piece_order" not in written.fields else []
        keys_sorted = bool(keys) and keys == sorted(keys)
        return Record(mode.read(rules, trays, written), trays, moves, written.assisted, written.replayed, keys_sorted)

    @property
    def rules(self) -> Ruleset:
        """The rules that the game is played by."""
        return self.setup.rules

    @property
    def mode(self) -> str:
        """The name of its mode."""
        return self.setup.name

    @property
    def seed(self) -> str | None:
        """What its trays follow from, if anything."""
        return self.setup.seed

    def to_dict(self) -> dict[str, object]:
        """Its fields, ready for JSON. They are in the oldest format that can hold them whole."""
        flags = {"assisted": self.assisted, "replayed": self.replayed}
        return {
            "format": self.setup.least_format if self.rules.is_built_in else WHOLE_FORMAT,
            **rules_fields(self.rules),
            "mode": self.mode,
            **self.setup.fields(),
            **{name: True for name, is_set in flags.items() if is_set},
            "trays": [[piece.text for piece in tray] for tray in self.trays],
            "moves": [list(move) for move in self.moves],
        }

    def to_json(self) -> str:
        """The text of its file."""
        return json.dumps(self.to_dict(), separators=(",", ":"))


def rules_fields(rules: Ruleset) -> dict[str, object]:
    """Rules of one's own are written in full. The order of their pieces decides the deals, and JSON may lose it."""
    if rules.is_built_in:
        return {"rules": rules.id}
    return {"rules": rules.to_dict(), "piece_order": [piece.text for piece in rules.pieces]}


def _rules(written: WrittenRecord) -> Ruleset:
    rules, order = written.rules, written.fields.get("piece_order")
    if not isinstance(rules, Mapping):
        return built_in_ruleset(rules)
    if order is not None and isinstance(weights := rules.get("pieces"), Mapping):
        if not isinstance(order, list | tuple) or sorted(order, key=str) != sorted(weights):
            raise MalformedError('"piece_order" must list each of the pieces in "rules" once')
        rules = {**rules, "pieces": {text: weights[text] for text in order}}
    with located('"rules"'):
        return Ruleset.parse(rules)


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
