"""What is generated from the page's sources, and the words that they need."""

import json
import re

from blockfit.web.folders import GENERATED
from scripts.generate import (
    collect_messages,
    engine_stamp,
    generate,
    journey_stamp,
    lab_stamp,
    puzzles_stamp,
    reader_stamp,
)
from tests.support.games import ROOT

SCRIPTS = ROOT / "page"
SOURCES = {path: path.read_text("utf-8") for path in SCRIPTS.rglob("*.js")}


def test_the_generated_files_are_not_stale(tmp_path):
    assert json.loads((GENERATED / "engine.json").read_bytes()) == engine_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "lab.json").read_bytes()) == lab_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "reader.json").read_bytes()) == reader_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "journey.json").read_bytes()) == journey_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "puzzles-stamp.json").read_bytes()) == puzzles_stamp(), "run scripts/build"
    generate(tmp_path)
    stale = [path.name for path in tmp_path.iterdir() if path.read_bytes() != (GENERATED / path.name).read_bytes()]
    assert stale == [], "run scripts/build"


def test_every_message_in_the_scripts_reaches_the_catalogue():
    calls = [
        found
        for source in SOURCES.values()
        for found in re.findall(r'(?<![\w.])(?<!function )tn?\(\s*("[^"]*"|.)', source)
    ]
    catalogue = collect_messages()
    assert len(calls) > 300
    assert [call for call in calls if call[1:-1].replace(r"\u00a0", "\u00a0") not in catalogue or len(call) < 3] == []


def test_the_page_has_words_for_every_refusal_that_it_can_meet():
    server = "".join(path.read_text("utf-8") for path in (GENERATED.parents[1] / "server").rglob("*.py"))
    codes = set(re.findall(r'RefusedError,?\(?\s*\d+,\s*"([\w-]+)"', server))
    worded = set(re.findall(r'^ +"([\w-]+)": t\(', SOURCES[SCRIPTS / "platform/api.js"], re.MULTILINE))
    assert codes - worded == {"bad-request", "cross-site", "no-token"}
