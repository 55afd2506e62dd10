"""Prints the environments' speeds as JSON: per CPU-second, with random actions, resets included."""

import json
import time
from typing import Any

import gymnasium
import numpy as np

import mazechase

TRIES = 3
SECONDS = 1.4
STEPS_PER_CLOCK_READ = 500


def steps_per_second(
    env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any],
) -> float:
    """The best of a few tries. A vector environment's step counts once."""
    is_single = isinstance(env, gymnasium.Env)
    shape = (STEPS_PER_CLOCK_READ, *(env.action_space.shape or ()))
    actions = list(np.random.default_rng(0).integers(len(mazechase.Action), size=shape))
    env.reset(seed=0)
    rates = []
    for _ in range(TRIES):
        steps, start = 0, time.process_time()
        while (spent := time.process_time() - start) < SECONDS:
            for action in actions:
                _, _, terminated, truncated, _ = env.step(action)
                if is_single and (terminated or truncated):
                    env.reset()
            steps += len(actions)
        rates.append(steps / spent)
    return max(rates)


def main() -> None:
    grid, classic = "mazechase/Grid-v0", "mazechase/Classic-v0"
    rates = {
        "grid_1024_envs_steps_per_s": 1024
        * steps_per_second(gymnasium.make_vec(grid, 1024, copy=False)),
        "grid_1024_envs_copied_steps_per_s": 1024
        * steps_per_second(gymnasium.make_vec(grid, 1024)),
        "grid_one_env_steps_per_s": steps_per_second(gymnasium.make(grid)),
        # Four frames a step. The frozen frames that a step runs on through are not counted.
        "classic_pixels_frames_per_s": 4
        * steps_per_second(gymnasium.make(classic, observation="pixels")),
    }
    print(json.dumps({name: round(rate) for name, rate in rates.items()}))


if __name__ == "__main__":
    main()
