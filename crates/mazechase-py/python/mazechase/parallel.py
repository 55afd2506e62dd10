"""The PettingZoo environment, in which the player and each ghost can be an agent."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from mazechase import _options
from mazechase._native import Envs
from mazechase._single import SingleGame
from mazechase._types import Action, Info, Observation

T = TypeVar("T")
ByAgent = dict[str, T]


class MazeChaseParallelEnv(SingleGame, ParallelEnv):  # type: ignore[misc]  # PettingZoo is untyped.
    """The agents are `player`, `ghost_0`, `ghost_1` and so on, or those named in `agents`.

    Other ghosts keep their brains. In any mode but `solo` the agents are the seats: `player_0`,
    `player_1` and so on. `bot` steers each player that is not an agent.
    """

    def __init__(
        self,
        *,
        agents: Sequence[str] | None = None,
        bot: str = _options.BOT,
        ghost_rewards: Mapping[str, float] = _options.GHOST_REWARDS,
        max_cycles: int | None = _options.GRID_STEPS,
        render_mode: str | None = None,
        **options: Unpack[_options.EnvOptions],
    ) -> None:
        game, settled = _options.read_options(options)
        names, settled = _options.seat_agents(game, settled, agents, bot, ghost_rewards)
        if max_cycles is None:
            max_cycles = _options.GRID_STEPS
        if max_cycles != _options.NO_LIMIT:
            _options.require_count("max_cycles", max_cycles, 2**63)

        self._envs = Envs(game, settled, 1, 1)
        self._has_begun = False
        self._cycles = 0
        self.max_cycles = max_cycles
        self.possible_agents = names
        self.agents: list[str] = []
        self.render_mode = _options.check_render_mode(render_mode)
        self.metadata = {
            "name": "mazechase_v0",
            "render_modes": _options.RENDER_MODES,
            "render_fps": self._envs.steps_per_second,
        }
        self.state_space = _options.observation_space(self._envs, self._envs.state()[0])
        self.observation_spaces = {
            agent: _options.observation_space(self._envs) for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(Action)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent[Observation], ByAgent[Info]]:
        # PettingZoo's own API tests pass {"options": 1}, which must be accepted.
        _options.check_reset_options(options, known=["options"])
        entropy = np.random.default_rng()
        self._envs.reset([_options.episode_seed(seed, self._has_begun, entropy)], [True])
        self._has_begun = True
        self._cycles = 0
        self.agents = self.possible_agents.copy()
        self._show()
        return self._observations(), self._infos()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[ByAgent[Observation], ByAgent[float], ByAgent[bool], ByAgent[bool], ByAgent[Info]]:
        """An agent that is given no action lets its stick go."""
        if not self.agents:
            raise ResetNeeded("there is no episode under way; call reset")
        if unknown := sorted(actions.keys() - set(self.agents)):
            raise ValueError(f"{unknown[0]!r} is not one of the agents {', '.join(self.agents)}")
        chosen = [actions.get(agent, 0) for agent in self.possible_agents]
        rewards, terminated, _ = self._envs.step_one(chosen)
        self._show()
        self._cycles += 1
        truncated = 0 < self.max_cycles <= self._cycles
        outcome = (
            self._observations(),
            dict(zip(self.possible_agents, rewards, strict=True)),
            dict.fromkeys(self.agents, terminated),
            dict.fromkeys(self.agents, truncated),
            self._infos(),
        )
        if terminated or truncated:
            self.agents = []
        return outcome

    def state(self) -> Observation:
        """One frame of the whole maze, as the first seat sees it."""
        shape, frame = self._envs.state()
        return np.ndarray(shape, self.state_space.dtype, frame)

    def _observations(self) -> ByAgent[Observation]:
        space = self.observation_spaces[self.possible_agents[0]]
        rows = self._envs.observations.view(space.dtype).reshape(-1, *space.shape)
        return {agent: rows[row].copy() for row, agent in enumerate(self.possible_agents)}

    def _infos(self) -> ByAgent[Info]:
        return {agent: self._envs.info_one(row) for row, agent in enumerate(self.possible_agents)}


parallel_env = MazeChaseParallelEnv
