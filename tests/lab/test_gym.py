import copy
import pickle
import runpy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from blockfit.engine import plan
from blockfit.game import BlockFitError, Game, replay
from blockfit.gym import ENVIRONMENTS, BlockFitEnv, BlockFitVectorEnv
from blockfit.lab import simulate
from tests.support.games import ROOT, SEVEN, played


def seen_in(game):
    size = game.rules.size
    pieces, mask = np.zeros((3, 5, 5)), np.zeros((3, size, size))
    for slot, piece in enumerate(game.tray):
        for square in piece.squares if piece else ():
            pieces[slot, *square] = 1
    for move in game.legal_moves():
        mask[move] = 1
    return [[mark == "#" for mark in row] for row in game.board.rows], pieces.tolist(), mask.ravel().tolist()


def plain(observation, info):
    return observation["board"].tolist(), observation["pieces"].tolist(), info["action_mask"].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [*ENVIRONMENTS, "blockfit/Daily-v0"])
def test_gymnasium_s_checker(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_single_batched_and_plain_games_agree_step_for_step(name):
    rules, random = ENVIRONMENTS[name], np.random.default_rng(0)
    batch, singles = gymnasium.make_vec(name, 3), gymnasium.make_vec(name, 3, vectorization_mode="sync")
    assert isinstance(batch.unwrapped, BlockFitVectorEnv)
    observations, info = batch.reset(seed=7)
    assert data_equivalence((observations, info), singles.reset(seed=7), exact=True)
    games, episodes = [Game(rules, 7 + index) for index in range(3)], [0, 0, 0]
    while min(episodes) < 11:
        for index, game in enumerate(games):
            assert [part[index] for part in plain(observations, info)] == list(seen_in(game))
        assert (batch.action_masks() == info["action_mask"]).all()
        actions = (random.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        observations, rewards, ended, truncated, info = batch.step(actions)
        *others, other_info = singles.step(actions)
        assert data_equivalence([observations, rewards, ended, truncated], others, exact=True)
        assert (info["action_mask"] == other_info["action_mask"]).all()
        for index, game in enumerate(games):
            if game.is_over:
                episodes[index] += 1
                games[index], points = Game(rules, f"{7 + index}-{episodes[index]}"), 0
            else:
                points = game.play(np.unravel_index(actions[index], (3, game.rules.size, game.rules.size))).points
            expected = points, games[index].is_over, games[index].seed
            assert (rewards[index], ended[index], batch.game_seed(index)) == expected


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_illegal_actions_are_harmless(name):
    env = gymnasium.make(name)
    observation, info = env.reset(seed=1)
    ended = False
    while not ended:
        before = plain(observation, info)
        for action in [*np.flatnonzero(info["action_mask"] == 0)[::7], -1, env.action_space.n, 2**40]:
            observation, reward, ended, _, info = env.unwrapped.step(action)
            assert (plain(observation, info), reward, ended, info["illegal"]) == (before, 0, False, True)
        observation, _, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["illegal"]


def test_an_episode_is_drawn_and_saved_as_a_record(tmp_path):
    env = gymnasium.make("blockfit/BlockFit-v0", render_mode="ansi")
    env.reset(options={"seed": "k3f9"})
    total, ended = 0, False
    while not ended:
        _, reward, ended, _, _ = env.step(env.unwrapped.action_masks().argmax())
        total += reward
    env.unwrapped.save(tmp_path / "episode.json")
    game = replay((tmp_path / "episode.json").read_bytes())
    assert (game.seed, game.score, game.is_over, game.first_foreign_tray()) == ("k3f9", total, True, None)
    assert env.render() == str(game)


@pytest.mark.sweep
def test_the_example_learns_to_beat_first_fit():
    example = runpy.run_path(str(ROOT / "examples/learn.py"))
    weights = example["train"](1000)
    learned = example["scores"](lambda seen, mask: example["choose"](weights, seen, mask), 100)
    first_fit = example["scores"](lambda _, mask: mask.argmax(axis=1), 100)
    assert learned.mean() > 2 * first_fit.mean()


def test_the_example_saves_an_agent_that_plays_in_a_simulation_as_it_did_in_the_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["learn.py", "--steps", "20", "--games", "1"])
    example = runpy.run_path(str(ROOT / "examples/learn.py"), run_name="__main__")
    (score,) = example["scores"](lambda seen, mask: example["choose"](np.load("learned.npy"), seen, mask), 1)
    assert played(Game("block-fit", 1_000_000), lambda game: example["play"](game.board, game.tray)).score == score
    assert simulate("classic-10", f"{ROOT}/examples/learn.py:play", games=1, cap=3).trays == 3


def test_a_batch_truncates_and_resets_like_gymnasium_s_own_wrappers():
    native, wrapped = (
        gymnasium.make_vec("blockfit/BlockFit-v0", 3, vectorization_mode=mode, max_episode_steps=14)
        for mode in ("vector_entry_point", "sync")
    )
    _, info = native.reset(seed=np.int64(4))
    wrapped.reset(seed=4)
    truncations = 0
    for _ in range(60):
        actions = info["action_mask"].argmax(axis=1)
        *ours, info = native.step(actions)
        assert data_equivalence(tuple(ours), wrapped.step(actions)[:4])
        truncations += ours[3].sum()
    assert truncations > 3


def play_out(env):
    """Takes the first legal action until the end, and gives the rewards."""
    rewards, ended = [], False
    while not ended and len(rewards) < 1000:
        _, reward, ended, _, _ = env.step(env.unwrapped.action_masks().argmax())
        rewards.append(reward)
    return rewards


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_ends_and_resets_as_the_original_does(duplicate):
    env = BlockFitEnv()
    env.reset(seed=1)
    other = duplicate(env)
    rewards = play_out(other)
    assert (len(rewards), sum(rewards), rewards) == (19, 118, play_out(env))
    assert data_equivalence(other.reset(), env.reset()) and not other.reset()[0]["board"].any()


@pytest.mark.parametrize("rules", ["combo-8", SEVEN])
def test_the_combo_is_in_the_observation(rules):
    env, seen = BlockFitEnv(rules), set()
    for seed in range(10):
        env.reset(seed=seed)
        game = Game(rules, seed)
        while not game.is_over:
            move = game.legal_moves()[0]
            observation, reward, *_ = env.step(np.ravel_multi_index(move, (3, game.rules.size, game.rules.size)))
            assert (reward, *observation["combo"]) == (game.play(move).points, game.board.combo, game.board.combo_left)
            seen.add(game.board.combo)
        assert env.record() == game.record()
    assert seen >= {0, 1, 2}


def test_a_date_s_daily_is_played_once_and_the_daily_environment_plays_nothing_else():
    env = gymnasium.make("blockfit/BlockFit-v0")
    env.reset(options={"daily": "31 Jan 2027"})
    game = Game.daily("2027-01-31")
    while not game.is_over:
        for move in plan(game.board, game.tray).moves:
            _, reward, ended, _, _ = env.step(np.ravel_multi_index(move, (3, 8, 8)))
            assert (reward, ended) == (game.play(move).points, game.is_over)
    assert game.is_complete and env.unwrapped.record() == game.record()
    env.reset()
    assert env.unwrapped.record().mode == "free"
    dailies = gymnasium.make("blockfit/Daily-v0")
    dates = set()
    for seed in (5, None, None):
        assert dailies.reset(seed=seed)[0]["pieces_left"] == [30]
        assert sum(play_out(dailies)) == replay(dailies.unwrapped.record().to_json()).score
        dates.add(dailies.unwrapped.record().seed)
    assert len(dates) == 3 and dailies.unwrapped.record().mode == "daily"


@pytest.mark.parametrize("name", ["blockfit/Combo8-v0", "blockfit/Daily-v0"])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_every_autoreset_mode_matches_gymnasium_s_own(name, mode):
    native = gymnasium.make_vec(name, 3, autoreset_mode=mode)
    wrapped = gymnasium.make_vec(name, 3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode})
    assert data_equivalence(native.reset(seed=4), wrapped.reset(seed=4)) and native.metadata["autoreset_mode"] == mode
    endings = 0
    for _ in range(100):
        actions = native.action_masks().argmax(axis=1)
        (*ours, info), (*theirs, their_info) = native.step(actions), wrapped.step(actions)
        assert data_equivalence(ours, theirs, exact=True) and (info["action_mask"] == their_info["action_mask"]).all()
        ended = ours[2]
        endings += ended.sum()
        if ended.any() and mode == AutoresetMode.SAME_STEP:
            assert data_equivalence(list(info["final_obs"][ended]), list(their_info["final_obs"][ended]))
        if ended.any() and mode == AutoresetMode.DISABLED:
            assert data_equivalence(*(envs.reset(options={"reset_mask": ended})[0] for envs in (native, wrapped)))
    assert endings > 5


@pytest.mark.parametrize(
    ("make", "options", "cause"),
    [
        (BlockFitEnv, {"dialy": "today"}, "unknown option 'dialy'"),
        (BlockFitVectorEnv, {"sead": 1}, "unknown option 'sead'"),
        (BlockFitVectorEnv, {"reset_mask": [1]}, "1 booleans"),
        (lambda: BlockFitEnv("boxes-9"), {"daily": "today"}, "played by block-fit rules"),
    ],
)
def test_a_bad_option_is_an_error(make, options, cause):
    with pytest.raises(BlockFitError, match=cause):
        make().reset(options=options)
