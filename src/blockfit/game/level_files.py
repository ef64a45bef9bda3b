"""Reads a file of levels: what `blockfit levels --json` printed, or one level of it."""

from typing import Any, cast

from blockfit.errors import BlockFitError, MalformedError
from blockfit.formats.json_text import json_start, parse_json
from blockfit.formats.text import decode
from blockfit.game.modes.level import Level

MAX_LEVELS = 10_000
MAX_LEVEL_FILE_BYTES = 20_000_000


def levels_in(data: bytes | str) -> list[Level] | None:
    """None if it is not JSON, as a ruleset's file is not. It raises `MalformedError` unless every level is sound."""
    text = decode(data, "file", MAX_LEVEL_FILE_BYTES)
    start = json_start(text)
    if start is None:
        return None
    value = parse_json(text, start, "file of levels")
    listed = value if isinstance(value, list) else [value]
    if len(listed) > MAX_LEVELS:
        raise MalformedError(f"it holds more than the limit of {MAX_LEVELS:,} levels")
    levels = []
    for place, fields in enumerate(listed, 1):
        try:
            levels.append(Level.from_dict(cast(Any, fields)))
        except BlockFitError as error:
            raise MalformedError(f"level {place} of {len(listed)}: {error}") from None
    return levels
