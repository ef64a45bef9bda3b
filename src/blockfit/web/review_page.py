"""A review in words, and as the fragment that `POST /api/review` includes."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from blockfit.game import Board, Game, Turn
from blockfit.web.pictures import Placed
from blockfit.web.rendering import render

CHART_WIDTH, CHART_HEIGHT = 600, 140


def verdict_words(review: Mapping[str, Any]) -> tuple[str, str]:
    """The answer to "was that my fault?": a headline and a sentence."""
    if review["ending"] == "complete":
        return "Every piece went down.", "The trays ran out before the room did."
    if review["ending"] == "unfinished":
        return "This game did not run out of room.", "It stopped while a piece still fitted."
    if review["avoidable"]:
        return "That ending was avoidable.", "The last tray could have gone down whole."
    return "The last tray was impossible.", "No order and no spots would have placed all of it."


def _steps(turn: Turn, moves: Sequence[Sequence[int]]) -> list[tuple[Board, Placed]]:
    board, steps = turn.board, []
    for slot, row, column in moves:
        placed = turn.tray[slot], row, column
        steps.append((board, placed))
        board = board.place(*placed).board
    return steps


def _position_query(turn: Turn) -> str:
    """As the page's `positionFrom` reads it: 1 for filled and 0 for empty, rows joined by `-`."""
    digits = str.maketrans("#./", "10-")
    board = "/".join(turn.board.rows).translate(digits)
    tray = "_".join(piece.text for piece in turn.tray).translate(digits)
    return urlencode({"rules": turn.board.rules.id, "board": board, "tray": tray})


def render_review(game: Game, review: Mapping[str, Any]) -> str:
    dangers = [note["danger"] for note in review["trays"] if note["danger"] is not None]
    # The scale ends at a round figure just above the peak, so that a careful game's chart is not flat.
    top = next(limit for limit in (0.1, 0.25, 0.5, 1) if max(dangers, default=0) <= limit)
    return render(
        "api/review.html",
        game=game,
        review=review,
        verdict=verdict_words(review),
        turns=list(game.turns()),
        dangers=dangers,
        chart={"width": CHART_WIDTH, "height": CHART_HEIGHT, "top": top},
        steps=_steps,
        position_query=_position_query,
    )
