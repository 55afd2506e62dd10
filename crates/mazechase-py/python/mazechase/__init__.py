"""A fast, deterministic maze-chase simulator, with Gymnasium and PettingZoo environments.

Importing it registers `mazechase/Classic-v0`, `Sequel-v0` and `Grid-v0` with Gymnasium.
The PettingZoo environment is in `mazechase.parallel`.
"""

from importlib.metadata import version

import gymnasium

from mazechase._film import animate
from mazechase._native import Bot, Game, GhostView, State, bots, brains, generate_maze, mazes
from mazechase._options import TEST_SEEDS, TRAINING_SEEDS
from mazechase._overlay import Overlay
from mazechase._pictures import Animation, Picture
from mazechase._play import Result, simulate
from mazechase._tournament import Match, Standing, fixtures, table
from mazechase._types import Action
from mazechase._watch import watch
from mazechase.env import MazeChaseEnv
from mazechase.vector import MazeChaseVectorEnv

__all__ = [
    "TEST_SEEDS",
    "TRAINING_SEEDS",
    "Action",
    "Animation",
    "Bot",
    "Game",
    "GhostView",
    "Match",
    "MazeChaseEnv",
    "MazeChaseVectorEnv",
    "Overlay",
    "Picture",
    "Result",
    "Standing",
    "State",
    "animate",
    "bots",
    "brains",
    "fixtures",
    "generate_maze",
    "mazes",
    "simulate",
    "table",
    "watch",
]
__version__ = version("mazechase")


def _register(name: str, make_vector: str, max_episode_steps: int, **options: object) -> None:
    gymnasium.register(
        f"mazechase/{name}",
        entry_point="mazechase.env:MazeChaseEnv",
        vector_entry_point=f"mazechase.vector:{make_vector}",
        max_episode_steps=max_episode_steps,
        kwargs=options,
    )


# The Arcade Learning Environment's settings: half an hour of play, four ticks a step.
_ALE = {"frame_skip": 4, "sticky_actions": 0.25}
_register("Classic-v0", "make_classic", 27_000, rules="arcade", **_ALE)
_register("Sequel-v0", "make_sequel", 27_000, maze="sequel", rules="sequel", **_ALE)
_register("Grid-v0", "make_grid", 10_000, rules="grid")
