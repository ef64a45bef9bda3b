"""The shipped puzzles, as the files that the page loads. `page/features/puzzles/supply.js` reads them."""

import json
from collections.abc import Container
from functools import cache
from typing import Any

from blockfit.game import Board, Piece
from blockfit.web.compact_json import compact_json
from blockfit.web.folders import GENERATED

Shipped = dict[str, Any]
"""The fields that `blockfit puzzles --json` prints."""

PARTS_FOLDER = "puzzles/parts/"
_PART_SIZE = 100
# One in so many comes with the site, so that a player who has only seen Home has puzzles of every level offline.
_STARTER_STEP = 12

# What each lesson's puzzle must be like, in the order in which they are taught. The page has their words.
# Besides its fields and traits: its different `pieces` and colour `families`, and the `fewest_spots` that a piece has.
LESSONS: dict[str, dict[str, Container[object]]] = {
    "tight-fit": {"clears": [0], "traps": [0], "fewest_spots": [1], "families": [3]},
    "clear-first": {"clears": [1], "setup": [0], "traps": [0], "biggest_clear": [1], "fewest_spots": [0]},
    "leave-room": {"clears": [0], "traps": range(1, 4), "fewest_spots": [1]},
    "two-lines": {"clears": [1], "setup": [0], "biggest_clear": [2], "fewest_spots": [0]},
    "set-up": {"clears": [1], "setup": [1], "fewest_spots": [0]},
    "two-clears": {"clears": [2], "traps": [0]},
    "order-matters": {"clears": [1], "orders": [1]},
    "trap": {"clears": [1], "traps": range(2, 5)},
    "more-points": {"goal": ["points"], "biggest_clear": [2], "points": range(30, 50), "clears": [0]},
    "hold-back": {"goal": ["points"], "biggest_clear": [3], "setup": [1, 2], "traps": range(1, 5)},
}
_EVERY_LESSON: dict[str, Container[object]] = {"goal": ["place"], "pieces": [3]}


def _suits(puzzle: Shipped, wanted: dict[str, Container[object]]) -> bool:
    facts = puzzle | puzzle["traits"] | {"pieces": len(set(puzzle["tray"]))}
    # Most fail here, before their board has been parsed.
    if any(name in facts and facts[name] not in values for name, values in wanted.items()):
        return False
    board, tray = Board.parse(puzzle["rules"], puzzle["board"]), [Piece.parse(text) for text in puzzle["tray"]]
    facts["fewest_spots"] = min(len(list(board.spots(piece))) for piece in tray)
    facts["families"] = len({piece.family for piece in tray})
    return all(facts[name] in values for name, values in wanted.items())


def _shipped_lines() -> list[bytes]:
    """The file is a JSON list with one puzzle on each line."""
    return [line.rstrip(b",") for line in (GENERATED / "puzzles.json").read_bytes().splitlines()[1:-1]]


def shipped_puzzles() -> list[Shipped]:
    """In the order in which the command found them."""
    return list(map(json.loads, _shipped_lines()))


def _packed(line: bytes) -> list[object]:
    """Each row of the board is a number, with bit `column` set where it is filled."""
    puzzle = json.loads(line)
    rows = [int(row[::-1].translate(str.maketrans("#.", "10")), 2) for row in puzzle["board"]]
    return [rows, puzzle["tray"], puzzle["points"] if puzzle["goal"] == "points" else 0, puzzle["difficulty"]]


def _difficulty(line: bytes) -> int:
    return int(json.loads(line)["difficulty"])


@cache
def puzzle_files() -> dict[str, bytes]:
    """Contents by path. Each lesson takes the easiest puzzle that suits it, and the rest are parted by difficulty."""
    # Puzzles stay as text until they are needed. Parsed all at once, they would add 10 MB to an idle server.
    lines, lessons = sorted(_shipped_lines(), key=_difficulty), {}
    for name, wanted in LESSONS.items():
        line = next((line for line in lines if _suits(json.loads(line), _EVERY_LESSON | wanted)), None)
        if line is None:
            raise LookupError(f"no shipped puzzle suits the lesson {name}")
        lessons[name] = _packed(line)
        lines.remove(line)
    starters = list(map(_packed, lines[::_STARTER_STEP]))
    del lines[::_STARTER_STEP]
    parts = [lines[start : start + _PART_SIZE] for start in range(0, len(lines), _PART_SIZE)]
    start = {"lessons": lessons, "starters": starters, "parts": [_difficulty(part[len(part) // 2]) for part in parts]}
    files = {f"{PARTS_FOLDER}{n}.json": compact_json(list(map(_packed, part))).encode() for n, part in enumerate(parts)}
    return files | {"puzzles/start.json": compact_json(start).encode()}
