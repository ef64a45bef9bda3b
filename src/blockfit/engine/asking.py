"""Puts a question to the engine's WebAssembly module, as the page does. It needs no Numba, and compiles nothing."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from blockfit.engine.messages import NO_LABEL, NOT_MEASURED
from blockfit.game import BlockFitError, Board, Move, Piece, Ruleset
from blockfit.game.pieces import TRAY_SIZE
from blockfit.webassembly import MESSAGE_SIZE, Instance, message_of
from blockfit.weights.reading import outlook_weights, promise_weights, tuned_lists
from blockfit.weights.terms import check_engine_takes, shape_numbers

# A module's memory never shrinks, so one that a long search has swollen past this is let go.
_MOST_BYTES_KEPT = 64 << 20
_idle = threading.local()


class Answer(NamedTuple):
    """`messages` says what each job's figures and label mean. Those that it does not give are None."""

    moves: list[Move]
    figures: tuple[float | None, float | None]
    label: int | None


@lru_cache(maxsize=16)
def ruleset_lists(rules: Ruleset, pieces: tuple[Piece, ...]) -> list[Sequence[float]]:
    """What `prepare` takes. `pieces` are the ruleset's own, and then any drawn ones."""
    check_engine_takes(rules)
    tuned = tuned_lists(rules)
    lists: list[Sequence[float]] = [
        [rules.size, rules.box, rules.max_large, rules.tries, rules.combo_grace, rules.empty_board, rules.generous],
        [rules.points_for(lines) for lines in range(len(rules.regions) + 1)],
        [piece.picture for piece in pieces],
        list(rules.weights.values()),
        shape_numbers(rules),
        promise_weights(),
        list(outlook_weights().values()),
        *tuned.get("network", [[]] * 4),
        *tuned.get("scorer", [[]] * 4),
    ]
    if len(message_of(lists)) > MESSAGE_SIZE:
        raise BlockFitError(f"{rules.id} has too many shapes for its tuned weights to fit in the engine")
    return lists


def moves_from(numbers: Sequence[int]) -> list[Move]:
    """A reply gives each move as its slot, row and column."""
    return [Move(*numbers[start : start + 3]) for start in range(0, len(numbers), 3)]


def _prepared(rules: Ruleset, message: list[Sequence[float]]) -> Instance:
    """Takes this thread's module, or makes one."""
    engine, prepared_with = vars(_idle).pop("engine", None) or (Instance("engine"), None)
    if message is not prepared_with:
        try:
            engine.call("prepare", message_of(message))
        except RuntimeError:
            raise BlockFitError(f"the weights found are not for {rules.id}; `blockfit tune` makes them") from None
    return engine


def ask(
    job: int,
    board: Board,
    trays: Sequence[Sequence[Piece | None]],
    effort: int = 0,
    trays_to_come: int = -1,
    moves: Sequence[Move] = (),
) -> Answer:
    """The arguments are those of a question in `messages`."""
    rules = board.rules
    drawn = dict.fromkeys(piece for piece in chain(*trays) if piece and piece not in rules.weights)
    pieces = (*rules.pieces, *drawn)
    slots = ((*tray, None, None, None)[:TRAY_SIZE] for tray in trays)
    question = message_of(
        [
            [job, effort, trays_to_come, 0],
            board.row_bits,
            [board.combo, board.combo_left],
            [pieces.index(piece) if piece else -1 for piece in chain(*slots)],
            list(chain(*moves)),
        ]
    )
    if len(question) > MESSAGE_SIZE // TRAY_SIZE:
        raise BlockFitError(f"{len(trays):,} trays are too many for one search")
    message = ruleset_lists(rules, pieces)
    engine = _prepared(rules, message)
    try:
        engine.call("answer", question)
    except MemoryError:
        raise BlockFitError("the search ran out of memory; lower its effort") from None
    first, second, count = engine.reply(3)
    label, *numbers = [int(number) for number in engine.reply(3 + int(count))[3:]]
    if engine.size <= _MOST_BYTES_KEPT:
        _idle.engine = engine, message
    figures = (None if first == NOT_MEASURED else first, None if second == NOT_MEASURED else second)
    return Answer(moves_from(numbers), figures, None if label == NO_LABEL else label)
