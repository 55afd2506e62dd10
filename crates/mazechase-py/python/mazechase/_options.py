"""The options that every environment takes, and the native environments made from them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import Literal, SupportsIndex, TypedDict

import numpy as np
from gymnasium import spaces

from mazechase._native import Envs, Game, generate_maze
from mazechase._types import Ghosts, Observation, StrPath

TRAINING_SEEDS = range(2**32)
"""What `maze_seeds="train"` draws from. It passes over the mazes whose walls are held out."""
TEST_SEEDS = range(2**32, 2**33)
"""What `maze_seeds="test"` draws from. It takes only the mazes whose walls are held out."""

NO_LIMIT = -1
"""As a step limit, as for `gymnasium.make`."""

SEED_LIMIT = 2**64
MOST_ENVS = 2**20
MOST_THREADS = 1024
FIRST_GHOST_PLANE = 6
RENDER_MODES = ["rgb_array", "human"]
GHOST_REWARDS = {"catch": 500.0, "eaten": -200.0, "level_cleared": -500.0}


class EnvOptions(TypedDict, total=False):
    """The keyword arguments of every environment. `docs/python.md` explains each."""

    maze: StrPath
    maze_size: tuple[int, int]
    maze_seeds: Literal["train", "test"] | range
    rules: StrPath
    ghosts: Ghosts | None
    personalities: Sequence[StrPath]
    difficulty: str
    level: int
    lives: int
    levels: int | None
    frame_skip: int
    sticky_actions: float
    observation: Literal["features", "planes", "pixels"]
    pixel_size: tuple[int, int]
    rewards: Mapping[str, float]


DEFAULTS: EnvOptions = {
    "maze": "classic",
    "maze_size": (28, 31),
    "maze_seeds": "train",
    "rules": "grid",
    "ghosts": None,
    "personalities": (),
    "difficulty": "normal",
    "level": 1,
    "lives": 3,
    "levels": None,
    "frame_skip": 1,
    "sticky_actions": 0.0,
    "observation": "features",
    "pixel_size": (84, 84),
    "rewards": {"score": 1.0},
}


@dataclass(frozen=True)
class Options:
    """What the native environments read, apart from the game that they copy."""

    observation: str
    pixel_size: tuple[int, ...]
    frame_skip: int
    sticky_actions: float
    levels: int | None
    rewards: dict[str, float]
    maze_seeds: tuple[int, int] | None
    held_out: bool | None = None
    max_steps: int | None = None
    ghost_rewards: dict[str, float] = field(default_factory=dict)
    bot: str | None = None
    ghost_agents: tuple[int, ...] = ()


def read_options(given: EnvOptions) -> tuple[Game, Options]:
    """Checks the options, and opens the files that they name."""
    if unknown := sorted(given.keys() - DEFAULTS.keys()):
        raise TypeError(f"unknown option {unknown[0]!r}; the choices are {', '.join(DEFAULTS)}")
    options = DEFAULTS | given
    require_count("frame_skip", options["frame_skip"], 1000)
    if options["levels"] is not None:
        require_count("levels", options["levels"], 2**32 - 1)
    if not 0 <= options["sticky_actions"] < 1:
        raise ValueError("sticky_actions is a chance: at least 0, and less than 1")

    maze, maze_seeds, held_out = options["maze"], None, None
    if maze == "generated":
        seeds = _seed_range(options["maze_seeds"])
        maze_seeds = seeds.start, seeds.stop - seeds.start
        held_out = {TRAINING_SEEDS: False, TEST_SEEDS: True}.get(seeds)
        maze = generate_maze(seeds.start, options["maze_size"])
    elif "maze_seeds" in given or "maze_size" in given:
        raise ValueError('maze_seeds and maze_size go with maze="generated"')
    game = Game(
        maze,
        rules=options["rules"],
        ghosts=options["ghosts"],
        personalities=options["personalities"],
        difficulty=options["difficulty"],
        level=options["level"],
        lives=options["lives"],
    )
    return game, Options(
        observation=options["observation"],
        pixel_size=tuple(options["pixel_size"]),
        frame_skip=options["frame_skip"],
        sticky_actions=options["sticky_actions"],
        levels=options["levels"],
        rewards=dict(options["rewards"]),
        maze_seeds=maze_seeds,
        held_out=held_out,
    )


def require_count(name: str, value: object, most: int) -> None:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not 1 <= index(value) <= most:
        raise ValueError(f"{name} must be from 1 to {most}, not {value}")


def check_reset_options(options: Mapping[str, object] | None, known: Collection[str] = ()) -> None:
    for name in options or ():
        if name not in known:
            raise ValueError(
                f"reset has no option {name!r}; an environment takes its options when it is made"
            )


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "rgb_array", "human" or None, not {mode!r}')
    return mode


def _seed_range(seeds: str | range) -> range:
    chosen = (
        {"train": TRAINING_SEEDS, "test": TEST_SEEDS}.get(seeds)
        if isinstance(seeds, str)
        else seeds
    )
    if (
        not isinstance(chosen, range)
        or chosen.step != 1
        or not 0 <= chosen.start < chosen.stop < SEED_LIMIT
    ):
        raise ValueError('maze_seeds must be "train", "test" or a range such as range(100)')
    return chosen


def observation_space(envs: Envs, options: Options) -> spaces.Box:
    shape = tuple(envs.observation_shape)
    if options.observation == "features":
        return spaces.Box(-1, 1, shape, np.float32)
    if options.observation == "pixels":
        return spaces.Box(0, 255, shape, np.uint8)
    high = np.ones(shape, np.uint8)
    high[FIRST_GHOST_PLANE:] = max(envs.ghost_count, 1)
    return spaces.Box(0, high, shape, np.uint8)


def observations(envs: Envs, space: spaces.Space[Observation]) -> Observation:
    """A view of the environments' own buffer, which the next step overwrites."""
    return np.ndarray(space.shape or (), space.dtype, envs.observations)


def episode_seed(seed: int | None, has_begun: bool, generator: np.random.Generator) -> int | None:
    """The seed for a reset. `None` goes on with the series that the last seed began."""
    if seed is not None:
        return int(seed) % SEED_LIMIT
    return None if has_begun else int(generator.integers(SEED_LIMIT, dtype=np.uint64))
