"""Compiles code that has no decorators, so that the package can import it without Numba."""

import inspect
import pkgutil
from types import ModuleType

from numba.extending import register_jitable


def make_compilable(package: ModuleType) -> None:
    """Lets compiled code call every function in the package's modules."""
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for _, function in inspect.getmembers(pkgutil.resolve_name(found.name), inspect.isfunction):
            if function.__module__ == found.name:
                register_jitable(error_model="numpy")(function)
