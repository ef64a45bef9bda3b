"""Looks back over a game: how dangerous each board was, and which trays cost most.

Results are plain data, ready for JSON.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypedDict

from blockfit.engine.solver import advise, danger, follow
from blockfit.game import RULESETS, Board, Game, Record, Turn, replay

COSTLIEST = 3
# Below one tray in a hundred, a difference in danger is not worth a player's attention.
NOTABLE_COST = 0.01


class TrayNote(TypedDict):
    """What a review says of one tray."""

    number: int
    pieces: list[str]
    moves: list[list[int]]
    danger: float | None
    """After the player's moves; None if they did not place the whole tray."""
    engine_moves: list[list[int]] | None
    engine_danger: float | None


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


def note_turns(turns: Iterable[Turn], first: int = 0) -> list[TrayNote]:
    """A note on each turn. `first` is the number of trays before them."""
    notes = []
    for number, (board, tray, moves) in enumerate(turns, first + 1):
        after = danger(follow(board, tray, moves)[0]) if len(moves) == len(tray) else None
        better = advise(board, tray).moves if after is not None and after >= NOTABLE_COST else None
        notes.append(
            TrayNote(
                number=number,
                pieces=[piece.text for piece in tray],
                moves=[list(move) for move in moves],
                danger=after,
                engine_moves=[list(move) for move in better] if better else None,
                engine_danger=danger(follow(board, tray, better)[0]) if better else None,
            )
        )
    return notes


def _cost(note: TrayNote) -> float:
    if note["danger"] is None or note["engine_danger"] is None:
        return 0
    return note["danger"] - note["engine_danger"]


def conclude(game: Game, notes: Sequence[TrayNote]) -> Review:
    """With no notes, the review is only the verdict."""
    ending = "complete" if game.is_complete else "no-room" if game.is_over else "unfinished"
    *_, last = game.turns()
    whole = advise(last.board, last.tray) if ending == "no-room" else None
    # After the last tray of a finished sequence, nothing is left to be in danger from.
    judged = notes[:-1] if ending == "complete" else notes
    costly = sorted((note for note in judged if _cost(note) >= NOTABLE_COST), key=_cost, reverse=True)
    return Review(
        ending=ending,
        avoidable=bool(whole and whole.complete),
        rescue=[list(move) for move in whole.moves] if whole and whole.complete and notes else None,
        withheld=not notes,
        trays=list(notes),
        costliest=[note["number"] for note in costly[:COSTLIEST]],
    )


def review(
    source: Game | Record | bytes | str | Mapping[str, object],
    spoil: bool = False,
    track: Callable[[list[Turn]], Iterable[Turn]] = iter,
) -> Review:
    """Reviews a game or a record. `track` may wrap the trays in a progress bar."""
    game = source if isinstance(source, Game) else replay(source)
    return conclude(game, [] if game.is_secret and not spoil else note_turns(track(list(game.turns()))))


def warm_up() -> None:
    """Compiles or loads all that hints and reviews need."""
    for rules in RULESETS.values():
        advise(Board(rules), rules.pieces[:3])
        danger(Board(rules))
