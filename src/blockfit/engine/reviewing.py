"""Looks back over a game: its lessons, how dangerous each board was, and what each tray could have scored.

Results are plain data, ready for JSON.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict

from blockfit.engine.asking import ask
from blockfit.engine.messages import LESSON_IN_POINTS, LESSON_IN_ROOM, LESSON_KINDS, NOTABLE_DANGER, SAFETY
from blockfit.engine.solver import advise, most_points, plan_for_points, points_of
from blockfit.game import Game, Move, Record, Turn, replay
from blockfit.game.daily import DAILY_RULES, DAILY_TRAYS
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
    loss: NotRequired[int]
    """In a daily, about how many points the player's moves lost against the scorer's, with the board that they left."""


class Lesson(TypedDict):
    """A true statement about one tray. While a daily is live, only its kind is given."""

    kind: str
    tray: int | None
    """From one."""
    moves: list[list[int]] | None
    """Those that would have avoided it. They place the whole tray."""
    cost: float | None
    """The share of a game that it put at stake."""


class Review(TypedDict):
    """What `blockfit review --json` prints."""

    ending: str
    """`no-room`, `complete` or `unfinished`."""
    avoidable: bool
    rescue: list[list[int]] | None
    withheld: bool
    """Only the verdict and the kinds of the lessons are given, because the daily is live."""
    lessons: list[Lesson]
    """The costliest of each kind, and then the others, both by their cost."""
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
    better, (danger, least), _ = ask(SAFETY, board, [tray], moves=made)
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


def _turns_of(game: Game) -> list[Turn]:
    """The move that meets a goal may deal one more tray, which nobody had to play. The engine knows no elements."""
    turns = [turn for turn in game.turns() if turn.moves or not game.is_won]
    return [] if turns[0].board.overlay.has_elements else turns


def lessons_in(game: Game) -> tuple[list[Lesson], list[int]]:
    """The lessons in the order of `Review`, and the points that each tray lost. It withholds nothing."""
    job = LESSON_IN_ROOM if trays_for_points(game) is None else LESSON_IN_POINTS
    lessons, losses = [], []
    # Once a goal is met, nothing more had to fit.
    for number, (board, tray, moves) in enumerate(_turns_of(game)[: -1 if game.is_won else None], 1):
        to_come = game.setup.tray_count - number if game.setup.tray_count else -1
        better, (cost, loss), kind = ask(job, board, [tray], trays_to_come=to_come, moves=moves)
        losses.append(int((loss or 0) + 0.5))
        if kind is not None:
            lessons.append(Lesson(kind=LESSON_KINDS[kind], tray=number, moves=_listed(better), cost=cost))
    lessons.sort(key=lambda lesson: lesson["cost"] or 0, reverse=True)
    foremost = {lesson["kind"]: lesson for lesson in reversed(lessons)}
    return sorted(lessons, key=lambda lesson: lesson is not foremost[lesson["kind"]]), losses


def _conclude(game: Game, notes: Sequence[TrayNote], lessons: list[Lesson], withheld: bool) -> Review:
    ending = game.ending
    *_, last = game.turns()
    rescue = game.rescue() if ending == "no-room" else None
    if rescue and notes:
        rescue = advise(last.board, last.tray).moves
    # After the last tray of a finished sequence, nothing is left to be in danger from.
    risky = [note for note in (notes[:-1] if ending == "complete" else notes) if _added_danger(note) >= NOTABLE_DANGER]
    # A tray that is still being played has missed nothing yet.
    played = notes[:-1] if ending == "unfinished" else notes
    missed = [note for note in played if note.get("most_points", 0) - note.get("points", 0) >= NOTABLE_POINTS]
    return Review(
        ending=ending,
        avoidable=bool(rescue),
        rescue=_listed(rescue) if rescue and not withheld else None,
        withheld=withheld,
        lessons=[Lesson(kind=each["kind"], tray=None, moves=None, cost=None) for each in lessons]
        if withheld
        else lessons,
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
    withheld, total = game.is_secret and not spoil, trays_for_points(game)
    notes = [
        _note_turn(turn, number, total) for number, turn in enumerate(track([] if withheld else _turns_of(game)), 1)
    ]
    lessons, losses = lessons_in(game)
    for note, loss in zip(notes, losses if total == DAILY_TRAYS and game.rules == DAILY_RULES else (), strict=False):
        note["loss"] = loss
    return _conclude(game, notes, lessons, withheld)
