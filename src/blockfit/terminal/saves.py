"""A terminal game's files: its record, its best, and the records of games that have ended."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from blockfit.engine import hint
from blockfit.engine.solver import hint_reason
from blockfit.files import data_folder, write_atomically
from blockfit.game import Game, MalformedError, Move, replay
from blockfit.game.dealing import can_empty
from blockfit.game.modes import Mode, setup_named

BEST_FORMAT = 1
T = TypeVar("T")
Hint = tuple[Move, str]
"""A move, and its reason in words."""
_REASON_WORDS = {
    "makes-room": "It makes room for another piece.",
    "several": "It clears several lines at once.",
    "combo": "It keeps the combo.",
    "clear": "It clears a line.",
    "sets-up": "It sets up a clear of two or more.",
    "big-square": "It keeps room for the 3×3.",
    "no-hole": "It leaves no more holes.",
    "rest-fits": "The rest then fits.",
}


def _read_best(data: bytes) -> int:
    fields = json.loads(data)
    if not isinstance(fields, dict) or fields.get("format") != BEST_FORMAT or type(fields.get("score")) is not int:
        raise MalformedError("it is not a best score of this release")
    return int(fields["score"])


class SavedGame:
    """`name` is a setup, or what `setup_named` takes. Trouble with files never stops play; it is left in `warning`."""

    hint_cost = "After a hint, this game cannot raise your best."

    def __init__(self, name: str | Path | Mode) -> None:
        self._folder = data_folder() / "terminal"
        self._open(name if isinstance(name, Mode) else setup_named(name))

    def _open(self, setup: Mode) -> None:
        self._setup = setup
        self._path = self._folder / f"{setup.save_name}.json"
        self._best_path = self._folder / f"{setup.save_name}.best.json"
        self._stored: bytes | None = None
        self.warning = ""
        self.best = 0
        self.game = Game.start(setup)
        if not self.refresh():
            self.save()

    def _read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        try:
            try:
                return parse(path.read_bytes()) if path.exists() else None
            except (ValueError, RecursionError) as error:
                aside = path.rename(path.with_name(f"{path.name}.{time.time_ns()}.aside"))
                self.warning = f"A save was set aside as {aside.name}: {error}"
        except OSError as error:
            self.warning = f"Cannot read {path.name}: {error.strerror}"
        return None

    def _write(self, path: Path, text: str) -> bool:
        try:
            write_atomically(path, text)
        except OSError as error:
            self.warning = f"Cannot save: {error.strerror}"
            return False
        return True

    def refresh(self) -> bool:
        """Takes up what another terminal has saved. Returns whether the game changed."""
        self.best = max(self.best, self._read(self._best_path, _read_best) or 0)
        found = self._read(self._path, lambda data: None if data == self._stored else (data, replay(data)))
        if found:
            self._stored, self.game = found
        return bool(found)

    def save(self) -> None:
        game, text = self.game, self.game.record().to_json()
        if self._write(self._path, text):
            self._stored = text.encode()
        self._keep_result()
        if game.is_over:
            self._write(self.ended_path, text)

    def _keep_result(self) -> None:
        if self.game.score > self.best and not self.game.assisted:
            self.best = self.game.score
            self._write(self._best_path, json.dumps({"format": BEST_FORMAT, "score": self.best}))

    @property
    def ended_path(self) -> Path:
        """Named by what was played, so that saving an ended game twice makes one file."""
        return self._folder / "records" / f"{self.game.setup.game_name}-{self.game.score}.json"

    def restart(self) -> None:
        """Starts anew. If what comes next has a save of its own, as tomorrow's daily has, that is opened."""
        following = self._setup.again()
        if following.save_name == self._setup.save_name:
            self.game = Game.start(following)
            self.save()
        else:
            self._open(following)

    def advance(self) -> bool:
        """Moves on from a game that has ended to the one that follows it. Returns whether there is one."""
        return False

    def scoreboard(self) -> list[str]:
        """The four lines beside the board."""
        game, board = self.game, self.game.board
        moves = "1 move" if board.combo_left == 1 else f"{board.combo_left} moves"
        combo = f"Combo {board.combo}: {moves} to keep it" if board.combo else ""
        score = f"Score {game.score:,}{' (assisted)' if game.assisted else ''}"
        is_sweep = game.rules.generous and game.setup.seed and can_empty(board, game.tray)
        aim = "These can empty the board" if is_sweep else game.setup.standing(game.progress) or combo
        return [game.setup.heading(game.progress), score, f"Best {self.best:,}", aim]

    def legend(self) -> str:
        """What the board's special glyphs mean, if it has any."""
        return ""

    def ending(self) -> str:
        """What is said once the game is over."""
        game = self.game
        ending = "No room left." if game.ending == "no-room" else f"{game.mode.title()} complete."
        ending = "You have met the goal." if game.is_won else ending
        seed = f" Seed {game.seed}." if game.seed else ""
        rescue = " All three pieces could have fitted." if game.rescue() else ""
        return f"{ending}{rescue}{seed} Press N to play again."

    def hint(self, game: Game) -> Hint | None:
        """The next move in a copy of its game, or None if the tray cannot all be placed. It may take long."""
        plan = hint(game)
        return (plan.moves[0], _REASON_WORDS.get(hint_reason(game, plan) or "", "")) if plan.complete else None
