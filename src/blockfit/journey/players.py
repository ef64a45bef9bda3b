"""Asks `journey.wasm` for its moves. `scripts/wasm/journey_exports.py` says what the numbers mean."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from blockfit.game import BlockFitError, Board, Game, Move, Piece, Ruleset
from blockfit.game.goals import GOALS
from blockfit.game.modes.level import Level
from blockfit.game.overlay import Overlay, squares_in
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
    words = (word for mask in (board.bits, *board.overlay) for word in _words(squares_in(mask, board.rules.size)))
    return (*words, score, board.combo, board.combo_left, 0)


def _pieces(pieces: Iterable[Piece | None]) -> list[int]:
    return [_words(piece.squares)[0] if piece else 0 for piece in pieces]


def _move_on(board: Board, level: Level, game: Game) -> Move | None:
    if level.rules.size > STRIDE:
        raise BlockFitError(f"a level has hints on boards of up to {STRIDE}×{STRIDE}")
    settings = (_KINDS[GOALS[level.goal.kind].hint], level.goal.target, 0, 0)
    move = _ask(level.rules, settings, _state(board, game.score), _pieces([*game.tray, None, None][:TRAY_SIZE]))
    return Move(*move) if move else None


def next_move(level: Level, game: Game) -> Move | None:
    """The hint in a game of that level. None if the tray can neither meet the goal nor be placed in full."""
    return _move_on(game.board, level, game)


def follow_hints(level: Level, most_pieces: int, heeds_elements: bool = True) -> Game:
    """The game after the hints have been followed from the start, for as long as there are any.

    Unless it heeds them, the player chooses as though the elements were plain tiles."""
    game = Game.start(level)
    while game.pieces < most_pieces and not game.is_over:
        seen = game.board if heeds_elements else replace(game.board, overlay=Overlay(game.board.overlay.gems))
        if not (move := _move_on(seen, level, game)):
            break
        game.play(move)
    return game


def panel_tries(level: Level, tries: int, seed: int) -> list[list[int]]:
    """For each player of the panel, how many pieces each of its `tries` took to win. A lost try has 0."""
    settings = (_KINDS[GOALS[level.goal.kind].hint], level.goal.target, tries * len(PANEL), seed)
    pieces = _pieces(tray[slot] for tray in level.trays for slot in range(TRAY_SIZE))
    taken = _ask(level.rules, settings, _state(level.opening, 0), pieces)
    return [taken[player :: len(PANEL)] for player in range(len(PANEL))]
