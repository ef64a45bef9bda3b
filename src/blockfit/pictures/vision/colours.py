"""The mean colour of any box of a picture, in constant time, and how colours and patches of them differ."""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Colour = tuple[float, float, float]

PATCH = 6
"""A square of the board or of a piece is sampled this many times each way."""
SAMPLES = PATCH * PATCH
_PATCH_MARGIN = 0.05
# The three channels share one integer. Its sums overflow, but their differences are right for boxes of 8,224 pixels.
_BITS = 21
_CHANNEL = (1 << _BITS) - 1


def summed(pixels: Array) -> Array:
    """The summed-area table of rows of RGBA pixels, which stands for the picture everywhere else."""
    height, width = pixels.shape[0], pixels.shape[1]
    sums = np.zeros((height + 1, width + 1), np.int64)
    for y in range(height):
        row = 0
        for x in range(width):
            row += int(pixels[y, x, 0]) + (int(pixels[y, x, 1]) << _BITS) + (int(pixels[y, x, 2]) << 2 * _BITS)
            sums[y + 1, x + 1] = sums[y, x + 1] + row
    return sums


def clamped(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def mean_colour(sums: Array, left: float, top: float, right: float, bottom: float) -> Colour:
    """A box past the picture's edge takes the nearest pixels."""
    height, width = sums.shape[0] - 1, sums.shape[1] - 1
    x0, y0 = max(0, min(width - 1, int(left + 0.5))), max(0, min(height - 1, int(top + 0.5)))
    x1, y1 = max(x0 + 1, min(width, int(right + 0.5))), max(y0 + 1, min(height, int(bottom + 0.5)))
    total = box_sum(sums, x0, y0, x1, y1)
    share = 1.0 / ((x1 - x0) * (y1 - y0))
    return (total & _CHANNEL) * share, (total >> _BITS & _CHANNEL) * share, (total >> 2 * _BITS & _CHANNEL) * share


def box_sum(sums: Array, left: int, top: int, right: int, bottom: int) -> int:
    """All three channels in one number. It is quicker than `mean_colour`, for a box that is within the picture."""
    return int(sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left])


def squared_difference(one: int, other: int) -> int:
    """Of two `box_sum`s."""
    red = (one & _CHANNEL) - (other & _CHANNEL)
    green = (one >> _BITS & _CHANNEL) - (other >> _BITS & _CHANNEL)
    blue = (one >> 2 * _BITS) - (other >> 2 * _BITS)
    return red * red + green * green + blue * blue


def distance(one: Colour, other: Colour) -> float:
    red, green, blue = one[0] - other[0], one[1] - other[1], one[2] - other[2]
    return sqrt(red * red + green * green + blue * blue)


def sample_patch(sums: Array, left: float, top: float, width: float, height: float, patches: Array, index: int) -> None:
    """Fills in one of `patches`, whose axes are the patch, the sample and the channel."""
    share = (1 - 2 * _PATCH_MARGIN) / PATCH
    for row in range(PATCH):
        for column in range(PATCH):
            x, y = left + (_PATCH_MARGIN + column * share) * width, top + (_PATCH_MARGIN + row * share) * height
            colour = mean_colour(sums, x, y, x + share * width, y + share * height)
            for channel in range(3):
                patches[index, row * PATCH + column, channel] = colour[channel]


def sample_of(patches: Array, index: int, sample: int) -> Colour:
    return patches[index, sample, 0], patches[index, sample, 1], patches[index, sample, 2]


def ranked(values: Array, share: float) -> float:
    """The value that this share of the values lie below, by quickselect. It reorders them."""
    wanted, first, last = int(share * len(values)), 0, len(values) - 1
    while first < last:
        pivot, low, high = values[wanted], first, last
        while low <= high:
            while values[low] < pivot:
                low += 1
            while values[high] > pivot:
                high -= 1
            if low <= high:
                values[low], values[high] = values[high], values[low]
                low, high = low + 1, high - 1
        if high < wanted:
            first = low
        if wanted < low:
            last = high
    return float(values[wanted])


def main_colour(patches: Array, index: int, scratch: Array) -> Colour:
    """The median of each channel, which a badge or a highlight does not move."""
    return (
        _median_channel(patches, index, 0, scratch),
        _median_channel(patches, index, 1, scratch),
        _median_channel(patches, index, 2, scratch),
    )


def _median_channel(patches: Array, index: int, channel: int, scratch: Array) -> float:
    for sample in range(SAMPLES):
        scratch[sample] = patches[index, sample, channel]
    return ranked(scratch, 0.5)


def distance_from(patches: Array, index: int, colour: Colour, share: float, scratch: Array) -> float:
    """How near to the colour this share of a patch is."""
    for sample in range(SAMPLES):
        scratch[sample] = distance(sample_of(patches, index, sample), colour)
    return ranked(scratch, share)


def distance_between(patches: Array, one: int, other: int, share: float, scratch: Array) -> float:
    """How near to each other this share of two patches is."""
    for sample in range(SAMPLES):
        scratch[sample] = distance(sample_of(patches, one, sample), sample_of(patches, other, sample))
    return ranked(scratch, share)
