"""How the page's sources hang together."""

import json
import re
from graphlib import TopologicalSorter

from blockfit.web.folders import GENERATED
from scripts.generate import collect_messages, engine_stamp, generate, journey_stamp, puzzles_stamp, reader_stamp
from tests.support.games import ROOT

SCRIPTS = ROOT / "page"
SOURCES = {path: path.read_text("utf-8") for path in SCRIPTS.rglob("*.js")}


def imports_of(path):
    found = re.findall(r'^(?:import|export) [^;]*?from "(\.[^"]+)"', SOURCES[path], re.MULTILINE)
    return {(path.parent / each).resolve() for each in found}


def test_the_generated_files_are_not_stale(tmp_path):
    assert json.loads((GENERATED / "engine.json").read_bytes()) == engine_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "reader.json").read_bytes()) == reader_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "journey.json").read_bytes()) == journey_stamp(), "run scripts/build"
    assert json.loads((GENERATED / "puzzles-stamp.json").read_bytes()) == puzzles_stamp(), "run scripts/build"
    generate(tmp_path)
    stale = [path.name for path in tmp_path.iterdir() if path.read_bytes() != (GENERATED / path.name).read_bytes()]
    assert stale == [], "run scripts/build"


def test_no_module_imports_itself_in_a_circle():
    graph = {path: imports_of(path) for path in SOURCES}
    graph[SCRIPTS / "main.js"].add(SCRIPTS / "later.js")
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


def test_storage_and_the_history_each_have_one_owner():
    def users_of(pattern):
        return {path.relative_to(SCRIPTS).parts[0] for path, source in SOURCES.items() if re.search(pattern, source)}

    assert users_of(r"localStorage\.\w|\"idb\"|tryWrite|keyOf|new Kind") == {"storage"}
    assert users_of(r"history\.(?!js)\w+|location\.(hash|assign|replace)") == {"router.js", "not-found.js"}


def test_every_kind_of_entry_is_in_the_list_that_backups_walk():
    defining = {path for path, source in SOURCES.items() if "new Kind(" in source}
    assert defining == imports_of(SCRIPTS / "storage/kinds.js")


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
    worded = set(re.findall(r'^ +"([\w-]+)": t\(', SOURCES[SCRIPTS / "api.js"], re.MULTILINE))
    assert codes - worded == {"bad-request", "cross-site", "no-token"}
