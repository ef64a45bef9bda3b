"""One member's progress on three devices that go through everything, with the page's own code and a real server."""

import json
import os
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pytest

from blockfit.game.modes.level import chapter_file
from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.servers import UNLIMITED, Server, copy_database

# Early enough that no story, with its fast clocks, reaches a date that the server takes for the future.
START = datetime(2026, 1, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    "seeds",
    [range(1, 4), *(pytest.param(range(first, first + 50), marks=pytest.mark.sweep) for first in range(4, 204, 50))],
    ids=str,
)
def test_once_all_are_online_they_hold_the_same_whole_progress_and_no_visit_uploads_anything(tmp_path, seeds):
    live, backup = tmp_path / "groups.db", tmp_path / "backup.db"
    with Server(live, *UNLIMITED) as server:
        request = {
            "site": {"rulesets": rules_for_page(site_rulesets()), "pieces": {}, "groups": True},
            "url": server.url,
            "levels": str(chapter_file(1)),
            "start": int(START.timestamp() * 1000),
            "seeds": list(seeds),
        }
        (tmp_path / "request.json").write_text(json.dumps(request))
        command = ["node", Path(__file__).with_name("three_devices.js"), tmp_path / "request.json"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"TZ": "UTC"}}
        with subprocess.Popen(command, **pipes, text=True) as node:
            while (line := node.stdout.readline().strip()) in ("back up", "restore"):
                copy_database(*((live, backup) if line == "back up" else (backup, live)))
                print(file=node.stdin, flush=True)
    assert node.returncode == 0 and int(line.removeprefix("checked ")) > 10 * len(seeds)
