"""What playing and watching share: the screen's layout, and work that must not hold it up."""

import asyncio
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, Static

from blockfit.game import BlockFitError, Board, Piece
from blockfit.game.pieces import TRAY_SIZE
from blockfit.terminal.glyphs import piece_text

SCALE = 2
T = TypeVar("T")


async def in_background(work: Callable[[], T]) -> T:
    """On a thread that does not hold up quitting."""
    answer: Future[T] = Future()
    answer.set_running_or_notify_cancel()

    def run() -> None:
        try:
            answer.set_result(work())
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(answer)


def check_terminal(command: str) -> None:
    """Raises unless a person can see the screen and press keys."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BlockFitError(f"`blockfit {command}` needs a terminal; over SSH, use `ssh -t`")


class TableApp(App[T]):
    """A board, and beside it a score, a tray and a message."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = """
    #table { align: center middle; }
    #board { width: auto; height: auto; border: round $foreground 50%; }
    #side { width: 36; height: 18; margin-left: 1; }
    #score { height: 4; padding: 0 1; text-style: bold; }
    #tray { height: 7; }
    .slot { width: 12; height: 7; border: round $foreground 50%; content-align: center middle; }
    .slot.picked { border: double $foreground; }
    #message { padding: 1 1 0 1; }
    """

    def compose(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield Static(id="board")
            with Vertical(id="side"):
                yield Static(id="score", markup=False)
                yield Horizontal(*(Static(id=f"slot{n}", classes="slot") for n in range(TRAY_SIZE)), id="tray")
                yield Static(id="message", markup=False)
        yield Footer()

    def draw_tray(self, board: Board, tray: Sequence[Piece | None], picked: int | None) -> None:
        for slot, piece in enumerate((*tray, None, None, None)[:TRAY_SIZE]):
            view = self.query_one(f"#slot{slot}", Static)
            stuck = bool(piece and not board.has_room(piece))
            view.update(piece_text(piece, stuck) if piece else "")
            view.border_title = f"{slot + 1} no room" if stuck else str(slot + 1)
            view.set_class(slot == picked, "picked")

    def on_resize(self, event: events.Resize) -> None:
        if event.size.width < 80 or event.size.height < 24:
            self.notify("Block Fit needs a window of 80×24 or more.", severity="warning")
