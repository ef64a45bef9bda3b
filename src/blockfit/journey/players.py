"""Asks `journey.wasm` for its moves. `scripts/wasm/journey_exports.py` says what the numbers mean."""

from collections.abc import Iterable, Sequence

from blockfit.game import Board, Game, Move, Piece, Ruleset
from blockfit.game.goals import GOALS
from blockfit.game.modes.level import Level
from blockfit.game.overlay import squares_in
from blockfit.game.pieces import TRAY_SIZE
from blockfit.journey.kernel.boards import GEMS, LINES, POINTS, STRIDE, WORD
from blockfit.journey.kernel.casual import PANEL
from blockfit.webassembly import Module

_KINDS = {"gems": GEMS, "points": POINTS, "lines": LINES}
_MODULE = Module("journey")


def _ask(rules: Ruleset, *question: Sequence[int]) -> list[int]:
    return _MODULE.ask(((rules.size, rules.box, rules.combo_grace, rules.empty_board), rules.line_points), *question)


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
    move = _ask(level.rules, settings, state, _pieces(game.tray))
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
    taken = _ask(level.rules, settings, _state(level.opening, 0), pieces)
    return [taken[player :: len(PANEL)] for player in range(len(PANEL))]
