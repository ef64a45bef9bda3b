"""Reads a record's fields, and checks all that can be checked without the rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blockfit.errors import MalformedError, quoted
from blockfit.formats.json_text import parse_json_object
from blockfit.formats.text import decode

OWN_RULES_FORMAT = 2
WHOLE_FORMAT = 3
"""It may hold a level, and rules of one's own with the order of their pieces."""
MAX_RECORD_BYTES = 16_000_000
MAX_MOVES = 600_000


class WrittenRecord(NamedTuple):
    """`rules` is an id, or a ruleset's fields. The trays and moves are counted, but not yet read."""

    rules: object
    mode: str
    trays: Sequence[object]
    moves: Sequence[object]
    dealer: int
    assisted: bool
    replayed: bool
    fields: Mapping[str, object]
    """All of them, for its mode to read its own from."""


def read_record(source: bytes | str | Mapping[str, object]) -> WrittenRecord:
    """From JSON, or from the object that JSON gives."""
    fields = source
    if isinstance(source, bytes | str):
        fields = parse_json_object(decode(source, "record", MAX_RECORD_BYTES), "record")
    if not isinstance(fields, Mapping):
        raise MalformedError("the record must be a JSON object")
    if "entries" in fields and "moves" not in fields:
        raise MalformedError("this is a backup, not a record; import it in the page, at More > Backup")
    if "format" not in fields:
        raise MalformedError('this is not a record: it has no "format"')
    version = _version(fields, "format")
    if version > WHOLE_FORMAT:
        raise MalformedError(f"the record has format {version}, from a newer release; update Block Fit")
    for name in ("rules", "mode", "trays", "moves"):
        if name not in fields:
            raise MalformedError(f'the record has no "{name}"')
    if version != WHOLE_FORMAT and isinstance(fields["rules"], Mapping) != (version == OWN_RULES_FORMAT):
        raise MalformedError('"rules" must be an id in format 1, and the whole ruleset in format 2')
    return WrittenRecord(
        rules=fields["rules"],
        mode=fields["mode"].strip().lower() if isinstance(fields["mode"], str) else "",
        trays=_counted(fields, "trays"),
        moves=_counted(fields, "moves"),
        dealer=_version(fields, "dealer"),
        assisted=_flag(fields, "assisted"),
        replayed=_flag(fields, "replayed"),
        fields=fields,
    )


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


def _counted(fields: Mapping[str, object], name: str) -> Sequence[object]:
    items = fields[name]
    if not isinstance(items, list | tuple):
        raise MalformedError(f'"{name}" must be a list, not {quoted(items)}')
    if len(items) > MAX_MOVES:
        raise MalformedError(f"the record has more than the limit of {MAX_MOVES:,} {name}")
    return items
