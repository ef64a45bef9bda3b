import os
import sys
from importlib import import_module
from pathlib import Path

# Numba reads these as it is imported. Its own optimiser would bake in 64-bit pointers and this machine's instructions.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_LOOP_VECTORIZE="0")
# A folder that cannot be made, so that nothing is read from the engine's cache or written to it.
os.environ["BLOCKFIT_CACHE"] = os.devnull

from scripts.wasm.linking import link_module, lowered

_, name, path = sys.argv
# The reader's download counts for more than its speed.
link_module(lowered(import_module(f"scripts.wasm.{name}_exports")), Path(path), small=name == "reader")
