"""Trains PPO on a small maze until it is well ahead of the bot `random`, and plots its progress.

pip install stable-baselines3 matplotlib
python train_sb3.py --curve curve.png --replay agent.replay
"""

import argparse
import time
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import gymnasium
import numpy as np
import torch
from matplotlib import pyplot
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import mazechase

SETUP: dict[str, Any] = {
    "maze": mazechase.generate_maze(seed=1, size=(15, 15)),
    "rules": "grid",
    "lives": 1,
}
# Learning goes best with rewards near 1. It is still judged by the game's own score.
REWARDS = {"score": 0.02, "death": -2.0}
STEP_LIMIT = 500
ENVS = 32
ROLLOUT = 128
STEPS_PER_ROUND = 10 * ENVS * ROLLOUT
TEST_GAMES = 200
TEST_SEED = 1_000_000


def make_env() -> gymnasium.Env[Any, Any]:
    return gymnasium.make(
        "mazechase/Grid-v0", max_episode_steps=STEP_LIMIT, levels=1, rewards=REWARDS, **SETUP
    )


def agent_scores(model: PPO) -> list[float]:
    """The scores of games with seeds that training never met, all played at once."""
    envs = gymnasium.make_vec(
        "mazechase/Grid-v0", TEST_GAMES, max_episode_steps=STEP_LIMIT, levels=1, **SETUP
    )
    observations, _ = envs.reset(seed=TEST_SEED)
    scores, playing = np.zeros(TEST_GAMES), np.ones(TEST_GAMES, bool)
    while playing.any():
        actions, _ = model.predict(observations)
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        scores += rewards * playing
        playing &= ~(terminated | truncated)
    return list(scores)


def random_scores() -> list[float]:
    game = mazechase.Game(seed=TEST_SEED, **SETUP)
    results = mazechase.simulate(game, "random", games=TEST_GAMES, levels=1, ticks=STEP_LIMIT)
    return [result.score for result in results]


def estimate(scores: list[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% confidence interval."""
    return fmean(scores), 1.96 * stdev(scores) / len(scores) ** 0.5


def plot(curve: dict[int, tuple[float, float]], baseline: float, path: Path) -> None:
    steps = np.array(list(curve)) / 1000
    means, margins = np.array(list(curve.values())).T
    figure, axes = pyplot.subplots(figsize=(6.4, 3.4), layout="constrained")
    axes.plot(steps, means, label="PPO, with its 95% confidence interval")
    axes.fill_between(steps, means - margins, means + margins, alpha=0.25)
    axes.axhline(baseline, color="grey", linestyle="--", label="the bot random")
    axes.set(xlabel="Thousands of training steps", ylabel=f"Mean score of {TEST_GAMES} games")
    axes.set(xlim=(0, steps[-1]), ylim=(0, None))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path)


def save_game(model: PPO, path: Path) -> None:
    env = make_env()
    observation, _ = env.reset(seed=TEST_SEED)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, _ = env.step(model.predict(observation)[0])
    env.get_wrapper_attr("save_replay")(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains PPO on a small maze.")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--curve", type=Path, help="plot the learning curve to this file")
    parser.add_argument("--replay", type=Path, help="save one of the agent's games to this file")
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    envs = make_vec_env(make_env, ENVS, seed=0)
    model = PPO(
        "MlpPolicy",
        envs,
        learning_rate=1e-3,
        n_steps=ROLLOUT,
        batch_size=512,
        n_epochs=4,
        gamma=0.95,
        ent_coef=0.01,
        seed=0,
        device="cpu",
    )
    baseline, margin = estimate(random_scores())
    print(f"random scores {baseline:.0f} ± {margin:.0f}")
    curve, start = {0: estimate(agent_scores(model))}, time.monotonic()
    while model.num_timesteps < arguments.steps:
        model.learn(STEPS_PER_ROUND, reset_num_timesteps=False)
        mean, margin = curve[model.num_timesteps] = estimate(agent_scores(model))
        seconds = time.monotonic() - start
        print(f"{model.num_timesteps:>7} steps, {seconds:3.0f} s: {mean:.0f} ± {margin:.0f}")
    if arguments.curve:
        plot(curve, baseline, arguments.curve)
    if arguments.replay:
        save_game(model, arguments.replay)


if __name__ == "__main__":
    main()
