"""Runs the page's unit and property tests in Node."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from blockfit.game import ruleset
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.games import DATA, SEVEN

FORMATS = DATA / "formats"


@pytest.mark.parametrize(
    "script",
    ["controls_units.js", "storage_properties.js", "link_properties.js", "streak_units.js", "merge_properties.js"],
)
def test_in_node(script, families=12, runs=150):
    request = {
        "site": {"rulesets": rules_for_page(site_rulesets([ruleset(SEVEN)])), "pieces": {}},
        "released": {path.stem: json.loads(path.read_bytes()) for path in FORMATS.glob("browser-storage-1*.json")},
        "links": (FORMATS / "result-links-1.txt").read_text("utf-8"),
        "secondLinks": (FORMATS / "links-2.txt").read_text("utf-8"),
        "puzzleLinks": (FORMATS / "puzzle-links-1.txt").read_text("utf-8"),
        "families": families,
        "runs": runs,
        "stores": [json.loads(path.read_bytes()) for path in sorted(FORMATS.glob("browser-storage-[3-9]*.json"))],
        "linkScores": [["Gran", 55], ["Zoë", 217]],
        "backups": [path.read_text("utf-8") for path in sorted(FORMATS.glob("backup-*.json"))],
    }
    command = ["node", "--test-reporter=tap", Path(__file__).with_name(script)]
    result = subprocess.run(command, input=json.dumps(request), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"# pass (\d+)", result.stdout)[1]) > 5


@pytest.mark.sweep
def test_many_more_families():
    test_in_node("storage_properties.js", families=60)


@pytest.mark.sweep
def test_many_more_merges():
    test_in_node("merge_properties.js", runs=3000)
