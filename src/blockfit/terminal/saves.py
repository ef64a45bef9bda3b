"""A terminal game's files: its record, its best, and the records of games that have ended."""

import hashlib
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from blockfit.files import data_folder, write_atomically
from blockfit.game import Game, MalformedError, Ruleset, parse_date, replay
from blockfit.game.daily import rules_or_daily

BEST_FORMAT = 1
T = TypeVar("T")


def _read_best(data: bytes) -> int:
    fields = json.loads(data)
    if not isinstance(fields, dict) or fields.get("format") != BEST_FORMAT or type(fields.get("score")) is not int:
        raise MalformedError("it is not a best score of this release")
    return int(fields["score"])


def _stem_for(rules: Ruleset) -> str:
    """Rules that are edited get a new save and a new best, since their scores no longer compare."""
    if rules.is_built_in:
        return rules.id
    play = {name: value for name, value in rules.to_dict().items() if name not in ("title", "page")}
    return f"{rules.id}-{hashlib.sha256(json.dumps(play).encode()).hexdigest()[:8]}"


class SavedGame:
    """`name` is a ruleset's id, its file or `daily`. Trouble with files never stops play; it is left in `warning`."""

    def __init__(self, name: str | Path) -> None:
        self._rules, is_daily = rules_or_daily(name)
        self._date = parse_date("today") if is_daily else None
        self._stem = f"daily-{self._date}" if is_daily else _stem_for(self._rules)
        self._folder = data_folder() / "terminal"
        self._path = self._folder / f"{self._stem}.json"
        self._best_path = self._folder / f"{self._stem}.best.json"
        self._stored: bytes | None = None
        self.warning = ""
        self.best = 0
        self.game = self._fresh()
        if not self.refresh():
            self.save()

    def _fresh(self) -> Game:
        return Game.daily(self._date) if self._date else Game(self._rules)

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
        if game.score > self.best and not game.assisted:
            self.best = game.score
            self._write(self._best_path, json.dumps({"format": BEST_FORMAT, "score": game.score}))
        if game.is_over:
            self._write(self.ended_path, text)

    @property
    def ended_path(self) -> Path:
        """Named by what was played, so that saving an ended game twice makes one file."""
        seed = "" if self._date else "".join(filter(str.isalnum, str(self.game.seed))) + "-"
        return self._folder / "records" / f"{self._stem}-{seed}{self.game.score}.json"

    def restart(self) -> None:
        self.game = self._fresh()
        self.save()
