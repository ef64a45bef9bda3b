"""The help. Its odds, tables and worked examples are computed by the rules, so they cannot drift."""

import json
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import NamedTuple

from blockfit.game import RULESETS, Board, Piece, Ruleset, piece_odds
from blockfit.game.game import STAGE_LINES
from blockfit.web.languages import Language
from blockfit.web.pictures import Placed
from blockfit.web.rendering import render

TOPICS = ("index", "controls", "scoring", "pieces", "tips", "puzzles", "dealing", "questions")


class Step(NamedTuple):
    board: Board
    placed: Placed
    points: int
    after: Board


def _board(rules: str, bottom_rows: str) -> Board:
    size = RULESETS[rules].size
    rows = bottom_rows.split()
    return Board.parse(rules, ["." * size] * (size - len(rows)) + rows)


def _example(board: Board, *moves: tuple[str, int, int]) -> list[Step]:
    steps = []
    for text, row, column in moves:
        piece = Piece.parse(text)
        placement = board.place(piece, row, column)
        steps.append(Step(board, (piece, row, column), placement.points, placement.board))
        board = placement.board
    return steps


def _alike(rulesets: Sequence[Ruleset], trait: Callable[[Ruleset], object]) -> list[list[Ruleset]]:
    groups: dict[object, list[Ruleset]] = {}
    for rules in rulesets:
        groups.setdefault(trait(rules), []).append(rules)
    return list(groups.values())


def _game_name(rules: Ruleset) -> str:
    """As Home and the play screen have it."""
    return "Free play" if rules.id == "block-fit" else rules.title


def render_help(language: Language, rulesets: Sequence[Ruleset]) -> dict[str, str]:
    """Each topic's page."""
    values = {
        "rulesets": RULESETS,
        "stage_lines": STAGE_LINES,
        "board": _board,
        "example": _example,
        "titles": lambda group: ", ".join(language.translated(_game_name(rules)) for rules in group),
        "odds": piece_odds,
        "same_pieces": _alike(rulesets, lambda rules: (rules.bag, rules.max_large)),
        "same_points": _alike(rulesets, lambda rules: (rules.points_for, rules.combo_grace, rules.empty_board)),
        "large_share": lambda rules: sum(odds for piece, odds in piece_odds(rules).items() if piece.is_large),
        "figures": json.loads(files("blockfit.web").joinpath("figures.json").read_bytes()),
    }
    return {topic: render(f"help/{topic}.html", language, **values) for topic in TOPICS}
