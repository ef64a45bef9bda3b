"""What `blockfit.pictures` and `page/workers/reader.js` call to read a picture.

`prepare` takes a width and a height, makes room for that many RGBA pixels, and leaves its address as the message's
third number. Once the pixels are there, `answer` writes its reply over the message.
"""

import inspect
import pkgutil

import numba
import numpy as np
from numba.extending import register_jitable

from blockfit.pictures import vision
from blockfit.pictures.vision.screenshot import read_screenshot
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, keep_at, loader_of

# The reader has no decorators, so that the package can import it without Numba.
for _found in pkgutil.iter_modules(vision.__path__, f"{vision.__name__}."):
    for _, _function in inspect.getmembers(pkgutil.resolve_name(_found.name), inspect.isfunction):
        if _function.__module__ == _found.name:
            register_jitable(error_model="numpy")(_function)

_load_pixels = loader_of(numba.types.Array(numba.uint8, 3, "C"))


def prepare(address: int, kept_address: int) -> None:
    message = floats_at(address, MESSAGE_SIZE)
    pixels = np.empty((int(message[1]), int(message[0]), 4), np.uint8)
    keep_at(kept_address, pixels)
    message[2] = pixels.ctypes.data


def answer(address: int, kept_address: int) -> None:
    read_screenshot(_load_pixels(kept_address), floats_at(address, MESSAGE_SIZE))
