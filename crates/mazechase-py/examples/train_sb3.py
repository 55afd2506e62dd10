"""Trains Stable-Baselines3's `CnnPolicy` on a local view of 100 generated mazes, with no wrapper.
It reports the scores on those mazes and on held-out ones apart.

pip install stable-baselines3 matplotlib
python train_sb3.py --curve curve.png --replay agent.replay
"""

import argparse
from pathlib import Path
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import mazechase
from scoring import TEST_SEED, Estimate, estimate, plot, returns, uniform

GRID = "mazechase/Grid-v0"
SIZE = (15, 15)
SETUP: dict[str, Any] = {
    "observation": "rgb",
    "view": 9,
    "pixel_size": (36, 36),
    "frame_stack": 2,
    "lives": 1,
    "levels": 1,
    "max_episode_steps": 300,
}
HELD_OUT: dict[str, Any] = {"maze": "generated", "maze_size": SIZE, "maze_seeds": "test"}
TRAINING_MAZES = 100
# Learning goes best with rewards near 1. It is still judged by the game's own score.
REWARDS = {"score": 0.02, "death": -2.0}
ENVS = 32
ROLLOUT = 64
STEPS_PER_ROUND = 20 * ENVS * ROLLOUT
TEST_GAMES = 200


def training_mazes() -> list[str]:
    """Some of those that are not held out."""
    env, mazes = mazechase.MazeChaseEnv(maze="generated", maze_size=SIZE, maze_seeds="train"), []
    for seed in range(TRAINING_MAZES):
        env.reset(seed=seed)
        mazes.append(mazechase.generate_maze(env.maze_seed or 0, SIZE))
    return mazes


def save_game(model: PPO, path: Path) -> None:
    env = gymnasium.make(GRID, **HELD_OUT, **SETUP)
    observation, _ = env.reset(seed=TEST_SEED)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, _ = env.step(model.predict(observation)[0])
    env.get_wrapper_attr("save_replay")(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a CNN with PPO on small mazes.")
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--curve", type=Path, help="plot the learning curves to this file")
    parser.add_argument("--replay", type=Path, help="save one of the agent's games to this file")
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    mazes = training_mazes()
    envs = make_vec_env(lambda: gymnasium.make(GRID, maze=mazes, rewards=REWARDS, **SETUP), ENVS, 0)
    model = PPO(
        "CnnPolicy",
        envs,
        learning_rate=7e-4,
        n_steps=ROLLOUT,
        batch_size=256,
        n_epochs=3,
        gamma=0.95,
        ent_coef=0.01,
        seed=0,
        device="cpu",
    )
    tests = {
        "the mazes that it trains on": gymnasium.make_vec(GRID, TEST_GAMES, maze=mazes, **SETUP),
        "held-out mazes": gymnasium.make_vec(GRID, TEST_GAMES, **HELD_OUT, **SETUP),
    }
    print("uniform actions, held-out mazes:", estimate(returns(tests["held-out mazes"], uniform())))
    curves: dict[str, dict[int, Estimate]] = {name: {} for name in tests}
    for done in range(0, arguments.steps + STEPS_PER_ROUND, STEPS_PER_ROUND):
        if done:
            model.learn(STEPS_PER_ROUND, reset_num_timesteps=False)
        for name, test in tests.items():
            curves[name][done] = estimate(returns(test, lambda seen: model.predict(seen)[0]))
        print(f"{done:>9,} steps:", "; ".join(f"{it} {curves[it][done]}" for it in curves))
    if arguments.curve:
        plot(curves, arguments.curve)
    if arguments.replay:
        save_game(model, arguments.replay)


if __name__ == "__main__":
    main()
