"""The order in which the journey's levels are played. `page/features/journey/progress.js` mirrors it."""

from collections.abc import Collection

CHAPTER_LENGTH = 25
CHAPTER_PATH = (1, 13, 2, 3, 14, 4, 5, 6, 7, 15, 8, 9, 16, 10, 17, 11, 18, 12)
CHAPTER_COUNT = len(CHAPTER_PATH)
LEVEL_COUNT = CHAPTER_LENGTH * CHAPTER_COUNT
PATH = [(chapter - 1) * CHAPTER_LENGTH + place + 1 for chapter in CHAPTER_PATH for place in range(CHAPTER_LENGTH)]
"""Every level's number."""

# These also open one after another by number, so that weaving a chapter in among them closes none.
_PLAIN_LEVELS = 300


def chapter_of(level: int) -> int:
    """Both count from one."""
    return (level - 1) // CHAPTER_LENGTH + 1


def _stretch(level: int) -> int:
    return 0 if level <= _PLAIN_LEVELS else chapter_of(level)


def _behind(passed: Collection[int]) -> set[int]:
    furthest = {_stretch(level): level for level in sorted(passed)}
    return {level for level in PATH if level <= furthest.get(_stretch(level), 0)}


def open_levels(passed: Collection[int]) -> list[int]:
    """In the path's order. A level is passed once it is solved, or has been failed often enough."""
    behind = {0, *_behind(passed)}
    steps = zip((0, *PATH), PATH, strict=False)
    return [
        level for before, level in steps if {before, level} & behind or (not _stretch(level) and level - 1 in behind)
    ]


def next_new_level(passed: Collection[int]) -> int | None:
    """The first that is open, and that the player has not gone past."""
    behind = _behind(passed)
    return next((level for level in open_levels(passed) if level not in behind), None)
