"""Optional dependencies, and what to tell a user who lacks one."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import requires
from importlib.util import find_spec


class MissingExtraError(ImportError):
    """An optional dependency is not installed. The message says how to get it."""


@contextmanager
def needs_numba() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            "tuning and the environments need Numba, which is not installed (it has no build for some machines); "
            "everything else works without it"
        ) from error


def _install_command(extra: str) -> str:
    # The packages themselves, for this very interpreter: that works however Block Fit was installed.
    needs = [line.split(";") for line in requires("blockfit") or []]
    packages = [need[0].strip() for need in needs if need[-1].replace('"', "'").endswith(f"'{extra}'")]
    if find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install"]
    else:
        installer = [shutil.which("uv") or "uv", "pip", "install", "--python", sys.executable]
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return " ".join([quote(installer), *(f'"{package}"' for package in packages)])


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{purpose} needs the `{extra}` extra. Install it with:\n  {_install_command(extra)}\n"
            f'or, in a clone of Block Fit:\n  pip install ".[{extra}]"'
        ) from error
