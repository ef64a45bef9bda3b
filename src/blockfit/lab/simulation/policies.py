"""A policy that was trained on an environment, as a player."""

from collections.abc import Callable
from typing import Any

import numpy as np

from blockfit.game import Board, Game, Move, Piece
from blockfit.game.pieces import MAX_SIDE, TRAY_SIZE

Policy = Callable[[dict[str, Any], Any], Any]
"""Given an observation and the mask of legal actions, it returns an action."""


class PolicyPlayer:
    """Shows its policy what the environment of the game's rules would."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, board: Board, tray: tuple[Piece | None, ...], pieces_left: int | None = None) -> Move:
        size = board.rules.size
        pieces, mask = np.zeros((TRAY_SIZE, MAX_SIDE, MAX_SIDE), np.int8), np.zeros((TRAY_SIZE, size, size), bool)
        for slot, piece in enumerate(tray):
            for row, column in piece.squares if piece else ():
                pieces[slot, row, column] = 1
            for row, column in board.spots(piece) if piece else ():
                mask[slot, row, column] = True
        observation = {
            "board": np.array([[mark == "#" for mark in row] for row in board.rows], np.int8),
            "pieces": pieces,
        }
        if board.rules.combo_grace:
            observation["combo"] = np.array([board.combo, board.combo_left], np.int32)
        if pieces_left is not None:
            observation["pieces_left"] = np.array([pieces_left], np.int8)
        slot, square = divmod(int(self._policy(observation, mask.ravel())), size**2)
        return Move(slot, *divmod(square, size))

    def move_in(self, game: Game) -> Move:
        """As a call does, and in a daily with the pieces that are left."""
        trays = game.setup.tray_count
        return self(game.board, game.tray, trays and TRAY_SIZE * trays - game.pieces)


def player_from(policy: Policy) -> PolicyPlayer:
    """A player for `simulate` and `watch`, from `policy(observation, mask)`, which returns an action."""
    return PolicyPlayer(policy)
