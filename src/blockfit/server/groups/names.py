"""Names are any visible text. They are stored as typed, and escaped wherever they are shown."""

import unicodedata

from blockfit.formats.text import has_controls
from blockfit.server.errors import RefusedError


def clean_name(text: str, limit: int, what: str = "nickname") -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > limit:
        raise RefusedError(
            422, "name-too-long", f"the {what} is longer than the limit of {limit} characters", limit=limit
        )
    if has_controls(name):
        raise RefusedError(422, "name-invalid", f"the {what} holds a control character")
    if not name_key(name):
        raise RefusedError(422, "name-invalid", f"the {what} is empty")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in width or by invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
