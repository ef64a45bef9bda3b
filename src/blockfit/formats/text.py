"""Turns a file's bytes into text."""

import re

from blockfit.errors import MalformedError

# Latin-1 takes the five bytes that Windows-1252 leaves undefined, which a title in another code page may hold.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252", "latin_1"]


def decode(data: bytes | str, what: str, limit: int) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends. `what` names the file in errors."""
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
    from charset_normalizer import from_bytes

    # Boards are all punctuation, which the usual threshold takes for a wrong decoding.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    if found is None or "\0" in str(found):
        raise MalformedError(f"the {what} is not a text file")
    return str(found)
