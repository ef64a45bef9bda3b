"""Asks `journey.wasm` for its moves. `scripts/wasm/journey_exports.py` says what the numbers mean."""

import threading
from collections.abc import Iterable, Sequence

from blockfit.game import Board, Game, Move, Piece, Ruleset
from blockfit.game.goals import GOALS
from blockfit.game.modes.level import Level
from blockfit.game.overlay import squares_in
from blockfit.game.pieces import TRAY_SIZE
from blockfit.journey.kernel.boards import GEMS, LINES, POINTS, STRIDE, WORD
from blockfit.journey.kernel.casual import PANEL
from blockfit.webassembly import Instance

_KINDS = {"gems": GEMS, "points": POINTS, "lines": LINES}


def _message(*lists: Sequence[int]) -> list[int]:
    return [number for numbers in lists for number in (len(numbers), *numbers)]


class _Module(threading.local):
    """Each thread has an instance, which holds the tables of the last rules that it was asked about."""

    instance: Instance | None = None
    rules: Ruleset | None = None

    def ask(self, rules: Ruleset, *question: Sequence[int]) -> list[int]:
        self.instance = instance = self.instance or Instance("journey")
        if rules != self.rules:
            numbers = (rules.size, rules.box, rules.combo_grace, rules.empty_board)
            instance.call("prepare", _message(numbers, rules.line_points))
            self.rules = rules
        instance.call("answer", _message(*question))
        return [int(number) for number in instance.reply(3 + int(instance.reply(3)[2]))[3:]]


_MODULE = _Module()


def _words(squares: Iterable[tuple[int, int]]) -> tuple[int, int]:
    hi, lo = divmod(sum(1 << row * STRIDE + column for row, column in squares), 1 << WORD)
    return lo, hi


def _state(board: Board, score: int) -> tuple[int, ...]:
    tiles = squares_in(board.bits, board.rules.size)
    return (*_words(tiles), *_words(board.gems), score, board.combo, board.combo_left)


def _pieces(pieces: Iterable[Piece | None]) -> list[int]:
    return [_words(piece.squares)[0] if piece else 0 for piece in pieces]


def next_move(level: Level, game: Game) -> Move | None:
    """The hint in a game of that level. None if the tray can neither meet the goal nor be placed in full."""
    settings = (_KINDS[GOALS[level.goal.kind].hint], level.goal.target, 0, 0)
    state = _state(game.board, game.score)
    move = _MODULE.ask(level.rules, settings, state, _pieces(game.tray))
    return Move(*move) if move else None


def follow_hints(level: Level, most_pieces: int) -> Game:
    """The game after the hints have been followed from the start, for as long as there are any."""
    game = Game.start(level)
    while game.pieces < most_pieces and not game.is_over and (move := next_move(level, game)):
        game.play(move)
    return game


def panel_tries(level: Level, tries: int, seed: int) -> list[list[int]]:
    """For each player of the panel, how many pieces each of its `tries` took to win. A lost try has 0."""
    settings = (_KINDS[GOALS[level.goal.kind].hint], level.goal.target, tries * len(PANEL), seed)
    pieces = _pieces(tray[slot] for tray in level.trays for slot in range(TRAY_SIZE))
    taken = _MODULE.ask(level.rules, settings, _state(level.opening, 0), pieces)
    return [taken[player :: len(PANEL)] for player in range(len(PANEL))]
