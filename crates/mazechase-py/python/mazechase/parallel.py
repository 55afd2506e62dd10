"""The PettingZoo environment, in which the player and each ghost can be an agent."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from mazechase import _options
from mazechase._native import Bot, Envs
from mazechase._single import SingleGame
from mazechase._types import Action, Info, Observation

PLAYER = "player"
MAX_CYCLES = 10_000

T = TypeVar("T")
ByAgent = dict[str, T]


class MazeChaseParallelEnv(SingleGame, ParallelEnv):  # type: ignore[misc]  # PettingZoo is untyped.
    """The agents are `player`, `ghost_0`, `ghost_1` and so on, or those named in `agents`.

    Other ghosts keep their brains. If the player is not an agent, `bot` steers it.
    """

    def __init__(
        self,
        *,
        agents: Sequence[str] | None = None,
        bot: str = "careful",
        ghost_rewards: Mapping[str, float] = _options.GHOST_REWARDS,
        max_cycles: int | None = MAX_CYCLES,
        render_mode: str | None = None,
        **options: Unpack[_options.EnvOptions],
    ) -> None:
        game, settled = _options.read_options(options)
        ghosts = {f"ghost_{ghost}": ghost for ghost in range(len(game.ghost_modes))}
        everyone = [PLAYER, *ghosts]
        chosen = everyone if agents is None else agents
        if not chosen or not set(chosen) <= set(everyone):
            raise ValueError(f"agents must be one or more of {', '.join(everyone)}")
        _check_bot(bot)
        if max_cycles is None:
            max_cycles = MAX_CYCLES
        if max_cycles != _options.NO_LIMIT:
            _options.require_count("max_cycles", max_cycles, 2**63)

        self._ghosts = {agent: ghost for agent, ghost in ghosts.items() if agent in chosen}
        settled = replace(
            settled,
            ghost_agents=tuple(self._ghosts.values()),
            ghost_rewards=dict(ghost_rewards),
            bot=None if PLAYER in chosen else bot,
        )
        self._envs = Envs(game, settled, 1, 1)
        self._has_begun = False
        self._cycles = 0
        self.max_cycles = max_cycles
        self.possible_agents = [agent for agent in everyone if agent in chosen]
        self.agents: list[str] = []
        self.render_mode = _options.check_render_mode(render_mode)
        self.metadata = {
            "name": "mazechase_v0",
            "render_modes": _options.RENDER_MODES,
            "render_fps": self._envs.steps_per_second,
        }
        self.state_space = _options.observation_space(self._envs, settled)
        self.observation_spaces = {
            agent: _options.observation_space(self._envs, settled) for agent in self.possible_agents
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
        seats = [PLAYER, *self._ghosts]
        rewards, terminated, _ = self._envs.step_one([actions.get(seat, 0) for seat in seats])
        self._show()
        self._cycles += 1
        truncated = 0 < self.max_cycles <= self._cycles
        paid = dict(zip(seats, rewards, strict=True))
        outcome = (
            self._observations(),
            {agent: paid[agent] for agent in self.agents},
            dict.fromkeys(self.agents, terminated),
            dict.fromkeys(self.agents, truncated),
            self._infos(),
        )
        if terminated or truncated:
            self.agents = []
        return outcome

    def state(self) -> Observation:
        """What every agent sees: nothing is hidden from any."""
        return _options.observations(self._envs, self.state_space).copy()

    def _observations(self) -> ByAgent[Observation]:
        view = _options.observations(self._envs, self.state_space)
        return {agent: view.copy() for agent in self.agents}

    def _infos(self) -> ByAgent[Info]:
        infos = dict(zip([PLAYER, *self._ghosts], self._envs.seat_infos(), strict=True))
        return {agent: infos[agent] for agent in self.agents}


def _check_bot(bot: object) -> None:
    if not isinstance(bot, str):
        raise TypeError(
            f"bot must be the name of a built-in bot, not {bot!r}; "
            f'to steer the player yourself, make "{PLAYER}" one of the agents'
        )
    Bot(bot)  # It refuses an unknown name, even if an agent takes the bot's place.


parallel_env = MazeChaseParallelEnv
