"""Any player of `simulate`, a turn at a time, so that a person can watch. It makes the moves that it makes there."""

from collections.abc import Callable
from functools import partial

from blockfit.engine import plan, plan_for_points
from blockfit.engine.board.dealing import mix
from blockfit.engine.encoding import encode_trays, moves_of, words_of
from blockfit.engine.kernels.simple_players import PLAYERS, choose_move
from blockfit.game import Game
from blockfit.game.modes import Seeded
from blockfit.lab.simulation.players import Player, take_turn


def _built_in_turn(name: str, setup: Seeded, game: Game) -> None:
    if name == "engine":
        moves = plan(game.board, game.tray).moves
    elif name == "scorer":
        moves = plan_for_points(game.board, game.tray, setup.aim(game.progress).trays_to_come).moves
    else:
        (grid, pieces, *_), (tray,) = encode_trays(game.rules, [game.tray])
        # The function itself, since it is compiled only for other compiled code to call.
        mixed: Callable[[int], int] = mix.py_func  # type: ignore[attr-defined]
        noise = mixed(setup.key + mixed(game.pieces) & 0xFFFFFFFF)
        packed = choose_move(grid, pieces, PLAYERS.index(name), tray, *words_of(grid, game.board.bits), noise)
        moves = moves_of(grid, [packed])
    for move in moves:
        game.play(move)


def turns_of(player: Player, setup: Seeded) -> Callable[[Game], None]:
    """A function that makes the player's next move, or several, in a game of that setup which is not over."""
    return partial(_built_in_turn, player, setup) if isinstance(player, str) else partial(take_turn, player)
