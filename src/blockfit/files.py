"""Where Block Fit keeps a user's data, and how it writes there."""

import os
import tempfile
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("BLOCKFIT_DATA") or platformdirs.user_data_dir("blockfit", appauthor=False))


def write_atomically(path: Path, text: str) -> None:
    """After a crash the file holds either the old text or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
