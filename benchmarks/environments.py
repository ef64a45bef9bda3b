"""Steps per CPU second with masks and resets, beside KnyazevMark4/gym-woodoku-fast."""

import argparse
import statistics
import sys
import time
from typing import Any

import gymnasium
import numpy as np

from benchmarks.report import figure, finish
from blockfit.gym import ENVIRONMENTS

BATCH = 1024
ROUNDS = 5


def single_speed(env: Any, steps: int) -> float:
    """Each action is a random legal one, and choosing it is on the clock."""
    draws = np.random.default_rng(0).random(steps).tolist()
    started = time.process_time()
    _, info = env.reset()
    for draw in draws:
        legal = info["action_mask"].ravel().nonzero()[0]
        _, _, ended, _, info = env.step(legal[int(draw * len(legal))])
        if ended:
            _, info = env.reset()
    return steps / (time.process_time() - started)


def batch_speed(envs: Any, steps: int) -> float:
    """Likewise, with ranks drawn beforehand. The step that resets a game is not counted as a step."""
    ranks = np.random.default_rng(0).integers(1, 128, (7, BATCH, envs.single_action_space.n), np.int8)
    moves, started = 0, time.process_time()
    _, info = envs.reset(seed=0)
    for step in range(steps):
        _, rewards, _, _, info = envs.step((info["action_mask"] * ranks[step % len(ranks)]).argmax(axis=1))
        moves += int(np.count_nonzero(rewards))
    return moves / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the folder that holds the package gym_woodoku_fast")
    sys.path.append(parser.parse_args().peer)
    # Unwrapped, which favours it: its `reset` does not take the arguments that Gymnasium's wrappers pass.
    peer = gymnasium.make("gym_woodoku_fast:gym_woodoku_fast/WoodokuFast-v0").unwrapped
    rounds = []
    for _ in range(ROUNDS):
        found = {"peer": single_speed(peer, 10_000)}
        for name in ENVIRONMENTS:
            found[f"{name} single"] = single_speed(gymnasium.make(name), 50_000)
            found[f"{name} batched"] = batch_speed(gymnasium.make_vec(name, BATCH), 1000)
        rounds.append(found)
    speed = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    figure("peer", speed["peer"], "steps per CPU second")
    for name in list(speed)[1:]:
        target = 5 if name.endswith("single") else 100
        figure(f"{name}, {speed[name]:,.0f} a second", speed[name] / speed["peer"], "×", at_least=target)
    finish()


if __name__ == "__main__":
    main()
