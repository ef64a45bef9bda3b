"""Reads text as people really save and type it."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate

from blockfit.game.errors import MalformedError, quoted

MAX_DEPTH = 16
MAX_LISTS = 1_000_000
MAX_STRINGS = 1_000_000
_FILLED = set("#X1")
_EMPTY = set(".O0")


def decode(data: bytes | str, what: str, limit: int) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    if len(data) > limit:
        raise MalformedError(f"the {what} is larger than the limit of {limit:,} bytes")
    text = data if isinstance(data, str) else _decode_bytes(data, what)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a chat comes between Markdown fences.
    text = re.sub(r"^```\w*$", "", text, count=2, flags=re.MULTILINE)
    if not text.strip():
        raise MalformedError(f"the {what} is empty")
    return text


def _decode_bytes(data: bytes, what: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if b"\0" in data:
            raise MalformedError(f"the {what} is not a text file") from None
        return data.decode("cp1252", errors="replace")


def parse_json_object(text: str, what: str) -> dict[str, object]:
    """The JSON object in `text`, with its keys in lower case. Title lines above it are skipped."""
    opening = re.search(r"^[^\S\n]*(\{|\[(?=\s*+[{\[]))", text, re.MULTILINE)
    if opening is None or opening[1] != "{":
        raise MalformedError(f"the {what} must be a JSON object, starting with {{")
    start = opening.start(1)
    body = "\n" * text.count("\n", 0, start) + text[start:]
    _check_bulk(body, what)
    try:
        value: dict[str, object] = json.loads(body, object_pairs_hook=_lower_keys)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"{place}: the {what} is not valid JSON ({error.msg})") from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError(f"the {what} holds a number that is too long") from None
    return value


def _check_bulk(text: str, what: str) -> None:
    # Before parsing, because the parser's time and memory grow with these.
    if text.count("[") + text.count("{") > MAX_LISTS:
        raise MalformedError(f"the {what} holds more than the limit of {MAX_LISTS:,} lists")
    if text.count('"') > 2 * MAX_STRINGS:
        raise MalformedError(f"the {what} holds more than the limit of {MAX_STRINGS:,} strings")
    brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", text)
    if any(depth > MAX_DEPTH for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets)):
        raise MalformedError(f"the {what} is nested deeper than the limit of {MAX_DEPTH} levels")


def _lower_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise MalformedError(f"the field {quoted(name)} is given twice")
        fields[name] = value
    return fields


def _marks(row: str) -> str:
    # Word processors turn three full stops into an ellipsis.
    return re.sub(r'[\s,;|"]', "", row.upper().replace("…", "..."))


def looks_like_squares(row: str) -> bool:
    marks = _marks(row)
    return bool(marks) and set(marks) <= _FILLED | _EMPTY


def read_squares(rows: Sequence[str], places: Sequence[str]) -> list[str]:
    """Rows of `#` and `.`, from rows that may use X/O or 1/0 and separators. `places` names each row."""
    seen: set[str] = set()
    result = []
    for row, place in zip(rows, places, strict=True):
        marks = _marks(row)
        seen |= set(marks)
        if strange := seen - _FILLED - _EMPTY:
            raise MalformedError(f"{place}: {quoted(min(strange))} is not a square; use # for filled and . for empty")
        # O beside . could mean filled or empty; O beside 0 is a slip of the finger.
        if ("." in seen and seen & {"O", "0"}) or len(seen & _FILLED) > 1:
            raise MalformedError(
                f"{place}: squares are written as {' '.join(sorted(seen))}, which is ambiguous; "
                "use one pair: # and . or X and O or 1 and 0"
            )
        result.append("".join("#" if mark in _FILLED else "." for mark in marks))
    return result
