"""Reads a ruleset's file, or the same fields from a record."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from blockfit.errors import MalformedError, quoted, whole_number
from blockfit.formats.text import decode

FORMAT = 2
"""Format 2 added `generous`. Rules without it are written as format 1, which every release reads."""
MAX_RULESET_BYTES = 50_000
MAX_POINTS = 1_000_000
ID_PATTERN = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_TABLES = {
    "scoring": ("lines", "no_lines", "combo_grace", "empty_board"),
    "dealing": ("tries", "max_large", "generous"),
    "page": ("blurb", "tap", "menu"),
}
_TOP_KEYS = ("format", "id", "title", "size", "box", "pieces", *_TABLES)


def read_ruleset(source: bytes | str) -> dict[str, Any]:
    """The arguments for `Ruleset` that a TOML file gives. Files keep to what the page and the engine can take."""
    try:
        fields = tomllib.loads(decode(source, "ruleset", MAX_RULESET_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise MalformedError(f"the ruleset is not valid TOML: {error}") from None
    except MalformedError:
        raise
    except (RecursionError, ValueError):
        raise MalformedError("the ruleset is nested too deeply, or holds a number that is too long") from None
    arguments = ruleset_arguments(fields)
    if not isinstance(fields["id"], str) or not ID_PATTERN.fullmatch(fields["id"]):
        raise MalformedError(f"id must be up to 40 small letters, digits, - and _, not {quoted(fields['id'])}")
    whole_number(fields["size"], "size", 7, 10)
    if fields.get("box", 0) != 0 and (fields["box"], fields["size"]) != (3, 9):
        raise MalformedError("box can only be 3, and needs size = 9")
    return arguments


def ruleset_arguments(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments for `Ruleset`, which checks their values. Here the keys are checked."""
    version = whole_number(fields.get("format", FORMAT), "format", 1, 1000)
    if version > FORMAT:
        raise MalformedError(f"the ruleset has format {version}, from a newer release; update Block Fit")
    _check_keys(fields, _TOP_KEYS, "")
    for name in ("id", "size", "pieces"):
        if name not in fields:
            raise MalformedError(f"the ruleset has no key {quoted(name)}")
    arguments = {"id": fields["id"], "title": fields.get("title", fields["id"]), "blurb": ""}
    arguments |= {"size": fields["size"], "box": fields.get("box", 0), "weights": _table(fields, "pieces")}
    for name, keys in _TABLES.items():
        _check_keys(_table(fields, name), keys, f" in [{name}]")
        arguments |= _table(fields, name)
    lines = arguments.pop("lines", None)
    if not isinstance(lines, list) or not 0 < len(lines) <= 100:
        raise MalformedError("scoring.lines must list the points for 1, 2, 3… lines at once, like [10, 30, 60]")
    nothing = whole_number(arguments.pop("no_lines", 0), "scoring.no_lines", 0, MAX_POINTS)
    points = [whole_number(each, "each of scoring.lines", 0, MAX_POINTS) for each in lines]
    return arguments | {"points_for": (nothing, *points)}


def _table(fields: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    table = fields.get(name, {})
    if not isinstance(table, Mapping):
        raise MalformedError(f"{name} must be a table, under the heading [{name}]")
    return table


def _check_keys(table: Mapping[str, Any], known: tuple[str, ...], where: str) -> None:
    for key in table:
        if key not in known:
            home = next((name for name, keys in _TABLES.items() if key in keys), None)
            advice = f"it belongs in [{home}]" if home else f"the keys are {', '.join(known)}"
            raise MalformedError(f"unknown key {quoted(key)}{where}; {advice}")
