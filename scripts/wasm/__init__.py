"""Compiles Python to WebAssembly through Numba. `python -m scripts.wasm engine|reader FILE` writes a module."""
