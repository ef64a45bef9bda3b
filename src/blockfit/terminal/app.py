"""The terminal game, on Textual."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from blockfit.game import BlockFitError, Game, Move, Piece
from blockfit.game.modes import Mode
from blockfit.terminal.glyphs import board_text
from blockfit.terminal.saves import Hint, SavedGame
from blockfit.terminal.table import SCALE, TableApp, check_terminal, in_background

GUIDANCE = "Pick with 1, 2, 3 or the mouse. Aim with the arrows or W, A, S, D. Place with Enter or a click."


async def _plan_hint(saved: SavedGame) -> Hint | None:
    snapshot = copy.copy(saved.game)
    snapshot.moves = list(snapshot.moves)
    return await in_background(lambda: saved.hint(snapshot))


def _families(game: Game) -> dict[int, str]:
    """The colour family of the last tile put on each square."""
    return game.setup.families | {
        (top + row) * game.rules.size + left + column: tray[slot].family
        for _, tray, moves in game.turns()
        for slot, top, left in moves
        for row, column in tray[slot].squares
    }


class BlockFitApp(TableApp[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(slot + 1), f"pick({slot})", show=False) for slot in range(3)),
        Binding("up,w,W", "aim(-1, 0)", show=False),
        Binding("down,s,S", "aim(1, 0)", show=False),
        Binding("left,a,A", "aim(0, -1)", show=False),
        Binding("right,d,D", "aim(0, 1)", show=False),
        Binding("enter,space", "place", "Place"),
        Binding("escape", "escape", show=False),
        Binding("p,P", "pause", "Pause"),
        Binding("h,H", "hint", "Hint"),
        Binding("n,N", "new", "New game"),
        Binding("y,Y", "confirm", show=False),
        Binding("exclamation_mark", "confirm_always", show=False),
        Binding("q,Q,ctrl+c", "quit", "Quit"),
    ]

    def __init__(self, name: str | Path | Mode | SavedGame) -> None:
        super().__init__()
        self.saved = name if isinstance(name, SavedGame) else SavedGame(name)
        self.picked: int | None = None
        self.corner = (0, 0)
        self.paused = False
        self.question: Callable[[], None] | None = None
        """What Y does, while a question is on show."""
        self._asks_before_hint = True
        self._pressed_picked: Widget | None = None
        self._families = _families(self.game)

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def piece(self) -> Piece | None:
        return None if self.picked is None or self.paused else self.game.tray[self.picked]

    def on_mount(self) -> None:
        self.draw(GUIDANCE)

    def draw(self, message: str = "", question: Callable[[], None] | None = None) -> None:
        game, piece = self.game, self.piece
        self.question = question
        placed = (piece, *self.corner) if piece else None
        self.query_one("#board", Static).update(board_text(game.board, placed, self._families, SCALE))
        self.query_one("#score", Static).update("\n".join(self.saved.scoreboard()))
        self.draw_tray(game.board, game.tray, self.picked)
        if game.is_over:
            message = self.saved.ending()
        elif self.paused and not question:
            message = "Paused. P or Esc resumes."
        self.query_one("#message", Static).update(f"{message}\n{self.saved.warning or self.saved.legend()}")

    def _changed(self, message: str = "") -> None:
        self.picked, self.paused, self._families = None, False, _families(self.game)
        self.draw(message)

    def action_pick(self, slot: int) -> None:
        piece = self.game.tray[slot]
        if not piece or self.paused or self.game.is_over:
            return
        centre = (self.game.rules.size - 1) / 2
        row, column = centre - piece.middle[0], centre - piece.middle[1]
        spots = list(self.game.board.spots(piece))
        if slot != self.picked:
            nearest = min(spots or [(int(row), int(column))], key=lambda s: (s[0] - row) ** 2 + (s[1] - column) ** 2)
            self.picked, self.corner = slot, nearest
        self.draw("" if spots else "That piece has no room on the board.")

    def action_aim(self, rows: int, columns: int) -> None:
        if piece := self.piece:
            size, (row, column) = self.game.rules.size, self.corner
            self.corner = (
                max(0, min(size - piece.height, row + rows)),
                max(0, min(size - piece.width, column + columns)),
            )
            self.draw()

    def action_place(self) -> None:
        if self.question and self.question != self._start_anew:
            self.question()
            return
        if self.saved.advance():
            self._changed()
        if self.piece is None or self.picked is None:
            return
        if not self.game.board.fits(self.piece, *self.corner):
            self.draw("It does not fit there.")
        elif self.saved.refresh():
            self._changed("This game has moved on in another terminal.")
        else:
            placement = self.game.play((self.picked, *self.corner))
            self.saved.save()
            self._changed(f"+{placement.points}" + (f", {placement.lines} cleared" if placement.lines else ""))

    def action_escape(self) -> None:
        if self.question:
            self.draw()
        elif self.piece and self.game.rules.tap == "once":
            self._changed()
        else:
            self.action_pause()

    def action_pause(self) -> None:
        self.paused = not self.paused and not self.game.is_over
        self.draw()

    def action_new(self) -> None:
        if self.saved.refresh():
            self._changed()
        if self.game.moves and not self.game.is_over:
            self.draw("Give up this game? Y starts a new one; Esc keeps it. Your best stays.", self._start_anew)
        else:
            self._start_anew()

    def action_confirm(self) -> None:
        if self.question:
            self.question()

    def action_confirm_always(self) -> None:
        if self.question and self.question != self._start_anew:
            self._asks_before_hint = False
            self.question()

    def _start_anew(self) -> None:
        self.saved.restart()
        self._changed(GUIDANCE)

    @work(exclusive=True)
    async def action_hint(self) -> None:
        game, made = self.game, self.game.pieces
        if self.paused or game.is_over:
            return
        if game.is_secret:
            self.draw("There are no hints on a live daily.")
            return
        self.draw("Thinking…")
        try:
            found = await _plan_hint(self.saved)
        except BlockFitError as error:
            self.draw(str(error))
            return
        if self.saved.refresh():
            self._changed()
        if self.game is not game or game.pieces != made:
            return
        if not found:
            self.draw("This tray cannot all be placed.")
        elif game.assisted or not self._asks_before_hint:
            self._show_hint(*found)
        else:
            question = f"{self.saved.hint_cost} Enter shows it; ! also stops asking; Esc does not."
            self.draw(question, lambda: self._show_hint(*found))

    def _show_hint(self, move: Move, reason: str) -> None:
        if self.saved.refresh():
            self._changed("This game has moved on in another terminal.")
            return
        self.game.assisted = True
        self.saved.save()
        self.picked, self.corner = move.slot, (move.row, move.column)
        self.draw(f"Try this. {reason}")

    def _aim_at(self, event: events.MouseEvent) -> bool:
        area, piece = self.query_one("#board").content_region, self.piece
        if piece is None or not area.contains(event.screen_x, event.screen_y):
            return False
        row, column = (event.screen_y - area.y) // SCALE, (event.screen_x - area.x) // (2 * SCALE)
        self.corner = row - piece.middle[0], column - piece.middle[1]
        return True

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before = self.corner
        if self._aim_at(event) and self.corner != before:
            self.draw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        for slot, view in enumerate(self.query(".slot")):
            if event.button == 1 and view.region.contains(event.screen_x, event.screen_y):
                self._pressed_picked = view if slot == self.picked else None
                self.action_pick(slot)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        # On release, so that a click and the end of a drag both place.
        if event.button == 1 and self._aim_at(event):
            self.action_place()
        elif (
            self.piece and self._pressed_picked and self._pressed_picked.region.contains(event.screen_x, event.screen_y)
        ):
            self._changed()
        self._pressed_picked = None


def play_in_terminal(name: str | Path | SavedGame) -> None:
    app = BlockFitApp(name)
    check_terminal("play")
    app.run()
    if app.game.is_over and app.saved.ended_path.exists():
        print(f"The game's record is {app.saved.ended_path}")
