"""Players of a user's own: how they are named, found and asked."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import dropwhile
from pathlib import Path
from typing import Any

from blockfit.engine.messages import DEFAULT_EFFORT, PLAYERS
from blockfit.engine.small_runs import SmallRun
from blockfit.errors import quoted
from blockfit.game import BlockFitError, Board, Game, Piece
from blockfit.game.modes import Seeded
from blockfit.lab.simulation.policies import PolicyPlayer

OwnPlayer = Callable[[Board, tuple[Piece | None, ...]], Any]
"""Given the board and the tray, it returns a move, several moves, or an engine's `Plan`."""
Player = str | OwnPlayer


def _mark(error: Exception, what: str, position: str = "") -> None:
    """Notes where a player's exception arose. `player_report` is for the commands, and survives a trip between
    processes, which the traceback does not."""
    shown = traceback.TracebackException.from_exception(error)
    ours = (str(Path(__file__).parent), "<frozen importlib", str(Path(importlib.__file__).parent))
    shown.stack[:] = dropwhile(lambda frame: frame.filename.startswith(ours), shown.stack)
    vars(error)["player_report"] = f"{what}:\n{''.join(shown.format())}\n{position}".rstrip()
    error.add_note(f"{what}.\n{position}".rstrip())


@dataclass(frozen=True)
class NamedPlayer:
    """A function given as `MODULE:FUNCTION`. Another process finds it again by that name."""

    module: str
    function: str
    folder: str

    @property
    def home(self) -> tuple[str, str]:
        """The folder that its module is imported from, and that module's name."""
        path = Path(self.folder, self.module)
        return (str(path.parent), path.stem) if self.module.endswith(".py") else (self.folder, self.module)

    @cached_property
    def found(self) -> OwnPlayer:
        """The function itself."""
        folder, name = self.home
        if folder not in sys.path:
            sys.path.insert(0, folder)
        importlib.invalidate_caches()
        try:
            module = importlib.import_module(name)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
                raise BlockFitError(f"there is no module {quoted(name)} in {folder}, and none is installed") from None
            _mark(error, f"{self.module} failed as it was imported")
            raise
        function: object = getattr(module, self.function, None)
        if not callable(function):
            raise BlockFitError(f"{module.__file__ or name} has no function {quoted(self.function)}")
        return function

    def __call__(self, board: Board, tray: tuple[Piece | None, ...]) -> Any:
        return self.found(board, tray)

    def __reduce__(self) -> tuple[type["NamedPlayer"], tuple[str, str, str]]:
        return NamedPlayer, (self.module, self.function, self.folder)


def check_player(player: Player) -> Player:
    """A built-in player's name as it is spelled, or a function."""
    if not isinstance(player, str):
        return player
    module, _, function = player.strip().rpartition(":")
    if module and function and (module.endswith(".py") or not module.startswith(".")):
        named = NamedPlayer(module, function, str(Path.cwd()))
        # Found now, so that a wrong name is refused before any game.
        _ = named.found
        return named
    if player.strip().lower() not in PLAYERS:
        choices = f"{', '.join(PLAYERS)}, or your own as MODULE:FUNCTION"
        raise BlockFitError(f"unknown player {quoted(player)}; choose from {choices}")
    return player.strip().lower()


def name_of(player: Player) -> str:
    """What results call the player."""
    if isinstance(player, NamedPlayer):
        return f"{player.module}:{player.function}"
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def take_turn(player: OwnPlayer, game: Game) -> None:
    """Asks the player once, and makes its move or moves. A plan may not reach into the next tray."""
    try:
        found = player.found if isinstance(player, NamedPlayer) else player
        given = found.move_in(game) if isinstance(found, PolicyPlayer) else found(game.board, game.tray)
    except Exception as error:
        _mark(error, f"{name_of(player)} failed at move {game.pieces + 1} of the game {quoted(game.seed)}", str(game))
        raise
    answer: Any = getattr(given, "moves", given)
    is_plan = isinstance(answer, Sequence) or hasattr(answer, "shape")
    moves = answer if is_plan and len(answer) and hasattr(answer[0], "__len__") else [answer]
    try:
        if len(moves) > sum(map(bool, game.tray)):
            raise BlockFitError(f"its plan has {len(moves)} moves, which is more than the tray has pieces")
        for move in moves:
            game.play(move)
    except BlockFitError as error:
        raise type(error)(f"{name_of(player)}, in the game {quoted(game.seed)}: {error}\n{game}") from None


def turns_of(player: Player, setup: Seeded) -> Callable[[Game], None]:
    """A function that makes the player's next moves in one new game of that setup, as a simulation would."""
    if not isinstance(player, str):
        return partial(take_turn, player)
    run = SmallRun(setup, player, DEFAULT_EFFORT)

    def play_tray(game: Game) -> None:
        for move in run.play(1, keeps_moves=True)[1]:
            game.play(move)

    return play_tray
