"""Installs outside the checkout. `BLOCKFIT_TEST_PYTHONS` may list more interpreters, as PATH lists folders."""

import os
import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

import pytest
import yaml

from blockfit.game import Game
from tests.support.games import ROOT
from tests.support.servers import Server, static_host

pytestmark = pytest.mark.installs
PYTHONS = os.environ.get("BLOCKFIT_TEST_PYTHONS", sys.executable).split(os.pathsep)


@pytest.mark.parametrize(
    ("source", "python"), [*product(["wheel", "git"], PYTHONS), ("wheel with the oldest libraries", PYTHONS[0])]
)
def test_a_clean_install_plays_a_game_and_gives_a_hint(source, python, tmp_path, device):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    requirement = f"git+{ROOT.as_uri()}"
    if source != "git":
        run("uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT)
        (requirement,) = tmp_path.glob("*.whl")
    run("uv", "venv", "--quiet", "--python", python, "clean")
    if "oldest" in source:
        needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
        run("uv", "pip", "install", "--quiet", "--python", "clean", "--resolution", "lowest-direct", *needs)
    run("uv", "pip", "install", "--quiet", "--python", "clean", requirement)
    command = tmp_path / "clean/bin/blockfit"

    with Server(tmp_path / "groups.db", command=[command], cwd=tmp_path) as server:
        tab = device(url=server.url).go("block-fit?seed=installed")
        tab.button("Hint").click()
        tab.page.locator("[data-preview=fits]").first.wait_for()
        tab.keys.press("Escape")
        tab.play_out(Game("block-fit", "installed"))
        tab.sees("No room left")

    arguments = ["simulate", "--games", "1", "--plot", "curve.png"]
    refusal = subprocess.run([command, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert refusal.returncode == 1
    advice = next(line for line in refusal.stderr.splitlines() if "matplotlib" in line)
    if (source, python) == ("wheel", PYTHONS[0]):
        subprocess.run(advice, shell=True, cwd=tmp_path, check=True)
        run(command, *arguments, "--player", "first-fit")
        assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_play_script_sets_up_a_fresh_clone_without_uv(tmp_path, device):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
    command = [Path(sys.executable).resolve(), tmp_path / "clone/scripts/play"]
    with Server(tmp_path / "groups.db", command=command, env=os.environ | {"PATH": os.defpath}) as server:
        device(url=server.url).go("block-fit?seed=a").play_out(Game(seed="a"), moves=1)
    assert "Installing Block Fit" in "".join(server.lines)
    assert not (tmp_path / "clone/.venv/bin/pytest").exists()


def test_the_pages_workflow_s_commands_make_a_site_that_plays(tmp_path, device):
    workflow = ROOT / ".github/workflows/pages.yml"
    subprocess.run(["actionlint", workflow], check=True)
    subprocess.run(["git", "clone", "--quiet", ROOT, fork := tmp_path / "fork"], check=True)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "runner"], check=True)
    given = {"${{ steps.pages.outputs.base_url }}": "https://example.org/family"}
    steps = yaml.safe_load(workflow.read_bytes())["jobs"]["publish"]["steps"]
    for step in (step for step in steps if "run" in step):
        variables = {name: given[value] for name, value in step.get("env", {}).items()}
        variables["PATH"] = f"{tmp_path / 'runner/bin'}{os.pathsep}{os.defpath}"
        subprocess.run(["bash", "-ec", step["run"]], cwd=fork, env=os.environ | variables, check=True)
    uploaded = next(step["with"]["path"] for step in steps if "upload-pages" in step.get("uses", ""))
    with static_host(fork) as url:
        tab = device(url=f"{url}{uploaded}/").at("2026-12-20T12:00Z").go("daily")
        tab.play_out(Game.daily("2026-12-20"))
        tab.button("Share").click()
        assert "\nhttps://example.org/family/#/result/3" in tab.page.locator("textarea").input_value()


def test_the_extras_work_at_their_lower_bounds(tmp_path):
    """Each extra's own tests run with the oldest version of it that is allowed, in front of the usual libraries."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    oldest = [need.replace(">=", "==") for needs in extras.values() for need in needs]
    install = ["uv", "pip", "install", "--quiet", "--python", sys.executable, "--target", tmp_path, *oldest]
    subprocess.run(install, check=True)
    chosen = ["tests/server/test_unattended.py", "tests/lab/test_gym.py", "tests/lab/test_tuning.py"]
    run = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-k",
        "frozen or gym or tuning",
        "-m",
        "",
        "-p",
        "no:cacheprovider",
        *chosen,
    ]
    subprocess.run(run, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
