"""What `blockfit.pictures` and `page/platform/workers/reader.js` call to read a picture.

`prepare` takes a width and a height, makes room for that many RGBA pixels, and leaves its address as the message's
third number. Once the pixels are there, `answer` takes a list, led by its length, that is empty or holds the
board's corners, and writes its reply over the message.
"""

import numba
import numpy as np

from blockfit.pictures import vision
from blockfit.pictures.vision.screenshot import read_screenshot
from scripts.wasm.memory import MESSAGE_SIZE, floats_at, keep_at, list_at, loader_of
from scripts.wasm.plain_python import make_compilable

make_compilable(vision)
_load_pixels = loader_of(numba.types.Array(numba.uint8, 3, "C"))


def prepare(address: int, kept_address: int) -> None:
    message = floats_at(address, MESSAGE_SIZE)
    pixels = np.empty((int(message[1]), int(message[0]), 4), np.uint8)
    keep_at(kept_address, pixels)
    message[2] = pixels.ctypes.data


def answer(address: int, kept_address: int) -> None:
    read_screenshot(_load_pixels(kept_address), list_at(address, 0).copy(), floats_at(address, MESSAGE_SIZE))
