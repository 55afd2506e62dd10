"""A small PPO learner that steps a vector environment directly. The other examples import it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray
from torch import nn

from mazechase import Action

Array = NDArray[Any]
Policy = Callable[[Array], Array]
"""From some agents' observations to their actions."""

ROLLOUT = 32
BATCH = 2048
EPOCHS = 2
DISCOUNT = 0.97
SMOOTHING = 0.9
CLIP = 0.2
ENTROPY = 0.01
HIDDEN = 96


@dataclass
class Step:
    observations: Array
    actions: Array
    rewards: Array
    ended: Array


class Learner:
    """One network, which any number of agents may share. It is a `Policy`."""

    def __init__(self, features: int) -> None:
        self.network = nn.Sequential(
            nn.Linear(features, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, len(Action) + 1),
        )
        self.optimiser = torch.optim.Adam(self.network.parameters(), lr=1.5e-3)

    def __call__(self, observations: Array) -> Array:
        with torch.no_grad():
            logs, _ = self._judge(torch.tensor(observations))
        return np.asarray(torch.multinomial(logs.exp(), 1)[:, 0].numpy())

    def learn(self, steps: list[Step], last: Array) -> None:
        """`last` is what the agents saw after these steps."""
        seen = torch.tensor(np.stack([step.observations for step in steps] + [last]))
        taken = torch.tensor(np.stack([step.actions for step in steps]))[..., None]
        with torch.no_grad():
            logs, values = self._judge(seen)
        advantages, later = torch.zeros(taken.shape[:2]), torch.zeros(len(last))
        for at, step in reversed(list(enumerate(steps))):
            goes_on = DISCOUNT * torch.tensor(~step.ended)
            surprise = torch.tensor(step.rewards).float() + goes_on * values[at + 1] - values[at]
            advantages[at] = later = surprise + SMOOTHING * goes_on * later
        returns = advantages + values[:-1]
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        columns = (seen[:-1], taken, logs[:-1].gather(-1, taken), advantages, returns)
        rows = [column.flatten(0, 1) for column in columns]
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(rows[0])).split(BATCH):
                self._improve(*(column[batch] for column in rows))

    def _judge(self, seen: Any) -> tuple[Any, Any]:
        """The logarithm of each action's chance, and the value."""
        out = self.network(seen)
        return out[..., :-1].log_softmax(-1), out[..., -1]

    def _improve(self, seen: Any, taken: Any, old: Any, advantages: Any, returns: Any) -> None:
        logs, values = self._judge(seen)
        ratio = (logs.gather(-1, taken) - old).exp()[:, 0]
        gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        entropy = -(logs.exp() * logs).sum(-1)
        loss = (0.25 * (values - returns) ** 2 - gain - ENTROPY * entropy).mean()
        self.optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 0.5)
        self.optimiser.step()


def train(envs: VectorEnv[Any, Any, Any], sides: list[tuple[Learner, Array]], steps: int) -> None:
    """Each learner plays the rows that come with it. `envs` must autoreset in the same step."""
    observations, _ = envs.reset()
    for _ in range(steps // ROLLOUT):
        rollout = []
        for _ in range(ROLLOUT):
            actions = np.zeros(envs.num_envs, np.int64)
            for learner, rows in sides:
                actions[rows] = learner(observations[rows])
            after, rewards, terminated, truncated, _ = envs.step(actions)
            rollout.append(Step(observations, actions, rewards, terminated | truncated))
            observations = after
        for learner, rows in sides:
            own = [Step(*(column[rows] for column in vars(step).values())) for step in rollout]
            learner.learn(own, observations[rows])
