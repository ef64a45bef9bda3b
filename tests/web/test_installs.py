"""Installs outside the checkout. `BLOCKFIT_TEST_PYTHONS` may list more interpreters, as PATH lists folders."""

import os
import subprocess
import sys

import pytest

from blockfit.game import Game
from tests.support.games import ROOT
from tests.support.servers import Server

pytestmark = pytest.mark.installs
PYTHONS = os.environ.get("BLOCKFIT_TEST_PYTHONS", sys.executable).split(os.pathsep)


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_plays_a_game_and_gives_a_hint(source, python, tmp_path, device):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT)
        (requirement,) = tmp_path.glob("*.whl")
    run("uv", "venv", "--quiet", "--python", python, "clean")
    run("uv", "pip", "install", "--quiet", "--python", "clean", requirement)
    command = tmp_path / "clean/bin/blockfit"

    with Server(tmp_path / "groups.db", command=[command], cwd=tmp_path) as server:
        tab = device(url=server.warm().url).go("block-fit?seed=installed")
        tab.button("Hint").click()
        tab.page.locator("[data-preview=fits]").first.wait_for()
        tab.keys.press("Escape")
        tab.play_out(Game("block-fit", "installed"))
        tab.sees("No room left")

    arguments = ["simulate", "--games", "1", "--plot", "curve.png"]
    refusal = subprocess.run([command, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert refusal.returncode == 1
    advice = next(line for line in refusal.stderr.splitlines() if "matplotlib" in line)
    subprocess.run(advice, shell=True, cwd=tmp_path, check=True)
    run(command, *arguments, "--player", "first-fit")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
