"""Trains the player and the ghosts against each other, and tests each side on uniform actions.

pip install torch matplotlib
python self_play.py --curve curve.png
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mazechase import SelfPlayVectorEnv
from ppo import Array, Learner, Policy, train
from scoring import Estimate, estimate, plot, returns, uniform

SETUP: dict[str, Any] = {
    "maze": "generated",
    "maze_size": (15, 15),
    "ghosts": ["chaser", "chaser"],
    "view": 7,
    "lives": 1,
    "levels": 1,
    "max_episode_steps": 300,
}
# Learning goes best with rewards near 1. Each side is still judged by the game's own score.
REWARDS = {"score": 0.02, "death": -2.0}
GHOST_REWARDS = {"catch": 2.0, "eaten": -1.0, "level_cleared": -1.0}
GAMES = 128
STEPS_PER_ROUND = 1024
TEST_GAMES = 200


def rows_of_player(envs: SelfPlayVectorEnv) -> Array:
    return np.resize(np.array(envs.agents) == "player", envs.num_envs)


def score(player: Policy, ghosts: Policy) -> Estimate:
    """The player's, on held-out mazes."""
    envs = SelfPlayVectorEnv(TEST_GAMES, maze_seeds="test", **SETUP)
    is_player = rows_of_player(envs)
    sums = returns(envs, lambda seen: np.where(is_player, player(seen), ghosts(seen)))
    return estimate(sums[is_player])


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the player and the ghosts together.")
    parser.add_argument("--steps", type=int, default=2_000_000, help="of all games together")
    parser.add_argument("--curve", type=Path, help="plot the learning curves to this file")
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The networks are too small to gain from more.
    torch.manual_seed(0)
    envs = SelfPlayVectorEnv(
        GAMES, rewards=REWARDS, ghost_rewards=GHOST_REWARDS, autoreset_mode="SameStep", **SETUP
    )
    envs.reset(seed=0)
    is_player, features = rows_of_player(envs), envs.reset()[0].shape[1]
    player, ghosts = Learner(features), Learner(features)
    pairings: dict[str, tuple[Policy, Policy]] = {
        "trained player, uniform ghosts": (player, uniform()),
        "trained player, trained ghosts": (player, ghosts),
        "uniform player, trained ghosts": (uniform(), ghosts),
    }
    curves: dict[str, dict[int, Estimate]] = {name: {} for name in pairings}
    for done in range(0, arguments.steps + GAMES * STEPS_PER_ROUND, GAMES * STEPS_PER_ROUND):
        if done:
            train(envs, [(player, is_player), (ghosts, ~is_player)], STEPS_PER_ROUND)
        for name, sides in pairings.items():
            curves[name][done] = score(*sides)
        print(f"{done:>9,} steps:", "; ".join(f"{it} {curves[it][done]}" for it in curves))
    if arguments.curve:
        plot(curves, arguments.curve)


if __name__ == "__main__":
    main()
