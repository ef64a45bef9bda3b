"""Proposes grids: spacings at which long straight edges repeat, both across the picture and down it."""

from math import sqrt

import numpy as np

from blockfit.pictures.vision.colours import Array, box_sum, squared_difference
from blockfit.pictures.vision.edges import Grid

LEAST_SIZE, MOST_SIZE = 6, 12
"""Boards of sizes that no game has are still found, so that they are not mistaken for a part of themselves."""
_LEAST_PITCH, _PITCH_STEP = 9.0, 0.3
_BAND = 10
_SURROUNDINGS = 8
_FRAME_LINES = 12
# A picture that has been resized may be a little wider or taller than it was.
_STRETCH = 0.035


def _edge_at(sums: Array, upright: bool, at: int, start: int) -> float:
    """From 0 to 1, for the edge before one line of pixels, along one band."""
    end = start + _BAND
    if upright:
        here, two = box_sum(sums, at, start, at + 1, end), box_sum(sums, at - 2, start, at, end)
        last = box_sum(sums, at - 1, start, at, end)
    else:
        here, two = box_sum(sums, start, at, end, at + 1), box_sum(sums, start, at - 2, end, at)
        last = box_sum(sums, start, at - 1, end, at)
    step = sqrt(max(squared_difference(here, last), squared_difference(here, two - last) >> 1)) / _BAND
    return step / (step + 8)


def edge_bands(sums: Array, upright: bool) -> Array:
    """For each line of pixels, how much of it is an edge, summed over bands from the picture's start."""
    length, count = sums.shape[1 if upright else 0] - 1, (sums.shape[0 if upright else 1] - 1) // _BAND
    bands = np.zeros((count + 1, length))
    # Either way, the inner loop runs along a row of the picture, as its memory does.
    for outer in range(count if upright else length):
        for inner in range(length if upright else count):
            band, at = (outer, inner) if upright else (inner, outer)
            if at >= 2:
                bands[band + 1, at] = bands[band, at] + _edge_at(sums, upright, at, band * _BAND)
    return bands


def lines_between(bands: Array, start: float, end: float) -> Array:
    """How much each line of pixels stands out from its neighbours as an edge, over that stretch of it."""
    first, last = max(0, int(start / _BAND + 0.5)), min(len(bands) - 1, int(end / _BAND + 0.5))
    length = bands.shape[1]
    lines = np.zeros(length)
    for at in range(length):
        peak = total = 0.0
        for offset in range(-_SURROUNDINGS, _SURROUNDINGS + 1):
            near = max(0, min(length - 1, at + offset))
            edge = bands[last, near] - bands[first, near]
            total += edge
            if abs(offset) <= 1:
                peak = max(peak, edge * (1 - 0.2 * abs(offset)))
        lines[at] = max(0.0, peak - total / (2 * _SURROUNDINGS + 1))
    return lines


def best_comb(lines: Array, pitch: float) -> tuple[float, float, int]:
    """The run of evenly spaced lines that stands out most: its strength, its start and its number of gaps."""
    best, best_start, best_gaps = 0.0, 0, LEAST_SIZE
    for start in range(1, int(len(lines) - (LEAST_SIZE - 1) * pitch) - 1):
        if lines[start] <= lines[start - 1] or lines[start] < lines[start + 1]:
            continue
        total = lines[start]
        for gaps in range(1, min(MOST_SIZE, int((len(lines) - 1 - start) / pitch)) + 1):
            at = start + gaps * pitch + 0.5
            total += lines[int(at)] - 0.5 * lines[int(at - pitch / 2)]
            if gaps >= LEAST_SIZE - 1 and total > best * sqrt(gaps + 1):
                best, best_start, best_gaps = total / sqrt(gaps + 1), start, gaps
    return best, float(best_start), best_gaps


def pitch_strengths(lines: Array, most: float) -> Array:
    strengths = np.zeros(max(0, int((most - _LEAST_PITCH) / _PITCH_STEP)))
    for index in range(len(strengths)):
        strengths[index] = best_comb(lines, _LEAST_PITCH + index * _PITCH_STEP)[0]
    return strengths


