"""Finds a position in a picture's pixels. `screenshot.py` is the way in.

This is the source of `reader.wasm`, which is what the library and the page both run. So it keeps to what Numba compiles
with no library: loops over arrays and tuples, and no function of `math` but `sqrt`. The module never frees an array,
so none is made in an inner loop.
"""
