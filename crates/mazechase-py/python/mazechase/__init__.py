"""A fast, deterministic maze-chase simulator, with Gymnasium and PettingZoo environments.

Importing it registers `mazechase/Classic-v0`, `Grid-v0` and the others with Gymnasium.
The PettingZoo environment is in `mazechase.parallel`.
"""

from importlib.metadata import version

import gymnasium

from mazechase._film import animate
from mazechase._native import Bot, Game, GhostView, State, bots, brains, generate_maze, mazes
from mazechase._options import ARCADE_STEPS, GRID_STEPS, TEST_SEEDS, TRAINING_SEEDS
from mazechase._overlay import Overlay
from mazechase._pictures import Animation, Picture
from mazechase._play import Result, simulate
from mazechase._tournament import Match, Standing, fixtures, table
from mazechase._types import Action
from mazechase._watch import watch
from mazechase.env import MazeChaseEnv
from mazechase.vector import MazeChaseVectorEnv, SelfPlayVectorEnv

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
    "SelfPlayVectorEnv",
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


def _register_in_pixels(name: str, **options: object) -> None:
    """With the Arcade Learning Environment's frame skip and sticky actions."""
    _register(name, "make_classic", ARCADE_STEPS, frame_skip=4, sticky_actions=0.25, **options)


_register("Grid-v0", "make_grid", GRID_STEPS, rules="grid")
_register_in_pixels("Classic-v0", rules="arcade")
_register_in_pixels("Sequel-v0", maze="sequel", rules="sequel")
for _mode in ("rush", "coop", "battle", "capture", "versus"):
    _register_in_pixels(f"{_mode.title()}-v0", mode=_mode, rules=None)
