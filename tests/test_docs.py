"""The docs' examples run, in order. `console` blocks are left out: they serve, install or take long."""

import doctest
import re
import shlex
import shutil

import pytest

from blockfit.game import Position, replay
from tests.support.games import DATA, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The examples as the docs of version 1 gave them.
RELEASED = [pytest.param(page, marks=pytest.mark.sweep) for page in sorted((DATA / "examples-1").iterdir())]
BLOCK = re.compile(r"^```(pycon|sh|json|text)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text("utf-8"))


@pytest.mark.parametrize("page", [*filter(blocks, PAGES), *RELEASED], ids=lambda page: str(page.relative_to(ROOT)))
def test_examples(page, blockfit, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, text in blocks(page):
        if kind == "pycon":
            example, report = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0), []
            doctest.DocTestRunner(verbose=False).run(example, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            names = example.globs
        elif kind == "sh":
            for line in text.splitlines():
                answer = blockfit(*shlex.split(line.removeprefix("blockfit ")))
                assert answer.code == 0 and answer.out, answer.err
        else:
            assert not (replay(text) if kind == "json" else Position.parse(text).game()).is_over


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.is_file(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (page.name, anchor)
