"""JSON as the site's files and its page hold it."""

import json


def compact_json(value: object) -> str:
    """With no spaces, and safe inside a script element. Keys keep their order, which for weights decides the deal."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
