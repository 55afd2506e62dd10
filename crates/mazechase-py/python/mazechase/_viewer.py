"""The window of `watch`: a film, with a bar to seek in it."""

from math import floor

from mazechase._film import Film
from mazechase._window import Window

import pygame  # isort: skip  # The window's module silences it first.

from mazechase._types import Action

RATE = 60
BAR = 58
"""Its height in pixels."""
LEAST_WIDTH = 480
LONGEST_FRAME = 0.1
"""Seconds. If a bot thinks for longer, the game slows down and does not jump ahead."""
TRACK, PLAYED, TEXT = (52, 58, 92), (255, 214, 64), (170, 178, 208)
STICK = {
    pygame.K_UP: Action.UP,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_RIGHT: Action.RIGHT,
}


class Keys:
    """A bot that goes where the arrow keys last said."""

    action = Action.NONE

    def __call__(self, _: object) -> int:
        return self.action


class Viewer:
    def __init__(self, film: Film, start: int, speed: float, keys: Keys | None) -> None:
        self._film, self._speed, self._keys = film, speed, keys
        self._at, self._last = float(start), film.reach(start)
        # Someone who steers needs a moment to find the keys.
        self._is_paused = keys is not None
        self._shown = start, film.pixels(start)
        height, width, _ = self._shown[1].shape
        self._window = Window((max(width, LEAST_WIDTH), height + BAR))
        pygame.font.init()
        pygame.key.set_repeat(300, 50)
        self._font = pygame.font.Font(None, 19)

    def run(self, stays_open: bool) -> None:
        window, seconds = self._window, 0.0
        try:
            if not window.is_visible:
                raise RuntimeError("there is no screen here; mazechase.animate needs none")
            while True:
                events = window.events()
                if not window.is_open:
                    return
                for event in events:
                    self._obey(event)
                has_ended = self._play(min(seconds, LONGEST_FRAME))
                self._draw()
                if has_ended and not stays_open:
                    return
                seconds = window.flip(RATE)
        finally:
            window.close()

    def _obey(self, event: pygame.Event) -> None:
        is_drag = event.type == pygame.MOUSEMOTION and event.buttons[0]
        if is_drag or (event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT):
            track = self._track()
            if event.pos[1] >= self._window.surface.height - BAR:
                self._at = min(1, max(0, (event.pos[0] - track.left) / track.width)) * self._last
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)

    def _press(self, key: int) -> None:
        if self._keys is not None and key in STICK:
            self._keys.action, self._is_paused = STICK[key], False
        elif key == pygame.K_SPACE:
            self._is_paused = not self._is_paused
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._at = max(0, floor(self._at) + (1 if key == pygame.K_RIGHT else -1))
            self._is_paused = True
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._speed = min(64, max(1 / 16, self._speed * (2 if key == pygame.K_UP else 0.5)))
        elif key in (pygame.K_HOME, pygame.K_END):
            self._at = 0 if key == pygame.K_HOME else self._last

    def _play(self, seconds: float) -> bool:
        """Moves on, and says whether the end has come."""
        if not self._is_paused:
            self._at += seconds * self._film.rate * self._speed
        self._last = self._film.reach(floor(self._at))
        has_ended = floor(self._at) > self._last
        if has_ended:
            self._at = self._last
        return has_ended

    def _track(self) -> pygame.Rect:
        surface = self._window.surface
        return pygame.Rect(14, surface.height - BAR + 12, max(1, surface.width - 28), 6)

    def _draw(self) -> None:
        frame = floor(self._at)
        if frame != self._shown[0]:
            self._shown = frame, self._film.pixels(frame)
        self._window.draw(self._shown[1], BAR)
        surface, track = self._window.surface, self._track()
        played = pygame.Rect(
            track.topleft, (track.width * frame / max(1, self._last), track.height)
        )
        pygame.draw.rect(surface, TRACK, track, border_radius=3)
        pygame.draw.rect(surface, PLAYED, played, border_radius=3)
        pygame.draw.circle(surface, PLAYED, played.midright, 7)
        arrows = "Arrows: steer" if self._keys else "Left, Right: step    Up, Down: speed"
        hints = f"Space: {'play' if self._is_paused else 'pause'}    {arrows}"
        place = f"{self._speed:g}x    {frame} / {self._last}"
        left, right = (self._font.render(text, True, TEXT) for text in (hints, place))
        surface.blit(left, (track.left, track.bottom + 15))
        surface.blit(right, (track.right - right.width, track.bottom + 15))
