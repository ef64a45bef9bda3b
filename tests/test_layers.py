"""How the package's modules hang together, and what each part can do without."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support.games import ROOT

LAYERS = [
    ["errors"],
    ["extras", "files", "webassembly"],
    ["formats"],
    ["game"],
    ["weights"],
    ["engine", "pictures", "journey", "web"],
    ["server", "lab", "puzzles", "terminal"],
    ["cli", "gym"],
    ["__main__"],
]
ENGINE_ROOMS = ["messages", "runs", "compiling", "board", "evaluation", "search", "kernels"]
MODULES = {
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "src/blockfit").rglob("*.py")
}


def imports_of(path):
    """Wherever in the file they stand. `from package import module` counts as that module."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


IMPORTS = {name: set(imports_of(path)) for name, path in MODULES.items()}


def imports_between(package):
    """Pairs of different parts of the package, of which the first imports the second."""

    def part_of(module):
        return module.removeprefix(f"{package}.").partition(".")[0] if module.startswith(f"{package}.") else None

    pairs = {(part_of(module), part_of(other)) for module, others in IMPORTS.items() for other in others}
    return {(own, other) for own, other in pairs if own and other and own != other}


def test_imports_run_one_way():
    height = {name: level for level, names in enumerate(LAYERS) for name in names}
    assert [(own, other) for own, other in imports_between("blockfit") if height[other] >= height[own]] == []


def test_the_engine_s_rooms_import_only_those_below_them():
    pairs = [(own, other) for own, other in imports_between("blockfit.engine") if own in ENGINE_ROOMS]
    assert pairs and [pair for pair in pairs if pair[1] not in ENGINE_ROOMS[: ENGINE_ROOMS.index(pair[0])]] == []
    assert {own for own, other in imports_between("blockfit.engine") if other == "kernels"} == {"large_runs"}


def test_no_module_imports_itself_in_a_circle():
    assert MODULES.keys() <= set(TopologicalSorter(IMPORTS).static_order())


def test_the_rules_need_only_the_standard_library():
    needed = {
        other.partition(".")[0] for name in IMPORTS if name.startswith("blockfit.game") for other in IMPORTS[name]
    }
    assert needed - sys.stdlib_module_names == {"blockfit"}


def test_only_the_modes_ask_which_mode_a_game_is():
    """`web/test_page_layers.py` holds the page to the same."""
    asking = re.compile(r"\.mode (==|!=|in |not in )|isinstance\([^)]*\b(Free|Daily|Practice|PuzzleTry|Level)\b")
    found = [name for name, path in MODULES.items() if asking.search(path.read_text("utf-8"))]
    # In `pictures`, a mode is a picture's kind of colour.
    assert [name for name in found if not name.startswith(("blockfit.game.modes", "blockfit.pictures"))] == []


def test_playing_never_imports_numba():
    script = "import sys, blockfit.cli.launching, blockfit.terminal.app; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("missing", "code", "advice"),
    [
        ("gymnasium", "import blockfit.gym", '"gymnasium>='),
        ("matplotlib", "main(['simulate', '--games', '1', '--plot', 'a.png'])", '"matplotlib>='),
        ("psycopg", "main(['serve', '--port', '0', '--database', 'postgresql://127.0.0.1:1/x'])", '"psycopg[binary]>='),
        ("numba", "main(['tune', 'points', 'mine.json'])", "need Numba, which is not installed"),
    ],
)
@pytest.mark.sweep
def test_a_missing_package_gives_the_command_that_installs_it(missing, code, advice):
    script = f"import sys; sys.modules['{missing}'] = None; from blockfit.cli import main; {code}"
    assert advice in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
