"""Looks back over a game: how dangerous each board was, what each tray could have scored, and which cost most.

Results are plain data, ready for JSON.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict

from blockfit.engine.asking import ask
from blockfit.engine.messages import NOTABLE_DANGER, SAFETY
from blockfit.engine.solver import advise, most_points, plan_for_points, points_of
from blockfit.game import Game, Move, Record, Turn, replay
from blockfit.weights.terms import trays_for_points

SHOWN = 3
NOTABLE_POINTS = 10


class TrayNote(TypedDict):
    """What a review says of one tray. The points are there if the game is one that is played for them."""

    number: int
    pieces: list[str]
    moves: list[list[int]]
    danger: float | None
    """After the player's moves; None if they did not place the whole tray."""
    engine_moves: list[list[int]] | None
    engine_danger: float | None
    points: NotRequired[int]
    most_points: NotRequired[int]
    """Exactly the most that the tray could have scored, while placing as many of its pieces as possible."""
    most_moves: NotRequired[list[list[int]]]
    scorer_points: NotRequired[int]
    """What the computer would have taken, which is less than the most when holding back promises more."""
    scorer_moves: NotRequired[list[list[int]]]


class Review(TypedDict):
    """What `blockfit review --json` prints."""

    ending: str
    """`no-room`, `complete` or `unfinished`."""
    avoidable: bool
    rescue: list[list[int]] | None
    withheld: bool
    """Only the verdict is given, because the daily is live."""
    trays: list[TrayNote]
    costliest: list[int]
    """The numbers of the trays that added most danger."""
    chances: list[int]
    """The numbers of the trays whose missed points are most worth seeing."""


def _listed(moves: Iterable[Move]) -> list[list[int]]:
    return [list(move) for move in moves]


def _note_turn(turn: Turn, number: int, total: int | None) -> TrayNote:
    """`number` counts from one, and `total` is from `trays_for_points`."""
    board, tray, made = turn
    better, danger, least = ask(SAFETY, board, [tray], moves=made)
    note = TrayNote(
        number=number,
        pieces=[piece.text for piece in tray],
        moves=_listed(made),
        danger=danger,
        engine_moves=_listed(better) or None,
        engine_danger=least,
    )
    if total is not None:
        most, scorer = most_points(board, tray), plan_for_points(board, tray, total - number)
        note["points"] = points_of(board, tray, made)
        note["most_points"], note["most_moves"] = most.points, _listed(most.moves)
        note["scorer_points"], note["scorer_moves"] = scorer.points, _listed(scorer.moves)
    return note


def _added_danger(note: TrayNote) -> float:
    if note["danger"] is None or note["engine_danger"] is None:
        return 0
    return note["danger"] - note["engine_danger"]


def _missed_points(note: TrayNote) -> int:
    """Points that the computer would have taken too count double."""
    return note["most_points"] - note["points"] + max(0, note["scorer_points"] - note["points"])


def _conclude(game: Game, notes: Sequence[TrayNote]) -> Review:
    """With no notes, the review is only the verdict."""
    ending = game.ending
    *_, last = game.turns()
    whole = advise(last.board, last.tray) if ending == "no-room" else None
    # After the last tray of a finished sequence, nothing is left to be in danger from.
    risky = [note for note in (notes[:-1] if ending == "complete" else notes) if _added_danger(note) >= NOTABLE_DANGER]
    # A tray that is still being played has missed nothing yet.
    played = notes[:-1] if ending == "unfinished" else notes
    missed = [note for note in played if note.get("most_points", 0) - note.get("points", 0) >= NOTABLE_POINTS]
    return Review(
        ending=ending,
        avoidable=bool(whole and whole.complete),
        rescue=_listed(whole.moves) if whole and whole.complete and notes else None,
        withheld=not notes,
        trays=list(notes),
        costliest=[note["number"] for note in sorted(risky, key=_added_danger, reverse=True)[:SHOWN]],
        chances=[note["number"] for note in sorted(missed, key=_missed_points, reverse=True)[:SHOWN]],
    )


def review(
    source: Game | Record | bytes | str | Mapping[str, object],
    spoil: bool = False,
    track: Callable[[list[Turn]], Iterable[Turn]] = iter,
) -> Review:
    """Reviews a game or a record. `track` may wrap the trays in a progress bar."""
    game = source if isinstance(source, Game) else replay(source)
    turns, total = [] if game.is_secret and not spoil else list(game.turns()), trays_for_points(game)
    # The move that meets a goal may deal one more tray, which nobody had to play.
    turns = [turn for turn in turns if turn.moves or not game.is_won]
    return _conclude(game, [_note_turn(turn, number, total) for number, turn in enumerate(track(turns), 1)])
