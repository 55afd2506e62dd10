"""Watching a game in a window."""

from mazechase._film import Bots, Draw, GameFilm, Subject, check_speed, open_film
from mazechase._native import Game


def watch(
    subject: Subject,
    bot: Bots | None = None,
    *,
    overlay: Draw | None = None,
    speed: float = 1.0,
    wait: bool = True,
) -> Game | None:
    """Shows a played game, a replay's file, or a series of states, games or pictures as it comes.

    A bot, or one for each seat, plays a copy of the game on, and that copy is returned. With no
    bot, a new game is steered by the arrow keys. `overlay` is called with each frame's game or
    state, and returns what to draw on it. Without `wait`, the window closes at the end.
    """
    # pygame is slow to import, and most programs never open a window.
    from mazechase._viewer import Keys, Viewer

    check_speed(speed)
    keys = None
    if isinstance(subject, Game) and subject.ticks == 0 and bot is None:
        keys = Keys()
        bot = [keys, *["careful"] * (subject.seats - 1)]
    film = open_film(subject, bot, overlay)
    start = 0 if bot is None else film.reach(0)
    Viewer(film, start, speed, keys).run(wait)
    return film.game if isinstance(film, GameFilm) else None
