"""Turns a file's bytes into text, and says which characters are no part of plain text."""

import re
import unicodedata

from blockfit.errors import MalformedError

_DIRECTION_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def has_controls(text: str) -> bool:
    """Whether it holds a control character, or half of a surrogate pair. Joiners and any emoji are fine."""
    return re.search(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]", text) is not None


def disturbs_layout(text: str) -> bool:
    """Whether showing it could drive a terminal, or turn the text around it back to front."""
    return has_controls(text) or any(unicodedata.bidirectional(each) in _DIRECTION_OVERRIDES for each in text)


def decode(data: bytes | str, what: str, limit: int) -> str:
    """Text from UTF-8, marked UTF-16 or Windows-1252, with plain line ends. `what` names the file in errors."""
    if len(data) > limit:
        raise MalformedError(f"the {what} is larger than the limit of {limit:,} bytes")
    text = data if isinstance(data, str) else _text_of(data, what)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from a chat comes between Markdown fences.
    text = re.sub(r"^```\w*$", "", text, count=2, flags=re.MULTILINE)
    if not text.strip():
        raise MalformedError(f"the {what} is empty")
    return text


def _text_of(data: bytes, what: str) -> str:
    # Imported here, since most programs that use the rules read no file.
    from ftfy import guess_bytes

    refusal = MalformedError(f"the {what} is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte-order mark")
    try:
        text, _ = guess_bytes(data)
    except UnicodeDecodeError:
        raise refusal from None
    if "\0" in text:
        raise refusal
    return text


def printable(text: str) -> str:
    """With control and direction characters spelled out, so that they cannot drive the terminal."""
    return "".join(ascii(c)[1:-1] if c != "\n" and disturbs_layout(c) else c for c in text)
