"""How the examples judge a policy, and plot its progress."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium.vector import VectorEnv
from matplotlib import pyplot
from numpy.typing import NDArray

Array = NDArray[Any]
TEST_SEED = 1_000_000


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% confidence interval."""

    def __str__(self) -> str:
        digits = 0 if abs(self.mean) + self.margin >= 100 else 1
        return f"{self.mean:,.{digits}f} ± {self.margin:,.{digits}f}"


def estimate(scores: Array) -> Estimate:
    return Estimate(scores.mean(), 1.96 * scores.std(ddof=1) / len(scores) ** 0.5)


def returns(envs: VectorEnv[Any, Any, Any], policy: Callable[[Array], Any]) -> Array:
    """Each row's rewards in its first episode, with seeds that training does not start from."""
    observations, _ = envs.reset(seed=TEST_SEED)
    sums, playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    while playing.any():
        observations, rewards, terminated, truncated, _ = envs.step(policy(observations))
        sums += rewards * playing
        playing &= ~(terminated | truncated)
    return sums


def uniform(seed: int = 0) -> Callable[[Array], Array]:
    """The policy that takes each of the five actions with equal chance."""
    generator = np.random.default_rng(seed)
    return lambda observations: generator.integers(5, size=len(observations))


def plot(curves: Mapping[str, Mapping[int, Estimate]], path: Path) -> None:
    figure, axes = pyplot.subplots(figsize=(6.4, 3.4), layout="constrained")
    for label, curve in curves.items():
        steps = np.array(list(curve)) / 1000
        means, margins = np.array(list(curve.values())).T
        axes.plot(steps, means, label=label)
        axes.fill_between(steps, means - margins, means + margins, alpha=0.2)
    axes.set(xlabel="Thousands of training steps", ylabel="Mean score, with its 95% interval")
    axes.set(xlim=(0, steps[-1]), ylim=(0, None))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path)