def take_pitch(strengths: Array) -> float:
    """The strongest pitch that has not been taken, or 0."""
    best, pitch = 0.0, 0.0
    for index in range(len(strengths)):
        if strengths[index] > best:
            best, pitch = strengths[index], _LEAST_PITCH + index * _PITCH_STEP
    for index in range(len(strengths)):
        if abs(_LEAST_PITCH + index * _PITCH_STEP - pitch) < _STRETCH * pitch:
            strengths[index] = 0
    return pitch


def _fitted_comb(lines: Array, near: float) -> tuple[float, float, float]:
    """The start, end and pitch of the best comb of about that pitch, with its teeth in the middle of the gaps."""
    best, start, gaps, pitch = 0.0, 0.0, LEAST_SIZE, near
    for step in range(-10, 11):
        tried = near * (1 + _STRETCH * step / 10)
        strength, tried_start, tried_gaps = best_comb(lines, tried)
        strength *= 1 - 0.01 * abs(step)
        if strength > best:
            best, start, gaps, pitch = strength, tried_start, tried_gaps, tried
    # The comb may have caught one side of each gap, or of each bevel. All the edges near a line surround its middle.
    reach = int(0.24 * pitch)
    for _ in range(3):
        moment, mass = 0.0, 1e-9
        for tooth in range(1, gaps):
            for offset in range(-reach, reach + 1):
                edge = lines[max(0, min(len(lines) - 1, int(start + tooth * pitch + offset + 0.5)))]
                moment, mass = moment + offset * edge, mass + edge
        start += moment / mass
    return start, start + gaps * pitch, pitch


def fitted_grid(columns: Array, rows: Array, pitch: float, start: float, end: float, upright: bool) -> Grid:
    """The grid of about that pitch. `columns` and `rows` are edge bands, of which `upright` says which to start with.

    Each direction is fitted over the stretch that the other one found, which leaves out what is beside the board."""
    left = top = 0.0
    width = height = pitch
    for _ in range(3):
        start, end, pitch = _fitted_comb(lines_between(columns if upright else rows, start, end), pitch)
        if upright:
            left, width = start, pitch
        else:
            top, height = start, pitch
        upright = not upright
    return Grid(left, top, width, height)


def _boldest(lines: Array) -> Array:
    """Where the lines that stand out most are. It wipes them from `lines`."""
    places = np.zeros(_FRAME_LINES, np.int64)
    for index in range(_FRAME_LINES):
        for at in range(len(lines)):
            if lines[at] > lines[places[index]]:
                places[index] = at
        for at in range(max(0, places[index] - 2), min(len(lines), places[index] + 3)):
            lines[at] = 0
    return places


def _edge_share(bands: Array, at: int, start: int, end: int) -> float:
    first, last = start // _BAND, min(len(bands) - 1, end // _BAND)
    return float(bands[last, at] - bands[first, at]) / max(1, last - first)


def square_frame(columns: Array, rows: Array, whole: float) -> Grid:
    """The box of the plainest large square, which is all that shows of a sparse board with no lines."""
    xs, ys = _boldest(lines_between(columns, 0.0, whole)), _boldest(lines_between(rows, 0.0, whole))
    best, frame = 0.0, Grid(0.0, 0.0, 0.0, 0.0)
    for left in xs:
        for right in xs:
            for top in ys:
                for bottom in ys:
                    width, height = right - left, bottom - top
                    if width < LEAST_SIZE * _LEAST_PITCH or abs(width - height) > 0.01 * width + 2:
                        continue
                    upright = min(_edge_share(columns, left, top, bottom), _edge_share(columns, right, top, bottom))
                    level = min(_edge_share(rows, top, left, right), _edge_share(rows, bottom, left, right))
                    if min(upright, level) * sqrt(width) > best:
                        best = min(upright, level) * sqrt(width)
                        frame = Grid(float(left), float(top), float(width), float(height))
    return frame
