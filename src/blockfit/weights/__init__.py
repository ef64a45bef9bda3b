"""The engine's tuned numbers and the terms that it takes. It needs no Numba, so a site can be made without that."""
