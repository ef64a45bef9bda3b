"""What each level should be like. The files in `chapters/` give each chapter's character, figures and lessons."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from blockfit.game import Ruleset, Tray, ruleset
from blockfit.game.goals import Goal
from blockfit.game.path import CHAPTER_LENGTH
from blockfit.game.pieces import parse_tray

Drawing = tuple[str, ...]
"""A board's rows, with a colour's letter for each tile. A capital has a gem. `ELEMENT_MARKS` has the rest."""

ELEMENT_MARKS = {"stones": "#", "ice": "iI", "bombs": "*", "keys": "k", "locks": "="}

_GOALS = {"g": Goal("gems"), "p": Goal("points")} | {str(lines): Goal("lines", lines) for lines in (2, 3, 4)}
# Each five levels rise from easy, 1, to hard, -1.
_WAVE = (1.0, 0.4, 0.0, -0.4, -1.0)
_MOST_SWING = 0.13
# In the order in which they are given figures. The others get ornaments.
_FIGURE_PLACES = (25, 4, 7, 10, 15, 18, 21, 12, 23)
_LESSON_WIN_RATE, _LESSON_PIECES = 1.0, 4
# Past the last chapter, the later ones come round again.
_REPEATED = 6


class Brief(NamedTuple):
    """What the maker aims for in one level."""

    number: int
    rules: Ruleset
    goal: Goal
    """A goal of points has no target yet."""
    win_rate: float
    """The share of its tries that the panel should win."""
    pieces: int
    """About how many its answer should take."""
    largest_piece: int
    """In squares."""
    gems: tuple[int, int]
    """The fewest and the most."""
    filled: tuple[float, float]
    """The least and the greatest share of the board that an ornament may fill."""
    figure: Drawing | None
    elements: tuple[str, ...] = ()
    """Those that an ornament is dressed in."""
    keeps_figure: bool = False
    """The level is nothing without it, so no ornament may take its place."""
    lesson: str | None = None
    opening: tuple[Tray, ...] = ()
    """A lesson's first trays."""


@cache
def _chapters() -> list[Mapping[str, Any]]:
    paths = sorted(Path(__file__).with_name("chapters").glob("*.toml"))
    return [tomllib.loads(path.read_text("utf-8")) for path in paths]


def _side_by_side(text: str) -> list[Drawing]:
    return list(zip(*(line.split() for line in text.splitlines()), strict=True))


def brief_for(number: int, with_lessons: bool) -> Brief:
    """The brief of the level with that number, from one. A lesson is the same whatever the seed."""
    index, place = divmod(number - 1, CHAPTER_LENGTH)
    chapters = _chapters()
    chapter = chapters[index if index < len(chapters) else (index - len(chapters)) % _REPEATED - _REPEATED]
    ease, win_rate, (fewest, most) = _WAVE[place % len(_WAVE)], chapter["win_rate"], chapter["pieces"]
    along = (place / (CHAPTER_LENGTH - 1) + (1 - ease) / 2) / 2
    figures, mixes = _side_by_side(chapter["figures"]), chapter.get("elements", [""])
    brief = Brief(
        number,
        ruleset(chapter["rules"]),
        _GOALS[chapter["goals"].replace(" ", "")[place]],
        win_rate + ease * min(_MOST_SWING, 0.7 * (1 - win_rate), 0.35 * win_rate),
        round(fewest + along * (most - fewest)),
        chapter["largest_piece"],
        tuple(chapter["gems"]),
        tuple(chapter["filled"]),
        dict(zip(sorted(_FIGURE_PLACES[: len(figures)]), figures, strict=True)).get(place + 1),
        tuple(mixes[place % len(mixes)].split()),
        keeps_figure="elements" in chapter,
    )
    lesson = chapter.get("lessons", {}).get(str(place + 1)) if with_lessons else None
    if not lesson:
        return brief
    return brief._replace(
        win_rate=_LESSON_WIN_RATE,
        pieces=_LESSON_PIECES,
        figure=_side_by_side(lesson["board"])[0],
        keeps_figure=True,
        lesson=lesson["idea"],
        opening=tuple(parse_tray(tray.split()) for tray in lesson["trays"]),
    )
