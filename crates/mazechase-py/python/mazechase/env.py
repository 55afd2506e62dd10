"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from typing_extensions import Unpack

from mazechase import _options
from mazechase._native import Envs, Game
from mazechase._types import Action, Info, Observation, StrPath


class MazeChaseEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game an episode. Make it with `gymnasium.make`, which adds the step limit."""

    metadata: dict[str, Any] = {"render_modes": _options.RENDER_MODES, "render_fps": 15}  # noqa: RUF012

    def __init__(
        self, *, render_mode: str | None = None, **options: Unpack[_options.EnvOptions]
    ) -> None:
        game, settled = _options.read_options(options)
        self._envs = Envs(game, settled, 1, 1)
        self._has_begun = False
        self.render_mode = _options.check_render_mode(render_mode)
        self.metadata = self.metadata | {"render_fps": self._envs.steps_per_second}
        self.observation_space = _options.observation_space(self._envs, settled)
        self.action_space = spaces.Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._envs.reset([_options.episode_seed(seed, self._has_begun, self.np_random)], [True])
        self._has_begun = True
        return self._observation(), self._envs.info_one()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        (reward,), terminated, truncated = self._envs.step_one([action])
        return self._observation(), reward, terminated, truncated, self._envs.info_one()

    def render(self) -> Any:
        return self._envs.render(0) if self.render_mode else None

    def game(self) -> Game:
        """A copy of this episode's game, to look at or to plan on."""
        return self._envs.game(0)

    def save_replay(self, path: StrPath) -> None:
        """Writes this episode so far as a file for `mazechase replay`."""
        self.game().save_replay(path)

    @property
    def maze_seed(self) -> int | None:
        """The seed of this episode's maze, if it is a generated one."""
        return self._envs.maze_seed(0)

    def _observation(self) -> Observation:
        return _options.observations(self._envs, self.observation_space).copy()
