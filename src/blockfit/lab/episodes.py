"""The games behind an environment: one for the single environment, many for the batched one."""

from collections.abc import Callable

import numpy as np
from gymnasium.error import ResetNeeded

from blockfit.engine.compiling import specialised
from blockfit.engine.playing import DEAD, HI, LO, SCORE, STATE_SIZE, TRAY
from blockfit.engine.stepping import EPISODE, FIRST_KEY, step_games
from blockfit.engine.tables import Array, board_of, spot_of, tables_for, words_of
from blockfit.game import Ruleset
from blockfit.game.generator import seed_key
from blockfit.game.pieces import MAX_SIDE

_SQUARE_PIXELS = 24
# Empty, filled, the tray's ground, and a tray piece.
_PALETTE = np.array([[113, 127, 157], [92, 192, 255], [235, 230, 218], [255, 185, 62]], np.uint8)
# Kept out of the instances, which must stay fit to pickle.
_STEPPERS: dict[str, Callable[..., None]] = {}


def _lookup(rules: Ruleset) -> Array:
    size = rules.size
    spots = [spot_of(size, *divmod(square, size)) for square in range(size * size)]
    in_lo, in_hi = zip(*(words_of(1 << square, size) for square in range(size * size)), strict=True)
    pictures = np.zeros((len(rules.pieces), MAX_SIDE, MAX_SIDE), np.int64)
    for picture, piece in zip(pictures, rules.pieces, strict=True):
        picture[*zip(*piece.squares, strict=True)] = 1
    return np.concatenate([in_lo, in_hi, spots, pictures.ravel()])


class Episodes:
    def __init__(self, rules: Ruleset, count: int) -> None:
        self.rules = rules
        self.count = count
        self._tables, self._lookup = tables_for(rules), _lookup(rules)
        self._states = np.zeros((count, STATE_SIZE), np.int64)
        self._episodes = np.zeros((count, 2), np.int64)
        self._seeds = [""] * count
        self.ended = self._states[:, DEAD]
        self._views: Array = None
        picture = (3, MAX_SIDE, MAX_SIDE)
        parts = {"board": (rules.size, rules.size), "pieces": picture, "mask": (3 * rules.size**2,)}
        # Fields of one record are quicker to take than slices to reshape.
        self._view = np.dtype([(name, np.int8, shape) for name, shape in parts.items()])

    def restart(self, index: int, seed: str | None) -> None:
        """The game starts anew at the next step: on `seed`, or else on the one that follows its last."""
        if seed is not None:
            self._seeds[index] = seed
            self._episodes[index, FIRST_KEY], self._episodes[index, EPISODE] = seed_key("free", seed), -1
        self.ended[index] = 1

    def is_seeded(self, index: int) -> bool:
        return bool(self._seeds[index])

    def seed_of(self, index: int) -> str:
        episode = self._episodes[index, EPISODE]
        return f"{self._seeds[index]}-{episode}" if episode else self._seeds[index]

    def step(self, actions: Array) -> Array:
        """Takes contiguous int64 actions, and returns the rewards. Arrays already handed out never change."""
        views, rewards = np.zeros((self.count, self._view.itemsize), np.int8), np.zeros(self.count)
        arguments = self._tables, self._lookup, self._states, self._episodes, actions, views, rewards
        if self.rules.id not in _STEPPERS:
            _STEPPERS[self.rules.id] = specialised(step_games, *arguments)
        _STEPPERS[self.rules.id](*arguments)
        self._views = np.frombuffer(views, self._view)
        return rewards

    def observe(self, index: int | slice) -> tuple[dict[str, Array], Array]:
        """The observation and the mask."""
        if self._views is None:
            raise ResetNeeded("call reset() first")
        views = self._views
        return {"board": views["board"][index], "pieces": views["pieces"][index]}, views["mask"][index]

    def render(self, index: int, mode: str | None) -> Array:
        if mode == "ansi":
            state = self._states[index]
            tray = " ".join(str(self.rules.pieces[piece]) if piece >= 0 else "-" for piece in state[TRAY:])
            return f"{board_of(self.rules, state[LO], state[HI])}\ntray: {tray}\nscore: {state[SCORE]}"
        if mode != "rgb_array":
            return None
        size, (seen, _) = self.rules.size, self.observe(index)
        squares = np.full((size + MAX_SIDE + 3, 3 * MAX_SIDE + 4), 2)
        left = (squares.shape[1] - size) // 2
        squares[1 : size + 1, left : left + size] = seen["board"]
        for slot, picture in enumerate(seen["pieces"]):
            start = 1 + slot * (MAX_SIDE + 1)
            squares[size + 2 : -1, start : start + MAX_SIDE] += picture
        image = _PALETTE[squares].repeat(_SQUARE_PIXELS, 0).repeat(_SQUARE_PIXELS, 1)
        image[::_SQUARE_PIXELS] = image[:, ::_SQUARE_PIXELS] = _PALETTE[2]
        return image
