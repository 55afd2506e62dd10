"""The Gymnasium vector environments: one native call steps every game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from mazechase import _human, _options
from mazechase._native import Envs, Game
from mazechase._types import Action, Info, Observation, StrPath

Flags = NDArray[np.bool_]


class _NativeVectorEnv(_options.Restorable, VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Each of Gymnasium's environments is one agent of one game, in the order of the games."""

    def __init__(
        self,
        game: Game,
        settled: _options.Options,
        games: int,
        threads: int,
        copy: bool,
        autoreset_mode: AutoresetMode | str,
        max_episode_steps: int | None,
        render_mode: str | None,
    ) -> None:
        _options.require_count("threads", threads, _options.MOST_THREADS)
        if max_episode_steps is not None and max_episode_steps != _options.NO_LIMIT:
            _options.require_count("max_episode_steps", max_episode_steps, 2**63)
            settled = replace(settled, max_steps=max_episode_steps)
        self._envs = Envs(game, settled, games, threads)
        num_envs = games * self._envs.agent_count
        self._has_begun = False
        self._ended = np.zeros(num_envs, np.bool_)
        everyone = np.ones(num_envs, np.bool_)
        everyone.flags.writeable = False
        self._all_flagged = {f"_{key}": everyone for key in self._envs.infos()}
        self.num_envs = num_envs
        self.copy = copy
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.render_mode = _options.check_render_mode(render_mode)
        self.metadata = {
            "autoreset_mode": self.autoreset_mode,
            "render_modes": _options.RENDER_MODES,
            "render_fps": self._envs.steps_per_second,
        }
        self.single_observation_space = _options.observation_space(self._envs)
        self.single_action_space = spaces.Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Seeds the games with `seed`, `seed + 1` and so on, or each from a list.

        `options={"reset_mask": flags}` resets only some.
        """
        _options.check_reset_options(options, known=["reset_mask"])
        chosen = np.array((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must hold booleans, not {chosen.dtype}")
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"expected {self.num_envs} flags, not {chosen.size}")
        games = self._by_game(chosen)
        chosen = games.repeat(self._envs.agent_count)
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + len(games))
        else:
            seeds = [None] * len(games) if seed is None else seed
        if not self._has_begun and not chosen.all():
            raise ResetNeeded("the first reset must be of every environment")
        seeds = [_options.episode_seed(each, self._has_begun, self.np_random) for each in seeds]
        self._envs.reset(seeds, games.tolist())
        self._has_begun = True
        self._ended &= ~chosen
        self._show()
        return self._observations(), self._infos(chosen)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], Flags, Flags, Info]:
        if not self._has_begun:
            raise ResetNeeded("call reset before step")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded('reset the episodes that ended, with options={"reset_mask": ...}')
        actions = np.asarray(actions).astype(np.int64, order="C", casting="same_kind", copy=False)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"expected actions of shape ({self.num_envs},), not {actions.shape}")
        rewards, terminated, truncated = self._envs.step(actions)
        self._ended = terminated | truncated
        finals: Info = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            finals = self._reset_ended()
        self._show()
        return self._observations(), rewards, terminated, truncated, self._infos() | finals

    def render(self) -> tuple[Any, ...] | None:
        self._show()
        if self.render_mode != "rgb_array":
            return None
        return tuple(map(self._envs.render, range(self.num_envs // self._envs.agent_count)))

    def close_extras(self, **_: Any) -> None:
        _human.close(self)

    def game(self, index: int) -> Game:
        """A copy of one of the games, to look at or to plan on."""
        return self._envs.game(index)

    def save_replay(self, index: int, path: StrPath) -> None:
        """Writes one game's episode so far as a file for `mazechase replay`."""
        self.game(index).save_replay(path)

    def _show(self) -> None:
        if self.render_mode == "human":
            _human.show(self, self._envs)

    def _by_game(self, flags: Flags) -> Flags:
        """Whether any agent of each game has its flag set."""
        return np.asarray(flags.reshape(-1, self._envs.agent_count).any(axis=1))

    def _reset_ended(self) -> Info:
        """Starts the next episodes at once, and gives what was last seen of the old ones."""
        ended, last = self._ended, _options.observations(self._envs, self.observation_space)
        final_observations = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            final_observations[index] = last[index].copy()
        final_infos = self._infos(ended)
        games = self._by_game(ended)
        self._envs.reset([None] * len(games), games.tolist())
        self._ended = np.zeros_like(ended)
        return {
            "final_obs": final_observations,
            "_final_obs": ended,
            "final_info": final_infos,
            "_final_info": ended.copy(),
        }

    def _observations(self) -> Observation:
        view = _options.observations(self._envs, self.observation_space)
        if self.copy:
            return view.copy()
        # A step writes only what has changed, so nothing else may write here.
        view.flags.writeable = False
        return view

    def _infos(self, only: Flags | None = None) -> Info:
        """With Gymnasium's flags, `_lives` and so on, for the environments that have each."""
        infos = self._envs.infos()
        if only is None:
            return infos | self._all_flagged
        for values in infos.values():
            values[~only] = 0
        return infos | {f"_{key}": only.copy() for key in infos}


class MazeChaseVectorEnv(_NativeVectorEnv):
    """Equal, step for step, to `num_envs` single environments in a `SyncVectorEnv`.

    With `copy=False`, observations are a read-only view that the next step overwrites.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        seat: int = 0,
        bot: str = _options.BOT,
        threads: int = 1,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[_options.EnvOptions],
    ) -> None:
        _options.require_count("num_envs", num_envs, _options.MOST_ENVS)
        game, settled = _options.read_options(options)
        settled = _options.seat_one_agent(game, settled, seat, bot)
        super().__init__(
            game, settled, num_envs, threads, copy, autoreset_mode, max_episode_steps, render_mode
        )


class SelfPlayVectorEnv(_NativeVectorEnv):
    """Equal, step for step, to so many PettingZoo environments with the same options.

    Row `game * len(agents) + n` of each array belongs to `agents[n]` in that game.
    """

    def __init__(
        self,
        games: int = 1,
        *,
        agents: Sequence[str] | None = None,
        bot: str = _options.BOT,
        ghost_rewards: Mapping[str, float] = _options.GHOST_REWARDS,
        threads: int = 1,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[_options.EnvOptions],
    ) -> None:
        _options.require_count("games", games, _options.MOST_ENVS)
        game, settled = _options.read_options(options)
        self.agents, settled = _options.seat_agents(game, settled, agents, bot, ghost_rewards)
        steps = _options.GRID_STEPS if max_episode_steps is None else max_episode_steps
        super().__init__(game, settled, games, threads, copy, autoreset_mode, steps, render_mode)


def _make(steps: int, max_episode_steps: int | None = None, **options: Any) -> MazeChaseVectorEnv:
    """A limit of `None` means the registered one, which `make_vec` does not then supply."""
    limit = steps if max_episode_steps is None else max_episode_steps
    return MazeChaseVectorEnv(max_episode_steps=limit, **options)


# These are registered by name, since a spec that holds a function cannot be saved as JSON.
make_classic = partial(_make, _options.ARCADE_STEPS)
make_grid = partial(_make, _options.GRID_STEPS)
