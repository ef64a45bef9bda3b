"""Shows a game move by move, from a record or as a computer plays it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import Static

from blockfit.formats.text import printable
from blockfit.game import Board, Game, Move, Piece, replay
from blockfit.terminal.glyphs import board_text
from blockfit.terminal.table import SCALE, TableApp, check_terminal, in_background

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)
"""In moves a second."""
_USUAL_SPEED = 2


class Frame(NamedTuple):
    """A position, and the move that is about to be made in it. The last frame has none."""

    board: Board
    tray: tuple[Piece | None, ...]
    families: Mapping[int, str]
    lines: tuple[str, ...]
    move: Move | None


def frames_of(game: Game, moves: Iterator[Move]) -> Iterator[Frame]:
    """Plays the moves in the game, taking each only when its frame is wanted."""
    families = game.setup.families
    while True:
        move = next(moves, None)
        ending = {"no-room": "No room left.", "complete": "Complete.", "unfinished": "The record ends here."}
        place = f"Move {game.pieces + 1:,}" if move else ending[game.ending]
        combo = f", combo {game.board.combo}" if game.board.combo else ""
        lines = game.setup.heading(game.progress), f"Score {game.score:,}{combo}", place
        yield Frame(game.board, game.tray, families, lines, move)
        if move is None or (piece := game.tray[move.slot]) is None:
            return
        squares = ((move.row + row) * game.rules.size + move.column + column for row, column in piece.squares)
        families = families | dict.fromkeys(squares, piece.family)
        game.play(move)


def frames_in(game: Game) -> Iterator[Frame]:
    """Of a game that has been played, with the trays that it had."""
    return frames_of(replay(replace(game.record(), moves=())), iter(game.moves))


def moves_by(take_turn: Callable[[Game], None], game: Game) -> Iterator[Move]:
    """Has a player play the game to its end."""
    while not game.is_over:
        made = game.pieces
        take_turn(game)
        yield from game.moves[made:]


class WatchApp(TableApp[Exception]):
    """It returns the player's error, if there is one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,p,P", "pause", "Pause"),
        Binding("left,a,A", "step(-1)", "Back"),
        Binding("right,d,D", "step(1)", "Step"),
        Binding("plus,equals_sign,up", "speed(1)", "Faster"),
        Binding("minus,down", "speed(-1)", "Slower"),
        Binding("r,R,home", "restart", "Restart"),
        Binding("q,Q,escape,ctrl+c", "quit", "Quit"),
    ]

    def __init__(self, about: str, frames: Iterator[Frame]) -> None:
        super().__init__()
        self._about, self._coming = printable(about), frames
        self.frames: list[Frame] = []
        self.wanted = 0
        """The frame to show, which may not have been played yet."""
        self.paused = False
        self._speed = SPEEDS.index(_USUAL_SPEED)
        self._timer: Timer | None = None
        self._is_fetching = False

    @property
    def _is_at_end(self) -> bool:
        return bool(self.frames) and self.wanted == len(self.frames) - 1 and self.frames[-1].move is None

    def on_mount(self) -> None:
        self._show()

    async def _fetch(self) -> None:
        try:
            self.frames.append(await in_background(lambda: next(self._coming)))
        except Exception as error:
            return self.exit(error)
        self._is_fetching = False
        return self._show()

    def _show(self) -> None:
        """Draws the wanted frame, or sends for it, and sets the time for the next."""
        if self._timer:
            self._timer.stop()
        if self.wanted == len(self.frames):
            if not self._is_fetching:
                self._is_fetching = True
                self.run_worker(self._fetch())
            self._timer = self.set_timer(0.3, lambda: self._say("Thinking…"))
            return
        self._draw(self.frames[self.wanted])
        speed = SPEEDS[self._speed]
        pace = f"{speed} {'move' if speed == 1 else 'moves'} a second"
        self._say("R watches it again." if self._is_at_end else f"Paused, at {pace}." if self.paused else f"{pace}.")
        if not (self.paused or self._is_at_end):
            self._timer = self.set_timer(1 / speed, lambda: self._move(1))

    def _say(self, words: str) -> None:
        self.query_one("#message", Static).update(f"{self._about}\n{words}")

    def _draw(self, frame: Frame) -> None:
        board, tray, families, lines, move = frame
        piece = tray[move.slot] if move else None
        placed = (piece, move.row, move.column) if piece and move else None
        self.query_one("#board", Static).update(board_text(board, placed, families, SCALE))
        self.query_one("#score", Static).update(printable("\n".join(lines)))
        self.draw_tray(board, tray, move.slot if move else None)

    def _move(self, by: int) -> None:
        if by < 0 or not self._is_at_end:
            self.wanted = max(0, min(self.wanted + by, len(self.frames)))
        self._show()

    def action_step(self, by: int) -> None:
        self.paused = True
        self._move(by)

    def action_pause(self) -> None:
        self.paused = not self.paused
        self._show()

    def action_speed(self, by: int) -> None:
        self._speed = max(0, min(self._speed + by, len(SPEEDS) - 1))
        self._show()

    def action_restart(self) -> None:
        self.wanted, self.paused = 0, False
        self._show()


def watch_in_terminal(command: str, about: str, frames: Iterator[Frame]) -> None:
    """Shows the frames until the user quits, or the player that makes them raises."""
    check_terminal(command)
    if error := WatchApp(about, frames).run():
        raise error
