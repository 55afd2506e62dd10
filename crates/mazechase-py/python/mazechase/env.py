"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from typing_extensions import Unpack

from mazechase import _options
from mazechase._native import Envs
from mazechase._single import SingleGame
from mazechase._types import Action, Info, Observation


class MazeChaseEnv(SingleGame, gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game an episode. Make it with `gymnasium.make`, which adds the step limit.

    The agent has one `seat`, and `bot` plays any others.
    """

    metadata: dict[str, Any] = {"render_modes": _options.RENDER_MODES, "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        *,
        seat: int = 0,
        bot: str = _options.BOT,
        render_mode: str | None = None,
        **options: Unpack[_options.EnvOptions],
    ) -> None:
        game, settled = _options.read_options(options)
        self._envs = Envs(game, _options.seat_one_agent(game, settled, seat, bot), 1, 1)
        self._has_begun = False
        self.render_mode = _options.check_render_mode(render_mode)
        self.metadata = self.metadata | {"render_fps": self._envs.steps_per_second}
        self.observation_space = _options.observation_space(self._envs)
        self.action_space = spaces.Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        _options.check_reset_options(options)
        super().reset(seed=seed)
        self._envs.reset([_options.episode_seed(seed, self._has_begun, self.np_random)], [True])
        self._has_begun = True
        self._show()
        return self._observation(), self._envs.info_one(0)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        (reward,), terminated, truncated = self._envs.step_one([action])
        self._show()
        return self._observation(), reward, terminated, truncated, self._envs.info_one(0)

    def _observation(self) -> Observation:
        return _options.observations(self._envs, self.observation_space).copy()
