"""Whole games, played by a built-in bot or by a Python function."""

from typing import NamedTuple

from mazechase import _options
from mazechase._native import Game, play, run_batch
from mazechase._types import Steer

DEFAULT_TICKS = 1_000_000


class Result(NamedTuple):
    """The fields of a line of `mazechase sim --json`."""

    seed: int
    outcome: str
    ticks: int
    live_ticks: int
    score: int
    levels_cleared: int


def simulate(
    game: Game,
    bot: str | Steer,
    *,
    games: int = 1,
    levels: int | None = None,
    ticks: int = DEFAULT_TICKS,
    threads: int = 1,
) -> list[Result]:
    """Plays new games like `game`, with seeds counting up from its own, as `mazechase sim` does.

    A function is called with a copy of the game before every tick, and returns an action. A
    built-in bot plays without Python, on `threads` threads.
    """
    _options.require_count("games", games, 2**32)
    _options.require_count("threads", threads, _options.MOST_THREADS)
    if levels is not None:
        _options.require_count("levels", levels, 2**32 - 1)
    if isinstance(bot, str):
        return list(map(Result._make, run_batch(game, bot, games, levels, ticks, threads)))
    if not callable(bot):
        raise TypeError(f"a bot is a name or a function, not {bot!r}")
    seeds = ((game.seed + index) % _options.SEED_LIMIT for index in range(games))
    return [Result._make(play(game.restarted(seed), bot, levels, ticks)) for seed in seeds]
