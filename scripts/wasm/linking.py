"""Lowers Python to LLVM's IR with Numba, retargets that with llvmlite, and links it with `wasm-ld`.

It assumes the following, and the page's tests of the module would fail if one of them stopped being true:

- Unoptimised, Numba's IR reaches fields by their index and not by their offset, so it holds for 32-bit pointers too.
- A compiled function takes a pointer for its result, one for an exception, and its arguments, and returns a status.
- Of Numba's runtime the code needs only what `runtime.ll` defines. The linker refuses any other symbol.
- llvmlite's wheels include the `wasm32` target.
"""

import re
import subprocess
import tempfile
from pathlib import Path
from types import ModuleType

import llvmlite.binding as llvm
import numba

EXPORTS = ("message", "prepare", "answer", "lift_memory_limit")
_STACK = 1 << 18
_TRIPLE = "wasm32-unknown-unknown"
# All that Safari 15 has of what LLVM could use. Vector instructions came only with 16.4.
_FEATURES = "+bulk-memory,+nontrapping-fptoint,+sign-ext"
_REPLACED = "NRT_incref|NRT_decref|NRT_MemInfo_data_fast"


def lowered(exports: ModuleType) -> str:
    """One module of IR, in which the two entry points of `exports` are `compiled_prepare` and `compiled_answer`."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    prepare, answer = (numba.njit("void(int64, int64)", **options)(each) for each in (exports.prepare, exports.answer))

    # Only a function that calls both gets one module that holds both.
    def both(first: int, second: int) -> None:
        prepare(first, second)
        answer(first, second)

    text: str = numba.cfunc("void(int64, int64)")(both).inspect_llvm()
    for name, function in (("prepare", prepare), ("answer", answer)):
        (compiled,) = function.overloads.values()
        text = text.replace(f"@{compiled.fndesc.mangled_name}(", f"@compiled_{name}(")
    return text


def _retargeted(text: str) -> str:
    text = re.sub(r"^target .*$", "", text, flags=re.MULTILINE)
    text = re.sub(rf"^define linkonce_odr \S+ @({_REPLACED})\(.*?^}}\n", "", text, flags=re.MULTILINE | re.DOTALL)
    text = text.replace("@llvm.smul.with.overflow.i64", "@checked_product")
    runtime = Path(__file__).with_name("runtime.ll").read_text("utf-8")
    # LLVM refuses a function that is declared twice, or both declared and defined.
    for name in re.findall(r"^(?:define|declare) [^@]*@([\w.]+)", runtime, re.MULTILINE):
        text = re.sub(rf"^declare [^@]*@{re.escape(name)}\(.*$", "", text, flags=re.MULTILINE)
    return text + runtime


def link_module(text: str, path: Path, small: bool) -> None:
    """Optimises the IR for WebAssembly, for size if `small`, and writes the module."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, opt=3, codemodel="default", reloc="static")
    module = llvm.parse_assembly(_retargeted(text))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in EXPORTS:
            symbol.linkage = "internal"
    for function in module.functions if small else ():
        function.add_function_attribute("optsize")
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    with tempfile.TemporaryDirectory() as folder:
        (unlinked := Path(folder, "module.o")).write_bytes(machine.emit_object(module))
        # With the stack first, overflowing it traps instead of overwriting data.
        layout = ["--stack-first", "-z", f"stack-size={_STACK}"]
        exported = [f"--export={name}" for name in EXPORTS]
        subprocess.run(["wasm-ld", "--no-entry", "--strip-all", *layout, *exported, unlinked, "-o", path], check=True)
