"""Prints speeds as JSON: per CPU-second, with random actions, resets included."""

import json
import time
from collections.abc import Callable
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
    """A vector environment's step counts once."""
    is_single = isinstance(env, gymnasium.Env)
    shape = (STEPS_PER_CLOCK_READ, *(env.action_space.shape or ()))
    actions = list(np.random.default_rng(0).integers(len(mazechase.Action), size=shape))
    env.reset(seed=0)

    def play() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if is_single and (terminated or truncated):
                env.reset()
        return len(actions)

    return per_second(play)


def per_second(work: Callable[[], int]) -> float:
    """The best of a few tries. `work` says how many things it has done."""
    rates = []
    for _ in range(TRIES):
        done, start = 0, time.process_time()
        while (spent := time.process_time() - start) < SECONDS:
            done += work()
        rates.append(done / spent)
    return max(rates)


def search(state: mazechase.State, plies: int, hashes: bool) -> int:
    """Makes every successor to a depth, as minimax does, and counts them."""
    count = 0
    for move in state.legal_moves():
        after = state.successor(move)
        if hashes:
            hash(after)
        count += 1 + (search(after, plies - 1, hashes) if plies > 1 else 0)
    return count


def copy_often(game: mazechase.Game) -> int:
    for _ in range(1000):
        game.clone()
    return 1000


def planning() -> dict[str, float]:
    course, grid = mazechase.State("classic"), mazechase.State("classic", rules="grid")
    new, old = (mazechase.Game(lives=999) for _ in range(2))
    bot = mazechase.Bot("careful")
    for _ in range(20_000):
        old.step(bot(old))
    return {
        "successors_per_s": per_second(lambda: search(course, 20, False)),
        "hashed_successors_per_s": per_second(lambda: search(course, 20, True)),
        "grid_successors_per_s": per_second(lambda: search(grid, 30, False)),
        "copies_at_start_per_s": per_second(lambda: copy_often(new)),
        "copies_at_tick_20000_per_s": per_second(lambda: copy_often(old)),
    }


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
    print(json.dumps({name: round(rate) for name, rate in (rates | planning()).items()}))


if __name__ == "__main__":
    main()
