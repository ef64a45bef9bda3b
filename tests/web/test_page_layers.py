"""The page's layers and features import each other in one direction."""

import json
import os
import re
import subprocess
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import PurePosixPath

import pytest

from blockfit.web.site_rulesets import rules_for_page, site_rulesets
from tests.support.games import DATA, ROOT

PAGE = ROOT / "page"
LAYERS = ["core", "platform", "board", "profile", "features", "app"]
SOURCES = {path.relative_to(PAGE).as_posix(): path.read_text("utf-8") for path in PAGE.rglob("*.js")}
FEATURES = sorted(path.name for path in (PAGE / "features").iterdir())


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    """What each module loads, at once or later, by esbuild's own list."""
    folder = tmp_path_factory.mktemp("imports")
    options = ["--bundle", "--format=esm", "--packages=external", f"--outdir={folder}", f"--metafile={folder}/list"]
    subprocess.run([ROOT / "node_modules/.bin/esbuild", *SOURCES, *options, "--log-level=error"], cwd=PAGE, check=True)
    inputs = json.loads((folder / "list").read_bytes())["inputs"]
    return {name: {each["path"] for each in inputs[name]["imports"]} & SOURCES.keys() for name in SOURCES}


@pytest.fixture(scope="module")
def imports(loaded):
    """Pairs of modules, of which the first loads the second or names its types."""
    typed = {
        (name, os.path.normpath(PurePosixPath(name).parent / path).replace(os.sep, "/"))
        for name, source in SOURCES.items()
        for path in re.findall(r'(?:@import [^"]*|\{import\()"(\.[^"]+)"', source)
    }
    return typed | {(name, other) for name, others in loaded.items() for other in others}


def feature_of(name):
    return name.split("/")[1] if name.startswith("features/") else None


def reached_from(start, loaded):
    found, waiting = set(), set(start)
    while waiting:
        found |= waiting
        waiting = {other for name in waiting for other in loaded[name]} - found
    return found


def users_of(pattern):
    return {name for name, source in SOURCES.items() if re.search(pattern, source)}


def test_a_layer_imports_only_itself_and_those_below(imports):
    def height(name):
        return LAYERS.index(name.partition("/")[0])

    assert len(imports) > len(SOURCES)
    assert [pair for pair in imports if height(pair[1]) > height(pair[0])] == []


def test_a_feature_is_imported_only_through_its_face_and_never_in_a_circle(imports):
    crossing = [(own, other) for own, other in imports if feature_of(other) not in (None, feature_of(own))]
    assert [pair for pair in crossing if not re.fullmatch(r"features/\w+/(feature|first)\.js", pair[1])] == []
    needs = {name: {feature_of(other) for own, other in crossing if feature_of(own) == name} for name in FEATURES}
    assert sorted(TopologicalSorter(needs).static_order()) == FEATURES


def test_every_feature_is_listed(loaded):
    assert loaded["app/features.js"] == {f"features/{name}/feature.js" for name in FEATURES}


def test_no_module_imports_itself_in_a_circle(loaded):
    assert set(TopologicalSorter(loaded).static_order()) == SOURCES.keys()


def test_the_board_knows_no_storage_and_no_router(loaded):
    reached = reached_from([name for name in SOURCES if name.startswith("board/")], loaded)
    assert "platform/ui/dom.js" in reached
    assert [name for name in reached if name.startswith(("platform/storage/", "platform/router"))] == []


def test_core_replays_and_refuses_with_no_page_around_it():
    script = """
    const [core, fixture] = process.argv.slice(1);
    const { readdirSync, readFileSync } = await import("node:fs");
    const names = readdirSync(new URL(core), { recursive: true }).filter((name) => name.endsWith(".js"));
    const all = Object.assign({}, ...(await Promise.all(names.map((name) => import(core + name)))));
    all.offerRulesets(JSON.parse(readFileSync(0, "utf8")));
    const record = JSON.parse(readFileSync(fixture, "utf8"));
    let reason;
    try { all.replay({ ...record, moves: [[0, 9, 9]] }); } catch (error) { reason = error.reason; }
    console.log(all.starsEarned(all.replay(record)), reason);"""
    arguments = [f"{(PAGE / 'core').as_uri()}/", DATA / "formats/record-3-made-level.json"]
    rulesets = json.dumps(rules_for_page(site_rulesets()))
    printed = subprocess.check_output(
        ["node", "--input-type=module", "-e", script, *arguments], input=rulesets, text=True
    )
    assert printed == "3 illegal-move\n"


def test_storage_and_the_history_each_have_one_owner():
    assert {name.split("/")[1] for name in users_of(r'localStorage\.\w|"idb"')} == {"storage"}
    assert {name.split("/")[0] for name in users_of(r"tryWrite|keyOf")} == {"platform", "profile"}
    assert users_of(r"history\.(?!js)\w+|location\.(hash|assign|replace)") == {"platform/router.js", "app/not-found.js"}


def test_every_kind_of_entry_is_declared_beside_its_definition():
    defined = {
        (feature_of(name) or name.split("/")[0], kind)
        for name, source in SOURCES.items()
        for kind in re.findall(r"(\w+) = new Kind\(", source)
    }
    declared = {
        (feature_of(name) or name.split("/")[0], kind)
        for name, source in SOURCES.items()
        for kinds in re.findall(r"^(?:  kinds:|export const KINDS =) \[(.*)\]", source, re.MULTILINE)
        for kind in kinds.split(", ")
    }
    assert len(defined) > 15 and defined == declared


def test_one_folder_knows_what_the_first_release_stored():
    outside = {name for name in users_of(r"\bpooled\b|Shared games|[Ff]irst release") if "/first-release/" not in name}
    # The list of players leaves the pool out.
    assert outside == {"profile/players/players.js"}


def test_nothing_asks_which_mode_a_game_is():
    by_name = r"""(?<!request\.)\bmode(\.name)? [!=]==? ["'A-Z]|[!=]== (FREE|DAILY|PRACTICE|LEVEL)\b"""
    by_sign = r"\b(game|session|ours|origin|record)\.date\b|\{ date \} = (game|session)|isDate\([\w.]*seed\)"
    assert users_of(by_name) == set()
    assert users_of(by_sign) == {"core/modes.js"}


def test_no_folder_is_crowded():
    assert max(Counter(PurePosixPath(name).parent for name in SOURCES).values()) <= 16
