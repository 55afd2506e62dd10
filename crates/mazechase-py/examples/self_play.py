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
    "ghosts": ["chaser", "chaser"],  # Agents take the place of these brains.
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


def score(player: Policy, ghosts: list[Policy]) -> Estimate:
    """The player's, on held-out mazes."""
    envs, team = SelfPlayVectorEnv(TEST_GAMES, maze_seeds="test", **SETUP), [player, *ghosts]

    def act(seen: Array) -> Array:
        actions = [policy(seen[agent :: len(team)]) for agent, policy in enumerate(team)]
        return np.stack(actions, axis=1).ravel()

    return estimate(returns(envs, act)[:: len(team)])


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
    features = envs.reset(seed=0)[0].shape[1]
    learners = [Learner(features) for _ in envs.agents]
    rows = np.arange(envs.num_envs).reshape(GAMES, -1).T
    player, *ghosts = learners
    pairings: dict[str, tuple[Policy, list[Policy]]] = {
        "trained player, uniform ghosts": (player, [uniform()] * len(ghosts)),
        "trained player, trained ghosts": (player, [*ghosts]),
        "uniform player, trained ghosts": (uniform(), [*ghosts]),
    }
    curves: dict[str, dict[int, Estimate]] = {name: {} for name in pairings}
    for done in range(0, arguments.steps + GAMES * STEPS_PER_ROUND, GAMES * STEPS_PER_ROUND):
        if done:
            train(envs, list(zip(learners, rows, strict=True)), STEPS_PER_ROUND)
        for name, sides in pairings.items():
            curves[name][done] = score(*sides)
        print(f"{done:>9,} steps:", "; ".join(f"{it} {curves[it][done]}" for it in curves))
    if arguments.curve:
        plot(curves, arguments.curve)


if __name__ == "__main__":
    main()
