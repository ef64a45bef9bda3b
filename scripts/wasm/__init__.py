"""Compiles the Numba engine to WebAssembly for the page. `python -m scripts.wasm FILE` writes the module."""
