"""A Gymnasium environment on the engine's compiled rules, and what the batched one shares with it."""

import operator
import os
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from blockfit.engine.board.tables import Array
from blockfit.errors import quoted
from blockfit.game import BlockFitError, Record, Ruleset, parse_date
from blockfit.game.daily import DAILY_PIECES, DAILY_RULES
from blockfit.game.generator import check_seed, new_seed
from blockfit.game.modes import setup_named
from blockfit.game.pieces import MAX_SIDE
from blockfit.lab.environments.episodes import Episodes

Observation = dict[str, Array]
Info = dict[str, Any]
RulesName = str | os.PathLike[str] | Ruleset
RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def make_episodes(rules: RulesName, count: int, render_mode: str | None) -> Episodes:
    """The games of an environment. `rules` may also be `daily`."""
    if render_mode not in (None, "ansi", "rgb_array"):
        raise BlockFitError(f"render_mode must be ansi or rgb_array, not {render_mode!r}")
    setup = setup_named(rules)
    return Episodes(setup.rules, count, dailies=setup.day is not None)


def spaces_of(games: Episodes) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    """One game's observation space and action space."""
    rules = games.rules
    parts: dict[str, spaces.Space[Any]] = {
        "board": spaces.Box(0, 1, (rules.size, rules.size), np.int8),
        "pieces": spaces.Box(0, 1, (3, MAX_SIDE, MAX_SIDE), np.int8),
    }
    if rules.combo_grace:
        parts["combo"] = spaces.Box(0, np.array([2**30, rules.combo_grace]), (2,), np.int32)
    if games.dailies:
        parts["pieces_left"] = spaces.Box(0, DAILY_PIECES, (1,), np.int8)
    return spaces.Dict(parts), spaces.Discrete(3 * rules.size**2)


def check_options(options: Info, *known: str) -> None:
    """Refuses an option that would otherwise be ignored."""
    for name in options:
        if name not in known:
            raise BlockFitError(f"unknown option {quoted(name)}; the options are {', '.join(known)}")


def restart_game(games: Episodes, index: int, seed: int | str | None, daily: object) -> None:
    """Starts one game anew: on the seed, on a date's daily, or else on its next episode."""
    if daily is not None and games.rules != DAILY_RULES:
        raise BlockFitError(f"the daily is played by {DAILY_RULES.id} rules, not {games.rules.id}")
    date = None if daily is None else parse_date(str(daily)).isoformat()
    if seed is None:
        games.restart(index, None if games.is_seeded(index) else new_seed(), date)
    else:
        games.restart(index, check_seed(seed if isinstance(seed, str) else int(seed)), date)


class BlockFitEnv(gymnasium.Env[Observation, int]):
    """One game on `rules`: an id, a ruleset, its file, or `daily`.

    An illegal action changes nothing, earns 0 and sets `info["illegal"]`."""

    metadata = RENDERING

    def __init__(self, rules: RulesName = "block-fit", render_mode: str | None = None) -> None:
        self._games = make_episodes(rules, 1, render_mode)
        self.rules = self._games.rules
        self.render_mode = render_mode
        self.observation_space, self.action_space = spaces_of(self._games)
        self._action = np.zeros(1, np.int64)
        self._played: list[int] | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """`seed=7` deals `Game(rules, 7)`, and later resets `7-1`, `7-2`…

        The option `seed` takes text, and `daily` a date whose daily is to be played."""
        options = options or {}
        check_options(options, "seed", "daily")
        super().reset(seed=seed)
        restart_game(self._games, 0, options.get("seed", seed), options.get("daily"))
        self._games.step(self._action)
        self._played = []
        observation, mask = self._games.observe(0)
        return observation, {"action_mask": mask}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """Makes the move `slot·N² + row·N + column`. The reward is its points."""
        if self._played is None:
            raise ResetNeeded("call reset() before step()")
        games = self._games
        self._action[0] = action = operator.index(action)
        reward = games.step(self._action).item()
        if reward:
            self._played.append(action)
        observation, mask = games.observe(0)
        return observation, reward, bool(games.ended(0)), False, {"action_mask": mask, "illegal": not reward}

    def action_masks(self) -> Array:
        """Which actions are legal, as sb3-contrib asks for them."""
        return self._games.observe(0)[1].astype(bool)

    def render(self) -> Any:
        """The game as text or as a picture, by `render_mode`."""
        return self._games.render(0, self.render_mode)

    def record(self) -> Record:
        """The episode so far."""
        if self._played is None:
            raise ResetNeeded("call reset() before record()")
        size, game = self.rules.size, self._games.opening_of(0)
        for action in self._played:
            game.play((action // size**2, action // size % size, action % size))
        return game.record()

    def save(self, path: Path | str) -> None:
        """Writes the episode as a record, which the page and the commands can review."""
        Path(path).write_text(self.record().to_json(), "utf-8")
