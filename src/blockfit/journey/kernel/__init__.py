"""The journey's players. This is plain Python, which `scripts/build` compiles to `journey.wasm`.

The page and the package both run that one module. It shares no code or weights with `blockfit.engine`, because a change
to how it plays would part the hints from the stars of the shipped levels."""
