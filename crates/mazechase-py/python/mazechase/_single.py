"""What the Gymnasium and PettingZoo environments, which play one game at a time, both offer."""

from typing import Any

from mazechase import _human
from mazechase._native import Envs, Game
from mazechase._options import Restorable
from mazechase._types import StrPath


class SingleGame(Restorable):
    _envs: Envs
    render_mode: str | None

    def render(self) -> Any:
        self._show()
        return self._envs.render(0) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        _human.close(self)

    def _show(self) -> None:
        if self.render_mode == "human":
            _human.show(self, self._envs)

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

    @property
    def maze_index(self) -> int:
        """The place of this episode's maze in the list of mazes."""
        return self._envs.maze_index(0)
