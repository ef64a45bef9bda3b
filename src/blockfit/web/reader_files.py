"""The files from which the page reads a screenshot. `page/features/solver/reader.js` loads them."""

from blockfit.web.folders import GENERATED

READER_FOLDER = "reader/"
"""Fetched only when a picture is first read."""


def reader_files() -> dict[str, bytes]:
    """Contents by path."""
    names = {"worker.js": "reader-worker.js", "reader.wasm": "reader.wasm"}
    return {READER_FOLDER + path: (GENERATED / name).read_bytes() for path, name in names.items()}
