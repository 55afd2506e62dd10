"""Frames to seek in, made as they are needed: from a game, or from any series of pictures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from os import PathLike
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazechase._native import Bot, Game, State, gif
from mazechase._overlay import Overlay
from mazechase._pictures import Animation, Picture
from mazechase._types import Steer, StrPath

Frame: TypeAlias = Game | State | Picture
Subject: TypeAlias = Game | StrPath | Iterable[Frame]
Bots: TypeAlias = str | Steer | Sequence[str | Steer]
Draw: TypeAlias = Callable[[Any], Overlay]

FRAMES_PER_SECOND = 8.0
"""Of a series of pictures."""
FASTEST_GIF = 25
"""Frames a second. Browsers slow down a GIF that has many more."""
LAST_FRAME_CENTISECONDS = 150


class Film(Protocol):
    rate: float
    """Frames a second."""

    def reach(self, frame: int) -> int:
        """Makes the frames up to this one if it can, and gives the last that there now is."""

    def pixels(self, frame: int) -> NDArray[np.uint8]: ...


class GameFilm:
    """A frame for each tick of a game, which bots may play on."""

    def __init__(self, game: Game, bots: Bots | None, draw: Draw | None) -> None:
        self.game, self.rate, self._draw = game.clone(), game.ticks_per_second, draw
        self._past: tuple[int, Game] | None = None
        given = [] if bots is None else [bots] if isinstance(bots, str) or callable(bots) else bots
        seats = range(game.seats if given else 0)
        self._bots = [_spawn(given[seat % len(given)], game.seed + seat) for seat in seats]

    def reach(self, frame: int) -> int:
        game = self.game
        while self._bots and game.ticks < frame and not game.is_over:
            seen = [
                game.seen_from(it) if game.seats > 1 else game.clone() for it in range(game.seats)
            ]
            game.step([bot(view) for bot, view in zip(self._bots, seen, strict=True)])
        return game.ticks

    def pixels(self, frame: int) -> NDArray[np.uint8]:
        game = self.game
        if frame < game.ticks:
            if self._past is None or self._past[0] < frame:
                self._past = game.ticks, game._recorded()
            game = self._past[1]
            game.seek(frame)
        return _paint(game, self._draw)


class SeriesFilm:
    rate = FRAMES_PER_SECOND

    def __init__(self, frames: Iterable[Frame], draw: Draw | None) -> None:
        self._coming, self._draw = iter(frames), draw
        self._frames: list[Frame] = []
        if self.reach(0) < 0:
            raise ValueError("there is nothing to show")

    def reach(self, frame: int) -> int:
        while len(self._frames) <= frame and (new := next(self._coming, None)) is not None:
            if not isinstance(new, Frame):
                raise TypeError(f"a frame is a Game, a State or a Picture, not {new!r}")
            # A loop may give the same game again and again.
            self._frames.append(new.clone() if isinstance(new, Game) else new)
        return len(self._frames) - 1

    def pixels(self, frame: int) -> NDArray[np.uint8]:
        return _paint(self._frames[frame], self._draw)


def open_film(subject: Subject, bots: Bots | None, draw: Draw | None) -> Film:
    if isinstance(subject, str | PathLike):
        subject = Game.load_replay(subject)
    if isinstance(subject, Game):
        return GameFilm(subject, bots, draw)
    if bots is not None:
        raise TypeError("a bot needs a Game to play")
    return SeriesFilm([subject] if isinstance(subject, Frame) else subject, draw)


def animate(
    subject: Subject,
    bot: Bots | None = None,
    *,
    overlay: Draw | None = None,
    speed: float = 1.0,
    seconds: float = 60.0,
) -> Animation:
    """A GIF of a played game, of a replay's file, or of a series of states, games or pictures.

    A bot, or one for each seat, plays a copy of the game on. `overlay` is called with each frame's
    game or state, and returns what to draw on it. The GIF is cut short after `seconds`.
    """
    check_speed(speed)
    film = open_film(subject, bot, overlay)
    rate = film.rate * speed
    stride = max(1, round(rate / FASTEST_GIF + 0.49))

    def frames() -> Iterator[tuple[NDArray[np.uint8], int]]:
        last = min(film.reach(int(seconds * rate)), int(seconds * rate))
        for frame in range(0, last, stride):
            yield film.pixels(frame), round(100 * stride / rate)
        yield film.pixels(last), LAST_FRAME_CENTISECONDS

    return Animation(gif(frames()))


def check_speed(speed: float) -> None:
    if not 0.01 <= speed <= 1000:
        raise ValueError(f"speed must be from 0.01 to 1000, not {speed}")


def _spawn(bot: str | Steer, seed: int) -> Steer:
    return Bot(bot, seed % 2**64) if isinstance(bot, str) else bot


def _paint(frame: Frame, draw: Draw | None) -> NDArray[np.uint8]:
    if isinstance(frame, Picture):
        return frame.pixels
    return frame.picture(**(draw(frame) if draw else {})).pixels
