"""The options that every environment takes, and the native environments made from them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import index
from typing import Any, Literal, SupportsIndex, TypedDict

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

GRID_STEPS = 10_000
"""The step limit of the environments whose rules are `grid` by default."""
ARCADE_STEPS = 27_000
"""That of the others: the Arcade Learning Environment's half an hour."""

SEED_LIMIT = 2**64
MOST_ENVS = 2**20
MOST_THREADS = 1024
MOST_FRAMES = 64
MOST_MAZES = 10_000
WIDEST_VIEW = 1025
MOST_PLAYERS = 4
MOST_FOLLOWERS = 255
PLAYER = "player"
BOT = "careful"
RENDER_MODES = ["rgb_array", "human"]
GHOST_REWARDS = {"catch": 500.0, "eaten": -200.0, "level_cleared": -500.0}


class EnvOptions(TypedDict, total=False):
    """The keyword arguments of every environment. `docs/training.md` explains each."""

    mode: str
    players: int | None
    minutes: int | None
    maze: StrPath | Sequence[StrPath] | None
    maze_size: tuple[int, int] | None
    maze_seeds: Literal["train", "test"] | range
    rules: StrPath | None
    ghosts: Ghosts | None
    personalities: Sequence[StrPath]
    difficulty: str
    level: int
    lives: int
    levels: int | None
    frame_skip: int
    sticky_actions: float
    observation: Literal["features", "planes", "pixels", "rgb"]
    pixel_size: tuple[int, int]
    view: int | None
    frame_stack: int | None
    rewards: Mapping[str, float]


DEFAULTS: EnvOptions = {
    "mode": "solo",
    "players": None,
    "minutes": None,
    "maze": None,
    "maze_size": None,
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
    "view": None,
    "frame_stack": None,
    "rewards": {"score": 1.0},
}


@dataclass(frozen=True)
class Options:
    """What the native environments read, apart from the game that they copy.

    A field that a pickle lacks has its default, so a default is what was done before the field.
    """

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
    bot_seats: tuple[int, ...] = (0,)
    other_mazes: tuple[Game, ...] = ()
    thick_walls: bool = True
    view: int | None = None
    frame_stack: int | None = None
    mode: str = "solo"


def read_options(given: EnvOptions) -> tuple[Game, Options]:
    """Checks the options, and opens the files that they name."""
    if unknown := sorted(given.keys() - DEFAULTS.keys()):
        raise TypeError(f"unknown option {unknown[0]!r}; the choices are {', '.join(DEFAULTS)}")
    options = DEFAULTS | given
    require_count("frame_skip", options["frame_skip"], 1000)
    limits = {"levels": 2**32 - 1, "view": WIDEST_VIEW, "frame_stack": MOST_FRAMES}
    for name, value in options.items():
        if name in limits and value is not None:
            require_count(name, value, limits[name])
    if not 0 <= options["sticky_actions"] < 1:
        raise ValueError("sticky_actions is a chance: at least 0, and less than 1")

    maze, maze_seeds, held_out = options["maze"], None, None
    if isinstance(maze, str) and maze == "generated":
        seeds = _seed_range(options["maze_seeds"])
        maze_seeds = seeds.start, seeds.stop - seeds.start
        held_out = {TRAINING_SEEDS: False, TEST_SEEDS: True}.get(seeds)
        maze = generate_maze(seeds.start, options["maze_size"], options["mode"])
    elif "maze_seeds" in given or "maze_size" in given:
        raise ValueError('maze_seeds and maze_size go with maze="generated"')
    mazes = list(maze) if isinstance(maze, Sequence) and not isinstance(maze, str) else [maze]
    require_count("the number of mazes", len(mazes), MOST_MAZES)
    game, *others = (
        Game(
            each,
            mode=options["mode"],
            players=options["players"],
            minutes=options["minutes"],
            rules=options["rules"],
            ghosts=options["ghosts"],
            personalities=options["personalities"],
            difficulty=options["difficulty"],
            level=options["level"],
            lives=options["lives"],
        )
        for each in mazes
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
        other_mazes=tuple(others),
        thick_walls=False,
        view=options["view"],
        frame_stack=options["frame_stack"],
        mode=options["mode"].strip().lower(),
    )


