"""Reads JSON as people really save it."""

import json
import re
from itertools import accumulate
from typing import cast

from blockfit.errors import MalformedError, quoted

MAX_DEPTH = 16
MAX_LISTS = 1_000_000
MAX_STRINGS = 1_000_000


def parse_json_object(text: str, what: str) -> dict[str, object]:
    """The JSON object in `text`, with its keys in lower case. Title lines above it are skipped."""
    start = json_start(text)
    if start is None or text[start] != "{":
        raise MalformedError(f"the {what} must be a JSON object, starting with {{")
    return cast(dict[str, object], parse_json(text, start, what))


def json_start(text: str) -> int | None:
    """Where the first line that opens an object, or a list of lists or objects, does so."""
    opening = re.search(r"^[^\S\n]*(\{|\[(?=\s*+[{\[]))", text, re.MULTILINE)
    return opening.start(1) if opening else None


def parse_json(text: str, start: int, what: str) -> object:
    """The value that fills the text from `start` on, with the keys of its objects in lower case."""
    body = "\n" * text.count("\n", 0, start) + text[start:]
    _check_bulk(body, what)
    try:
        value: object = json.loads(body, object_pairs_hook=_lower_keys, parse_float=_number)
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


def _number(text: str) -> float:
    """NumPy and spreadsheets write 1 as 1.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _lower_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise MalformedError(f"the field {quoted(name)} is given twice")
        fields[name] = value
    return fields
