"""The journey's chapters and goals, as the page loads them. `page/features/journey/levels.js` reads them."""

from blockfit.game.goals import GOALS
from blockfit.game.modes.level import chapter_file
from blockfit.game.path import CHAPTER_PATH
from blockfit.web.compact_json import compact_json

# A chapter never changes, so it stands outside any release's folder, and a device keeps it through updates.
_FOLDER = "v/journey/"
_CHAPTERS_KEPT_AT_ONCE = 2
_PATHS = {f"{_FOLDER}{chapter}.json": chapter_file(chapter) for chapter in CHAPTER_PATH}

LATER_CHAPTERS = list(_PATHS)[_CHAPTERS_KEPT_AT_ONCE:]
"""Each is fetched once the one before it has been reached."""


def journey_files() -> dict[str, bytes]:
    """Contents by path from the site's root."""
    return {path: file.read_bytes() for path, file in _PATHS.items()}


def goal_files() -> dict[str, bytes]:
    """What the page says and shows of each goal. It belongs to a release."""
    shown = {
        name: {"task": kind.shown_task, "tally": kind.tally, "hint": kind.hint, "figure": kind.figure}
        for name, kind in GOALS.items()
    }
    return {"goals.json": compact_json(shown).encode()}
