"""A tournament as separate matches, which can be played in any process or on any machine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import nan
from typing import Any

from mazechase._native import Game, standing
from mazechase._play import DEFAULT_TICKS, simulate
from mazechase._types import Ghosts, Steer, StrPath


@dataclass(frozen=True)
class Standing:
    """One match's result: the fields of a line of `mazechase tournament --json`."""

    maze: str
    ghosts: str
    bot: str
    games: int
    mean_score: float
    score_margin: float | None
    """Half the width of the mean score's 95% confidence interval."""
    # A row that was pickled by 0.2.0 lacks these.
    mean_levels_cleared: float = nan
    mean_ticks: float = nan
    death_rate: float = nan


@dataclass(frozen=True)
class Match:
    """One bot against one team on one maze. It carries its maze with it when pickled."""

    maze: str
    ghosts: str
    bot: str
    game: Game
    steer: str | Steer
    games: int
    levels: int | None
    ticks: int

    def play(self) -> Standing:
        results = simulate(
            self.game, self.steer, games=self.games, levels=self.levels, ticks=self.ticks
        )
        return Standing(self.maze, self.ghosts, self.bot, **standing(results))


def fixtures(
    bots: Mapping[str, str | Steer] | Iterable[str | Steer],
    teams: Mapping[str, Ghosts | None],
    mazes: Iterable[StrPath] = ("classic",),
    *,
    games: int = 100,
    levels: int | None = None,
    ticks: int = DEFAULT_TICKS,
    **setup: Any,
) -> list[Match]:
    """Every bot against every team on every maze, all with the same seeds.

    Bots in a mapping have its keys for names. A team of `None` is the maze's own.
    `setup` is as for `Game`.
    """
    named = list(bots.items()) if isinstance(bots, Mapping) else [(_name(it), it) for it in bots]
    return [
        Match(str(maze), team, name, Game(maze, ghosts=ghosts, **setup), bot, games, levels, ticks)
        for maze in mazes
        for team, ghosts in teams.items()
        for name, bot in named
    ]


def _name(bot: str | Steer) -> str:
    if isinstance(bot, str):
        return bot
    name = getattr(bot, "__name__", "bot")
    # Every student's function is called that, but each is in a file of its own.
    module = getattr(bot, "__module__", "__main__")
    return module.rpartition(".")[2] if name == "bot" and module != "__main__" else name


def table(standings: Iterable[Standing]) -> str:
    """The standings as a Markdown table."""
    lines = ["| Maze | Ghosts | Bot | Games | Mean score |", "|---|---|---|---:|---:|"]
    for row in standings:
        margin = "" if row.score_margin is None else f" ± {row.score_margin:.0f}"
        score = f"{row.mean_score:.0f}{margin}"
        lines.append(f"| {row.maze} | {row.ghosts} | {row.bot} | {row.games} | {score} |")
    return "\n".join(lines)
