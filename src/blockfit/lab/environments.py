"""Gymnasium environments on the engine's compiled rules."""

import operator
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from blockfit.engine.tables import Array
from blockfit.game import BlockFitError, Game, Record, Ruleset, ruleset
from blockfit.game.generator import check_seed, new_seed
from blockfit.game.pieces import MAX_SIDE
from blockfit.lab.episodes import Episodes

Observation = dict[str, Array]
Info = dict[str, Any]
_RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def _spaces(rules: Ruleset, render_mode: str | None) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    if render_mode not in (None, "ansi", "rgb_array"):
        raise BlockFitError(f"render_mode must be ansi or rgb_array, not {render_mode!r}")
    board = spaces.Box(0, 1, (rules.size, rules.size), np.int8)
    pieces = spaces.Box(0, 1, (3, MAX_SIDE, MAX_SIDE), np.int8)
    return spaces.Dict(board=board, pieces=pieces), spaces.Discrete(3 * rules.size**2)


def _restart(games: Episodes, index: int, seed: int | str | None) -> None:
    if seed is None:
        games.restart(index, None if games.is_seeded(index) else new_seed())
    else:
        games.restart(index, check_seed(seed if isinstance(seed, str) else int(seed)))


class BlockFitEnv(gymnasium.Env[Observation, int]):
    """One game. An illegal action changes nothing, earns 0 and sets `info["illegal"]`."""

    metadata = _RENDERING

    def __init__(self, rules: str = "block-fit", render_mode: str | None = None) -> None:
        self.rules = ruleset(rules)
        self.render_mode = render_mode
        self.observation_space, self.action_space = _spaces(self.rules, render_mode)
        self._games = Episodes(self.rules, 1)
        self._action = np.zeros(1, np.int64)
        self._played: list[int] | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`seed=7` deals `Game(rules, 7)`, and later resets `7-1`, `7-2`… `options={"seed": text}` takes text."""
        super().reset(seed=seed)
        _restart(self._games, 0, (options or {}).get("seed", seed))
        self._games.step(self._action)
        self._played = []
        observation, mask = self._games.observe(0)
        return observation, {"action_mask": mask}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        if self._played is None:
            raise ResetNeeded("call reset() before step()")
        games, reward = self._games, 0.0
        if not games.ended[0]:
            self._action[0] = action = operator.index(action)
            reward = games.step(self._action).item()
        if reward:
            self._played.append(action)
        observation, mask = games.observe(0)
        return observation, reward, bool(games.ended[0]), False, {"action_mask": mask, "illegal": not reward}

    def action_masks(self) -> Array:
        return self._games.observe(0)[1].astype(bool)

    def render(self) -> Any:
        return self._games.render(0, self.render_mode)

    def record(self) -> Record:
        """The episode so far."""
        if self._played is None:
            raise ResetNeeded("call reset() before record()")
        size, game = self.rules.size, Game(self.rules, self._games.seed_of(0))
        for action in self._played:
            game.play((action // size**2, action // size % size, action % size))
        return game.record()

    def save(self, path: Path | str) -> None:
        """Writes the episode as a record, which the page and the commands can review."""
        Path(path).write_text(self.record().to_json(), "utf-8")


class BlockFitVectorEnv(VectorEnv):
    """Many games in one compiled call. A game that ends is reset by the next step, which ignores its action."""

    metadata = {**_RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "block-fit",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = num_envs
        self.rules = ruleset(rules)
        self.render_mode = render_mode
        self.single_observation_space, self.single_action_space = _spaces(self.rules, render_mode)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._games = Episodes(self.rules, num_envs)
        self._max_steps = max_episode_steps
        self._steps = np.zeros(num_envs, np.int64)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """With `seed=s`, game `i` is the single environment's for `s + i`."""
        if options:
            raise BlockFitError(f"the batched environment takes no options, not {', '.join(options)}")
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise BlockFitError(f"give one seed or {self.num_envs}, not {len(seeds)}")
        for index, each in enumerate(seeds):
            _restart(self._games, index, each)
        self._steps[:] = 0
        self._games.step(np.zeros(self.num_envs, np.int64))
        observations, masks = self._games.observe(slice(None))
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        games = self._games
        if not games.is_seeded(0):
            raise ResetNeeded("call reset() before step()")
        actions = np.asarray(actions).astype(np.int64, order="C", casting="same_kind")
        if actions.shape != (self.num_envs,):
            raise BlockFitError(f"give {self.num_envs} actions, not an array of shape {actions.shape}")
        playing = games.ended == 0
        rewards = games.step(actions)
        observations, masks = games.observe(slice(None))
        info = {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
        info |= {"illegal": playing & (rewards == 0), "_illegal": playing}
        terminated, truncated = games.ended != 0, np.zeros(self.num_envs, bool)
        if self._max_steps:
            self._steps = (self._steps + 1) * playing
            truncated = self._steps >= self._max_steps
            games.ended[truncated] = 1
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Array:
        return self._games.observe(slice(None))[1].astype(bool)

    def game_seed(self, index: int) -> str:
        """The seed of that game's current episode, with which `Game` or the single environment can replay it."""
        return self._games.seed_of(index)

    def render(self) -> tuple[Any, ...]:
        return tuple(self._games.render(index, self.render_mode) for index in range(self.num_envs))
