"""Prints speeds as JSON: per CPU-second, with random actions, resets included.

python speed.py [CASE ...]
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np

import mazechase

TRIES = 3
SECONDS = 1.4
STEPS_PER_CLOCK_READ = 100
GAMES = 1024


def steps_per_second(
    env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any],
    clock: Callable[[], float] = time.process_time,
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

    return per_second(play, clock)


def per_second(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> float:
    """The best of a few tries. `work` says how many things it has done."""
    rates = []
    for _ in range(TRIES):
        done, start = 0, clock()
        while (spent := clock() - start) < SECONDS:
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


def many(name: str, threads: int = 1, copy: bool = False, **options: Any) -> float:
    """The steps of all games together. Threads are compared by the clock on the wall."""
    if name == "SelfPlay":
        envs: Any = mazechase.SelfPlayVectorEnv(GAMES, copy=copy, **options)
    else:
        name = f"mazechase/{name}-v0"
        envs = gymnasium.make_vec(name, GAMES, threads=threads, copy=copy, **options)
    return GAMES * steps_per_second(envs, time.perf_counter if threads > 1 else time.process_time)


def one(name: str, **options: Any) -> float:
    return steps_per_second(gymnasium.make(f"mazechase/{name}-v0", **options))


CASES: dict[str, Callable[[], float]] = {
    "grid_1024_envs": partial(many, "Grid"),
    "grid_1024_envs_2_threads": partial(many, "Grid", threads=2),
    "grid_1024_envs_copied": partial(many, "Grid", copy=True),
    "grid_1024_envs_same_step": partial(many, "Grid", autoreset_mode="SameStep"),
    "grid_planes": partial(many, "Grid", observation="planes"),
    "grid_generated": partial(many, "Grid", maze="generated"),
    "grid_generated_15x15": partial(many, "Grid", maze="generated", maze_size=(15, 15)),
    "grid_view": partial(many, "Grid", view=7),
    "grid_planes_view_stack": partial(many, "Grid", observation="planes", view=7, frame_stack=4),
    "grid_rgb_view": partial(many, "Grid", observation="rgb", view=7),
    "grid_rgb_view_stack": partial(many, "Grid", observation="rgb", view=7, frame_stack=4),
    "grid_self_play": partial(many, "SelfPlay"),
    "grid_capture_self_play": partial(many, "SelfPlay", mode="capture", players=4),
    "classic_pixels": partial(many, "Classic", observation="pixels"),
    "classic_pixels_stack": partial(many, "Classic", observation="pixels", frame_stack=4),
    "classic_rgb": partial(many, "Classic", observation="rgb"),
    **{
        name.lower(): partial(many, name)
        for name in ("Rush", "Coop", "Battle", "Capture", "Versus")
    },
    "grid_one_env": partial(one, "Grid"),
    "classic_pixels_one_env": partial(one, "Classic", observation="pixels"),
}


def main() -> None:
    chosen = sys.argv[1:] or [*CASES, "planning"]
    rates = {f"{name}_steps_per_s": CASES[name]() for name in chosen if name != "planning"}
    rates |= planning() if "planning" in chosen else {}
    print(json.dumps({name: round(rate) for name, rate in rates.items()}))


if __name__ == "__main__":
    main()