def seat_one_agent(game: Game, options: Options, seat: int, bot: str) -> Options:
    """The same options with `bot` in every seat but this one."""
    if not 0 <= index(seat) < game.seats:
        raise ValueError(f"seat must be from 0 to {game.seats - 1}, not {seat}")
    others = tuple(other for other in range(game.seats) if other != seat)
    return replace(options, bot=_checked_bot(bot), bot_seats=others)


def seat_agents(
    game: Game,
    options: Options,
    agents: Sequence[str] | None,
    bot: str,
    ghost_rewards: Mapping[str, float],
) -> tuple[list[str], Options]:
    """The agents' names in the order of their seats, and the options that give them those."""
    if options.mode == "solo":
        seats = [PLAYER]
        ghosts = [f"ghost_{ghost}" for ghost in range(len(game.ghost_modes))]
    else:
        seats, ghosts = [f"{PLAYER}_{seat}" for seat in range(game.seats)], []
    everyone = seats + ghosts
    chosen = everyone if agents is None else agents
    if not chosen or not set(chosen) <= set(everyone):
        raise ValueError(f"agents must be one or more of {', '.join(everyone)}")
    return [name for name in everyone if name in chosen], replace(
        options,
        bot=_checked_bot(bot),
        bot_seats=tuple(seat for seat, name in enumerate(seats) if name not in chosen),
        ghost_agents=tuple(ghost for ghost, name in enumerate(ghosts) if name in chosen),
        ghost_rewards=dict(ghost_rewards),
    )


def _checked_bot(bot: object) -> str:
    if not isinstance(bot, str):
        raise TypeError(
            f"bot must be the name of a built-in bot, not {bot!r}; "
            "to steer a player yourself, make it one of the agents"
        )
    return bot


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


def observation_space(envs: Envs, shape: Sequence[int] = ()) -> spaces.Box:
    """Of one agent's observation, unless another shape is given."""
    options, shape = envs.options, tuple(shape or envs.observation_shape)
    if options.observation == "features":
        return spaces.Box(-1, 1, shape, np.float32)
    if options.observation != "planes":
        return spaces.Box(0, 255, shape, np.uint8)
    ghosts = MOST_FOLLOWERS if options.mode == "rush" else max(envs.ghost_count, 1)
    steers_ghosts = options.ghost_agents or options.mode != "solo"
    highs = [1, 1, 1, 1, 3 if steers_ghosts else 1, 1] + [ghosts] * 4
    if options.mode != "solo":
        highs += [MOST_PLAYERS - 1] * 4 + [1, 1]
    high = np.resize(np.array(highs, np.uint8), shape[0])
    return spaces.Box(0, np.broadcast_to(high[:, None, None], shape), shape, np.uint8)


class Restorable:
    """An environment that can be unpickled from format 1, whose `planes` went no higher than 1."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if state["_envs"].options.observation == "planes":
            high = observation_space(state["_envs"]).high
            for space in [*state.values(), *state.get("observation_spaces", {}).values()]:
                if isinstance(space, spaces.Box) and space.shape[-3:] == high.shape:
                    space.high = np.maximum(space.high, high)


def observations(envs: Envs, space: spaces.Space[Observation]) -> Observation:
    """A view of the environments' own buffer, which the next step overwrites."""
    return np.ndarray(space.shape or (), space.dtype, envs.observations)


def episode_seed(seed: int | None, has_begun: bool, generator: np.random.Generator) -> int | None:
    """The seed for a reset. `None` goes on with the series that the last seed began."""
    if seed is not None:
        return int(seed) % SEED_LIMIT
    return None if has_begun else int(generator.integers(SEED_LIMIT, dtype=np.uint64))
