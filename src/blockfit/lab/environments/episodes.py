"""The games behind an environment: one for the single environment, many for the batched one."""

from collections.abc import Callable

import numpy as np
from gymnasium.error import ResetNeeded

from blockfit.engine.board.combos import combo_count, combo_left
from blockfit.engine.board.game_state import COMBO, ENDED, PIECES, SCORE, STATE_SIZE, TRAY
from blockfit.engine.board.tables import HI, LO, Array, spot_at
from blockfit.engine.compiling import specialised
from blockfit.engine.encoding import board_of, tables_for, words_of
from blockfit.engine.kernels.environment_steps import (
    DAILY_KEY,
    EPISODE,
    EPISODE_SIZE,
    FIRST_KEY,
    NO_DAILY,
    RESTART,
    step_games,
)
from blockfit.game import Game, Ruleset
from blockfit.game.daily import DAILY_PIECES, seeded_date
from blockfit.game.game import game_text
from blockfit.game.generator import seed_key
from blockfit.game.pieces import MAX_SIDE

_SQUARE_PIXELS = 24
# Empty, filled, the tray's ground, and a tray piece.
_PALETTE = np.array([[113, 127, 157], [92, 192, 255], [235, 230, 218], [255, 185, 62]], np.uint8)
# Kept out of the instances, which must stay fit to pickle. Every ruleset's tables have the same types.
_STEPPER: list[Callable[..., None]] = []


def _lookup(rules: Ruleset) -> Array:
    grid, size = tables_for(rules).grid, rules.size
    spots = [spot_at(grid, *divmod(square, size)) for square in range(size * size)]
    in_lo, in_hi = zip(*(words_of(grid, 1 << square) for square in range(size * size)), strict=True)
    pictures = np.zeros((len(rules.pieces), MAX_SIDE, MAX_SIDE), np.int64)
    for picture, piece in zip(pictures, rules.pieces, strict=True):
        picture[*zip(*piece.squares, strict=True)] = 1
    return np.concatenate([in_lo, in_hi, spots, pictures.ravel()])


class Episodes:
    """`count` games, each a run of episodes from a seed. With `dailies`, every episode is a daily."""

    def __init__(self, rules: Ruleset, count: int, dailies: bool) -> None:
        self.rules = rules
        self.count = count
        self.dailies = dailies
        self._tables, self._lookup = tables_for(rules), _lookup(rules)
        self._states = np.zeros((count, STATE_SIZE), np.int64)
        self._episodes = np.zeros((count, EPISODE_SIZE), np.int64)
        self._seeds = [""] * count
        self._dates: list[str | None] = [None] * count
        self._views: Array = None
        picture = (3, MAX_SIDE, MAX_SIDE)
        parts = {"board": (rules.size, rules.size), "pieces": picture, "mask": (3 * rules.size**2,)}
        # Fields of one record are quicker to take than slices to reshape.
        self._view = np.dtype([(name, np.int8, shape) for name, shape in parts.items()])

    def ended(self, index: int | slice) -> Array:
        """Nonzero for a game that has ended."""
        return self._states[index, ENDED]

    def restart(self, index: int, seed: str | None = None, date: str | None = None) -> None:
        """The game starts anew at the next step: on `seed`, or else on the one that follows its last.

        A `date` makes this one episode that date's daily."""
        episode = self._episodes[index]
        if seed is not None:
            self._seeds[index] = seed
            episode[FIRST_KEY], episode[EPISODE] = seed_key("free", seed), -1
        if self.dailies and not date:
            date = seeded_date(self._seeds[index], int(episode[EPISODE]) + 1).isoformat()
        self._dates[index] = date
        episode[RESTART], episode[DAILY_KEY] = 1, seed_key("daily", date) if date else NO_DAILY

    def restart_where(self, chosen: Array) -> None:
        """As `restart` with no seed, for each game at which `chosen` is true."""
        self._episodes[:, RESTART] = chosen
        if self.dailies or any(self._dates):
            for index in np.flatnonzero(chosen).tolist():
                self.restart(index)

    def is_seeded(self, index: int) -> bool:
        """Whether the game has ever been started."""
        return bool(self._seeds[index])

    def seed_of(self, index: int) -> str:
        """The present episode's seed, or its date."""
        episode = self._episodes[index, EPISODE]
        return self._dates[index] or (f"{self._seeds[index]}-{episode}" if episode else self._seeds[index])

    def opening_of(self, index: int) -> Game:
        """The present episode as a game with no moves."""
        return Game.daily(self.seed_of(index)) if self._dates[index] else Game(self.rules, self.seed_of(index))

    def step(self, actions: Array) -> Array:
        """Takes contiguous int64 actions, and returns the rewards. Arrays already handed out never change."""
        views, rewards = np.zeros((self.count, self._view.itemsize), np.int8), np.zeros(self.count)
        arguments = self._tables, self._lookup, self._states, self._episodes, actions, views, rewards
        if not _STEPPER:
            _STEPPER.append(specialised(step_games, *arguments))
        _STEPPER[0](*arguments)
        self._views = np.frombuffer(views, self._view)
        return rewards

    def observe(self, index: int | slice) -> tuple[dict[str, Array], Array]:
        """The observation and the mask."""
        if self._views is None:
            raise ResetNeeded("call reset() first")
        views = self._views
        observation = {"board": views["board"][index], "pieces": views["pieces"][index]}
        if self.rules.combo_grace:
            combo: Array = self._states[index, COMBO]
            observation["combo"] = np.ascontiguousarray(np.array([combo_count(combo), combo_left(combo)], np.int32).T)
        if self.dailies:
            observation["pieces_left"] = (DAILY_PIECES - self._states[index, PIECES : PIECES + 1]).astype(np.int8)
        return observation, views["mask"][index]

    def render(self, index: int, mode: str | None) -> Array:
        """The game as text for `ansi`, as a picture for `rgb_array`, and otherwise None."""
        if mode == "ansi":
            state = self._states[index]
            board = board_of(self.rules, state[LO], state[HI], state[COMBO])
            tray = [self.rules.pieces[piece] if piece >= 0 else None for piece in state[TRAY:]]
            return game_text(board, tray, state[SCORE])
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
