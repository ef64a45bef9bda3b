"""The batched Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from blockfit.engine.board.tables import Array
from blockfit.engine.kernels.environment_steps import NO_ACTION
from blockfit.errors import quoted
from blockfit.game import BlockFitError
from blockfit.lab.environments.single import (
    RENDERING,
    Info,
    Observation,
    RulesName,
    check_options,
    make_episodes,
    restart_game,
    spaces_of,
)

_ALL = slice(None)


class BlockFitVectorEnv(VectorEnv):
    """Many games in one compiled call. `autoreset_mode` is Gymnasium's.

    By default a game that ends is reset by the next step, which ignores its action."""

    metadata = {**RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesName = "block-fit",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = ", ".join(mode.value for mode in AutoresetMode)
            raise BlockFitError(f"autoreset_mode must be one of {modes}, not {quoted(autoreset_mode)}") from None
        self._games = make_episodes(rules, num_envs, render_mode)
        self.metadata = {**RENDERING, "autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self.rules = self._games.rules
        self.render_mode = render_mode
        self.single_observation_space, self.single_action_space = spaces_of(self._games)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._max_steps = max_episode_steps
        self._steps = np.zeros(num_envs, np.int64)
        self._done = np.zeros(num_envs, bool)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """With `seed=s`, game `i` is the single environment's for `s + i`.

        The option `reset_mask` says which games to reset, and `daily` gives them a date, or one each."""
        options = options or {}
        check_options(options, "reset_mask", "daily")
        chosen = np.asarray(options.get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise BlockFitError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not chosen.all() and not self._games.is_seeded(0):
            raise ResetNeeded("reset every game before using reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds, dates = self._one_each(seed, "seed"), self._one_each(options.get("daily"), "date")
        for index in np.flatnonzero(chosen).tolist():
            restart_game(self._games, index, seeds[index], dates[index])
        return self._start_games(chosen)

    def _one_each(self, given: Any, noun: str) -> Sequence[Any]:
        values = list(given) if hasattr(given, "__len__") and not isinstance(given, str) else [given] * self.num_envs
        if len(values) != self.num_envs:
            raise BlockFitError(f"give one {noun} or {self.num_envs}, not {len(values)}")
        return values

    def _start_games(self, chosen: Array) -> tuple[Observation, Info]:
        self._steps[chosen], self._done[chosen] = 0, False
        self._games.step(np.full(self.num_envs, NO_ACTION, np.int64))
        observations, masks = self._games.observe(_ALL)
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        """Makes a move in every game."""
        games = self._games
        if not games.is_seeded(0):
            raise ResetNeeded("call reset() before step()")
        actions = np.asarray(actions).astype(np.int64, order="C", casting="same_kind")
        if actions.shape != (self.num_envs,):
            raise BlockFitError(f"give {self.num_envs} actions, not an array of shape {actions.shape}")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._done.any():
            raise ResetNeeded("a game has ended; call reset() with a reset_mask first")
        playing = ~self._done
        games.restart_where(self._done)
        rewards = games.step(actions)
        observations, masks = games.observe(_ALL)
        info = {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
        info |= {"illegal": playing & (rewards == 0), "_illegal": playing}
        terminated, truncated = games.ended(_ALL) != 0, np.zeros(self.num_envs, bool)
        if self._max_steps:
            self._steps = (self._steps + 1) * playing
            truncated = self._steps >= self._max_steps
        self._done = terminated | truncated
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._done.any():
            observations, info = self._reset_at_once(observations, info)
        return observations, rewards, terminated, truncated, info

    def _reset_at_once(self, observations: Observation, info: Info) -> tuple[Observation, Info]:
        done, last = self._done.copy(), np.full(self.num_envs, None, object)
        for index in np.flatnonzero(done):
            last[index] = {name: part[index] for name, part in observations.items()}
        final_info = {name: done if name.startswith("_") else value for name, value in info.items()}
        finals = {"final_obs": last, "_final_obs": done, "final_info": final_info, "_final_info": done}
        self._games.restart_where(done)
        observations, new_info = self._start_games(done)
        return observations, new_info | {"illegal": info["illegal"] & ~done, "_illegal": ~done} | finals

    def action_masks(self) -> Array:
        """Which actions are legal, a row for each game."""
        return self._games.observe(_ALL)[1].astype(bool)

    def game_seed(self, index: int) -> str:
        """The seed or date of that game's current episode, with which `Game` can replay it."""
        return self._games.seed_of(index)

    def render(self) -> tuple[Any, ...]:
        """Each game as text or as a picture, by `render_mode`."""
        return tuple(self._games.render(index, self.render_mode) for index in range(self.num_envs))
