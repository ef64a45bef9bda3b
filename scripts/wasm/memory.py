"""Lets compiled code reach memory by address, which Numba has no words for."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

MESSAGE_SIZE = 1 << 15
"""In floats. `runtime.ll` sets aside that many."""


def _pointer_to(_typing: Any, _address: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(numba.types.voidptr))

    return numba.types.voidptr(numba.int64), generate


def _keep_at(_typing: Any, _address: Any, value: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        builder.store(arguments[1], builder.inttoptr(arguments[0], arguments[1].type.as_pointer()))

    return numba.void(numba.int64, value), generate


pointer_to: Callable[[int], Any] = intrinsic(_pointer_to)
# It copies the tuple and not its arrays. Those stay valid, because the runtime frees nothing that `prepare` made.
keep_at: Callable[[int, object], None] = intrinsic(_keep_at)


def floats_at(address: int, count: int) -> NDArray[Any]:
    floats: NDArray[Any] = numba.carray(pointer_to(address), (count,), np.float64)
    return floats


register_jitable(floats_at)


def loader_of(kind: Any) -> Callable[[int], Any]:
    """A function that gives back what `keep_at` stored, which must have that Numba type."""

    def load(_typing: Any, _address: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return builder.load(builder.inttoptr(arguments[0], context.get_value_type(kind).as_pointer()))

        return kind(numba.int64), generate

    loader: Callable[[int], Any] = intrinsic(load)
    return loader


def list_at(address: int, number: int) -> NDArray[Any]:
    """One of a message's lists, each of which is led by its length."""
    message, start = floats_at(address, MESSAGE_SIZE), 0
    for _ in range(number):
        start += 1 + int(message[start])
    return message[start + 1 : start + 1 + int(message[start])]


def integers_at(address: int, number: int) -> NDArray[Any]:
    return list_at(address, number).astype(np.int64)


register_jitable(list_at)
register_jitable(integers_at)
