"""Prints a table of scores for each environment: uniform actions, each bot, and a trained agent.

pip install torch matplotlib
python baselines.py [--steps N] [NAME ...]
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
import torch

import mazechase
from ppo import Learner, train
from scoring import TEST_SEED, Estimate, estimate, returns, uniform

NAMES = [spec.name for spec in gymnasium.registry.values() if spec.namespace == "mazechase"]
EPISODES = 100
# A bot that searches is hundreds of times as slow as the others.
SEARCH_EPISODES = 1
TRAINING_ENVS = 128
# Learning goes best with rewards near 1, and in two modes the score alone comes too seldom.
REWARDS: dict[str, dict[str, float]] = {
    "Battle": {"score": 2.0, "death": -2.0, "energizer": 0.5, "dot": 0.05},
    "Capture": {"score": 0.5, "dot": 0.2, "death": -0.5},
}
USUAL_REWARDS = {"dot": 0.2, "energizer": 0.5, "ghost": 1.0, "fruit": 1.0, "death": -2.0}


def bot_score(name: str, bot: str) -> str:
    """A bot steers on every tick, with no sticky actions, for as long as an agent may play."""
    spec = gymnasium.spec(f"mazechase/{name}-v0")
    ticks = (spec.max_episode_steps or 0) * spec.kwargs.get("frame_skip", 1)
    env: Any = gymnasium.make(spec, max_episode_steps=ticks, frame_skip=1, sticky_actions=0)
    scores = []
    for seed in range(TEST_SEED, TEST_SEED + (SEARCH_EPISODES if "search" in bot else EPISODES)):
        steer, (_, info), ended = mazechase.Bot(bot, seed), env.reset(seed=seed), False
        while not ended:
            _, _, terminated, truncated, info = env.step(steer(env.unwrapped.game()))
            ended = terminated or truncated
        scores.append(info["score"])
    return f"{scores[0]:,}" if len(scores) == 1 else str(estimate(np.array(scores)))


def trained_score(name: str, steps: int) -> Estimate:
    name, rewards = f"mazechase/{name}-v0", REWARDS.get(name, USUAL_REWARDS)
    envs = gymnasium.make_vec(
        name, TRAINING_ENVS, view=9, rewards=rewards, autoreset_mode="SameStep"
    )
    torch.manual_seed(0)
    learner = Learner(envs.reset(seed=0)[0].shape[1])
    train(envs, [(learner, np.arange(TRAINING_ENVS))], steps // TRAINING_ENVS)
    return estimate(returns(gymnasium.make_vec(name, EPISODES, view=9), learner))


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints baselines, as a Markdown table.")
    parser.add_argument("names", nargs="*", default=NAMES, help="such as Grid; by default all")
    parser.add_argument("--steps", type=int, default=2_000_000, help="to train each agent for")
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    heads = ["Uniform actions", *(f"`{bot}`" for bot in mazechase.bots()), "Trained"]
    print("| |", " | ".join(heads), "|\n|---|" + "---:|" * len(heads))
    for name in arguments.names:
        envs = gymnasium.make_vec(f"mazechase/{name}-v0", EPISODES)
        scores = [str(estimate(returns(envs, uniform())))]
        scores += [bot_score(name, bot) for bot in mazechase.bots()]
        scores.append(str(trained_score(name, arguments.steps)))
        print(f"| `{name}-v0` |", " | ".join(scores), "|", flush=True)


if __name__ == "__main__":
    main()
