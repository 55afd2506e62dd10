"""What `render_mode="human"` does in every kind of environment."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from mazechase._native import Envs

if TYPE_CHECKING:
    from mazechase._window import Window

# They are kept apart from their environments, which can so be copied and pickled.
_windows: "WeakKeyDictionary[object, Window]" = WeakKeyDictionary()


def show(owner: object, envs: Envs) -> None:
    """Shows the first game at the speed of play, until its window is closed."""
    if owner not in _windows:
        # pygame is slow to import, and most programs never open a window.
        from mazechase._window import Window

        _windows[owner] = Window(envs.render(0).shape[1::-1])
    window = _windows[owner]
    window.events()
    if window.is_open:
        window.draw(envs.render(0))
        window.flip(envs.steps_per_second)


def close(owner: object) -> None:
    if window := _windows.pop(owner, None):
        window.close()
