"""A window that shows pictures, for `watch` and for `render_mode="human"`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np
import pygame
from numpy.typing import NDArray

BACKGROUND = (7, 8, 20)


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        pygame.display.init()
        pygame.display.set_caption("mazechase")
        self.surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        self._clock = pygame.time.Clock()
        self.is_open = True

    @property
    def is_visible(self) -> bool:
        """With no screen, SDL draws to memory and says nothing."""
        has_screen = pygame.display.get_driver() not in ("dummy", "offscreen")
        return has_screen or "SDL_VIDEODRIVER" in os.environ

    def events(self) -> list[pygame.Event]:
        """What has happened since the last call. The window closes if that was asked for."""
        # Another window's end takes this one with it.
        self.is_open &= pygame.display.get_init()
        events = pygame.event.get() if self.is_open else []
        is_key = [it.type == pygame.KEYDOWN and it.key == pygame.K_ESCAPE for it in events]
        if any(is_key) or any(it.type == pygame.QUIT for it in events):
            self.close()
        return events

    def draw(self, pixels: NDArray[np.uint8], margin: int = 0) -> None:
        """Fits a picture into the window, above a margin."""
        self.surface = pygame.display.get_surface() or self.surface
        picture = pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGB")
        room = pygame.Rect(0, 0, self.surface.width, max(1, self.surface.height - margin))
        place = picture.get_rect().fit(room)
        self.surface.fill(BACKGROUND)
        self.surface.blit(pygame.transform.smoothscale(picture, place.size), place)

    def flip(self, rate: float) -> float:
        """Shows what has been drawn, keeps to a rate, and gives the seconds since the last time."""
        pygame.display.flip()
        return self._clock.tick(rate) / 1000

    def close(self) -> None:
        self.is_open = False
        pygame.display.quit()
