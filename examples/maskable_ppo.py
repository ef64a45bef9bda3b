"""Trains sb3-contrib's MaskablePPO on Block Fit, and then plays unseen deals beside `first-fit` and `random`."""

import sys
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import blockfit.gym
from blockfit.lab import simulate

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
GAMES = 1000


def play(model: Any, seed: str) -> float:
    env = blockfit.gym.BlockFitEnv("block-fit")
    observation, _ = env.reset(options={"seed": seed})
    score, ended = 0.0, False
    while not ended:
        action, _ = model.predict(observation, action_masks=env.action_masks(), deterministic=True)
        observation, reward, ended, _, _ = env.step(int(action))
        score += reward
    return score


torch.set_num_threads(1)
envs = VecNormalize(make_vec_env(blockfit.gym.BlockFitEnv, n_envs=64, seed=0), norm_obs=False, gamma=0.97)
options = {"n_steps": 64, "batch_size": 512, "n_epochs": 4, "gamma": 0.97, "learning_rate": 1e-3, "ent_coef": 0.005}
agent = MaskablePPO("MultiInputPolicy", envs, policy_kwargs={"net_arch": [256, 256]}, seed=0, **options).learn(STEPS)

scores = np.array([play(agent, f"unseen-{number}") for number in range(GAMES)])
print(f"MaskablePPO: {scores.mean():.0f} ± {1.96 * scores.std() / GAMES**0.5:.0f}")
for player in ("first-fit", "random"):
    result = simulate("block-fit", player, games=GAMES, seed="unseen")
    print(f"{player}: {result.mean_score:.0f} ± {result.mean_score - result.score_ci95[0]:.0f}")
