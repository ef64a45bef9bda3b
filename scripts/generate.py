"""Makes the generated files: the page's bundles, its messages, its WebAssembly modules and its puzzles."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from blockfit.game import RULESETS
from blockfit.game.goals import GOALS
from blockfit.web.folders import GENERATED
from blockfit.weights.reading import SHIPPED

_WEB = GENERATED.parent
PUZZLE_COUNT, PUZZLE_SEED = 3600, "shipped"
_MESSAGE_SOURCES: list[tuple[Path, str, str, dict[str, object]]] = [
    (Path(__file__).parents[1] / "page", "**.js", "javascript", {"jsx": False, "parse_template_string": True}),
    (_WEB / "templates", "**", "jinja2.ext:babel_extract", {"silent": "false"}),
]


def collect_messages() -> Catalog:
    """Every text that a player sees or hears: from the scripts, from the templates and from the rules."""
    catalogue = Catalog(charset="utf-8")
    for folder, pattern, method, options in _MESSAGE_SOURCES:
        found = extract_from_dir(
            folder,
            [(pattern, method)],
            {pattern: options},
            keywords={"t": None, "tn": (1, 2)},
            comment_tags=("Translators:",),
            strip_comment_tags=True,
        )
        for path, _line, message, comments, _context in found:
            catalogue.add(message, locations=[(f"{folder.name}/{path}", 0)], auto_comments=comments)
    for kind in GOALS.values():
        for message in (kind.shown_task, kind.tally):
            catalogue.add(message, locations=[("goals", 0)])
    for rules in RULESETS.values():
        for text in (rules.title, rules.blurb):
            catalogue.add(text, locations=[("rulesets", 0)])
        for piece in rules.pieces:
            catalogue.add(piece.name, locations=[("pieces", 0)], auto_comments=[f"The piece {piece.id}: {piece}"])
    return catalogue


def _message_parts(messages: Catalog, first_modules: list[str]) -> dict[str, list[str]]:
    """Which messages each bundle needs. Those of the templates alone are in neither, since Python renders them."""
    first_sources = {"rulesets", "pieces", *(f"page/{module}" for module in first_modules)}
    parts: dict[str, list[str]] = {"first": [], "later": []}
    for message in messages:
        sources = {path for path, _ in message.locations if not path.startswith("templates")}
        if sources:
            english = message.id if isinstance(message.id, str) else message.id[0]
            parts["first" if sources & first_sources else "later"].append(english)
    return parts


def _digest(paths: list[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in paths)).hexdigest()[:12]


def _build_sources(name: str) -> list[Path]:
    files = (
        "__main__.py",
        "linking.py",
        "memory.py",
        "minds.py",
        "plain_python.py",
        "runtime.ll",
        f"{name}_exports.py",
    )
    return [Path(__file__).with_name("wasm") / file for file in files]


def reader_stamp() -> dict[str, str]:
    """What `reader.wasm` is made from."""
    return {"sources": _digest(sorted((_WEB.parent / "pictures" / "vision").glob("*.py")) + _build_sources("reader"))}


def journey_stamp() -> dict[str, str]:
    """What `journey.wasm` is made from."""
    return {"sources": _digest(sorted((_WEB.parent / "journey" / "kernel").glob("*.py")) + _build_sources("journey"))}


def dealer_stamp() -> dict[str, str]:
    """What `dealer.wasm` is made from."""
    engine = _WEB.parent / "engine"
    return {
        "sources": _digest([*sorted(engine.glob("board/*.py")), engine / "compiling.py", *_build_sources("dealer")])
    }


def engine_stamp(engine: Path = _WEB.parent / "engine") -> dict[str, str]:
    """What `engine.wasm` is made from. Its bytes depend on the linker too, so they are not what is compared.

    Players' stored computer bests are kept by the `version`, so it covers only what decides a search's answer."""
    searching = [path for room in ("board", "evaluation", "search") for path in sorted((engine / room).rglob("*.py"))]
    searching += [engine / "advice.py", engine / "messages.py"]
    return {
        "sources": _digest(
            [*searching, *sorted(engine.glob("coaching/*.py")), engine / "compiling.py", *_build_sources("engine")]
        ),
        "version": _digest([*searching, SHIPPED / "points.json", SHIPPED / "clears.json"]),
    }


def lab_stamp() -> dict[str, str]:
    """What `lab.wasm` is made from."""
    engine = _WEB.parent / "engine"
    sources = [
        path for room in ("board", "evaluation", "search", "kernels") for path in sorted(engine.glob(f"{room}/*.py"))
    ]
    return {"sources": _digest([*sources, engine / "messages.py", engine / "compiling.py", *_build_sources("lab")])}


def _generate_module(folder: Path, name: str, stamp: dict[str, str]) -> None:
    """Compiling takes most of a minute, so a module that is up to date is kept."""
    kept, module = GENERATED / f"{name}.json", f"{name}.wasm"
    if kept.exists() and json.loads(kept.read_bytes())["sources"] == stamp["sources"]:
        shutil.copyfile(GENERATED / module, folder / module)
    else:
        subprocess.run([sys.executable, "-m", "scripts.wasm", name, folder / module], check=True)
    (folder / kept.name).write_text(json.dumps(stamp) + "\n", "utf-8")


def puzzles_stamp() -> dict[str, str]:
    """What `puzzles.json` is made from."""
    package = _WEB.parent
    sources = [package / "puzzles" / f"{name}.py" for name in ("finding", "grading", "mining", "puzzle")]
    command = f"blockfit puzzles --count {PUZZLE_COUNT} --seed {PUZZLE_SEED} --json"
    return {"command": command, "sources": _digest([*sources, package / "engine" / "kernels" / "single_answers.py"])}


def _generate_puzzles(folder: Path) -> None:
    """Finding them takes a minute, so a set that is up to date is kept."""
    stamp, kept = puzzles_stamp(), GENERATED / "puzzles-stamp.json"
    if kept.exists() and json.loads(kept.read_bytes()) == stamp:
        shutil.copyfile(GENERATED / "puzzles.json", folder / "puzzles.json")
    else:
        found = json.loads(subprocess.check_output([sys.executable, "-m", *stamp["command"].split()]))
        for puzzle in found:
            del puzzle["link"]
        lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in found)
        (folder / "puzzles.json").write_bytes(f"[\n{lines}\n]\n".encode())
    (folder / kept.name).write_bytes(json.dumps(stamp).encode() + b"\n")


def generate(folder: Path) -> None:
    """Writes every generated file into an empty folder."""
    first_modules = subprocess.check_output(["node", Path(__file__).with_name("bundle.mjs"), folder], text=True).split()
    messages = collect_messages()
    parts = json.dumps(_message_parts(messages, first_modules), indent=0, ensure_ascii=False)
    (folder / "message-parts.json").write_bytes(f"{parts}\n".encode())
    _generate_module(folder, "engine", engine_stamp())
    _generate_module(folder, "lab", lab_stamp())
    _generate_module(folder, "reader", reader_stamp())
    _generate_module(folder, "journey", journey_stamp())
    _generate_module(folder, "dealer", dealer_stamp())
    _generate_puzzles(folder)
    with (folder / "messages.pot").open("wb") as file:
        file.write(b"# Generated by scripts/build.\n\n")
        write_po(file, messages, width=120, omit_header=True, include_lineno=False, sort_by_file=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as draft:
        generate(Path(draft))
        shutil.rmtree(GENERATED, ignore_errors=True)
        shutil.copytree(draft, GENERATED, copy_function=shutil.copyfile)
        GENERATED.chmod(0o755)
