import os
import shutil
import subprocess
import sys

import pytest

from blockfit.engine import runs
from scripts.generate import engine_stamp
from tests.support.games import ROOT

FIRST_USE = """
from blockfit.cli.output import using_engine
with using_engine():
    from blockfit.engine.board.dealing import unplaceable_share
    from blockfit.engine.encoding import tables_for
    from blockfit.game import Game
    print(unplaceable_share(tables_for(Game().rules), 0, 0))
"""


@pytest.mark.parametrize("room", ["board", "evaluation", "search", "kernels"])
def test_an_edit_in_any_room_makes_the_cache_and_the_page_s_module_stale(room, tmp_path, monkeypatch):
    engine = shutil.copytree(ROOT / "src/blockfit/engine", tmp_path / "engine", ignore=shutil.ignore_patterns("*.pyc"))
    cache, stamp = runs.cache_folder(), engine_stamp()
    monkeypatch.setattr(runs, "__file__", str(engine / "runs.py"))
    assert (runs.cache_folder(), engine_stamp(engine)) == (cache, stamp)
    with max((engine / room).glob("*.py")).open("a") as source:
        source.write("\n")
    assert runs.cache_folder() != cache
    # The module, and players' stored computer bests, outlast an edit to the lab's kernels.
    assert [engine_stamp(engine)[name] == stamp[name] for name in ("sources", "version")] == [room == "kernels"] * 2


@pytest.mark.sweep
def test_the_cache_is_outside_the_package_mends_itself_and_follows_every_source(tmp_path):
    package = shutil.copytree(
        ROOT / "src/blockfit", tmp_path / "blockfit", ignore=shutil.ignore_patterns("__pycache__")
    )
    environment = os.environ | {"BLOCKFIT_CACHE": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}

    def compiles():
        run = subprocess.run(
            [sys.executable, "-c", FIRST_USE], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert run.stdout == "0.0\n", run.stderr
        return "Compiling the engine" in run.stderr

    before = sorted(package.rglob("*"))
    assert [compiles(), compiles()] == [True, False]
    assert sorted(package.rglob("*")) == before
    for ending in ("nbi", "nbc"):
        for path in tmp_path.glob(f"cache/*/*/dealing.unplaceable_share*.{ending}"):
            path.write_bytes(b"")
        assert [compiles(), compiles()] == [True, False]
    with (package / "engine/board/bitboards.py").open("a") as helper:
        helper.write("\n")
    assert compiles()


@pytest.mark.sweep
def test_nothing_reads_or_writes_out_of_bounds():
    tests = ["tests/engine/test_asking.py::test_the_module_gives_the_answers_of_its_source[12]"]
    tests += [
        "tests/engine/test_solver.py::test_every_line_replays_to_its_points_and_a_placeable_tray_is_placed",
        "tests/engine/test_solver.py::test_the_signature",
        "tests/engine/test_solver.py::test_a_line_of_planned_clears_is_legal_and_the_solver_takes_the_better_line",
        "tests/lab/test_gym.py::test_illegal_actions_are_harmless",
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_a_cached_command_loads_neither_the_compiler_s_libraries_nor_the_site():
    script = """
import sys
from blockfit.cli import main
try:
    main(["puzzles", "--count", "1", "--json"])
finally:
    print([name for name in ("scipy.linalg", "jinja2") if name in sys.modules], file=sys.stderr)
"""
    runs = [subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True) for _ in range(2)]
    assert runs[-1].stderr == "[]\n"
