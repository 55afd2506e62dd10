import copy

import gymnasium
import numpy as np
import pygame
import pytest

from mazechase import Game, State, animate, watch
from mazechase._window import Window
from mazechase.parallel import parallel_env

HALL = "#######\n#P    #\n#    .#\n#######"
TILE = 44


@pytest.fixture
def frames(monkeypatch):
    """What each frame of a window shows. Time passes by a twentieth of a second in each."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    shown, draw = [], Window.draw
    monkeypatch.setattr(Window, "flip", lambda *_: 0.05)
    monkeypatch.setattr(Window, "draw", lambda *args: (shown.append(args[1]), draw(*args)))
    return shown


def changed_tiles(**overlay):
    state = State(HALL)
    difference = np.asarray(state.picture(**overlay)) != np.asarray(state.picture())
    return {(int(x) // TILE, int(y) // TILE) for y, x, _ in np.argwhere(difference)}


def test_each_overlay_marks_its_own_tiles():
    grid = np.zeros((4, 7))
    grid[2, 3] = 0.5
    assert changed_tiles(heat=grid) == changed_tiles(heat={(3, 2): -4}) == {(3, 2)}
    assert changed_tiles(heat=[(2, 1), (4, 2)]) == {(2, 1), (4, 2)}
    assert changed_tiles(path=[(2, 2), (3, 2), (3, 1)]) == {(2, 2), (3, 2), (3, 1)}
    assert changed_tiles(numbers={(4, 1): -123.4, (2, 2): np.inf}) == {(4, 1)}
    assert changed_tiles(arrows={(2, 1): 4, (3, 1): {1: 0.1, 2: 5}, (4, 1): [0.0] * 5}) == {
        (2, 1),
        (3, 1),
    }
    assert changed_tiles(heat={(10**6, -5): 1}, path=[]) == set()
    assert (Game(HALL).render(heat=grid) != Game(HALL).render()).any()
    with pytest.raises(TypeError, match="the choices are heat, path"):
        State(HALL).picture(colour=1)


def test_a_notebook_gets_pictures_and_animations(tmp_path):
    for thing in (Game(), State(HALL), State(HALL).picture()):
        assert thing._repr_png_().startswith(b"\x89PNG")
    game, ticks = Game(HALL, rules="course"), []
    game.step(4, ticks=3)
    game.save_replay(tmp_path / "game.replay")
    film = animate(game, overlay=lambda now: ticks.append(now.ticks) or {})
    assert ticks == [0, 1, 2, 3]
    assert "data:image/gif" in film._repr_html_()
    assert film == animate(tmp_path / "game.replay") != animate(game, "careful")
    film.save(tmp_path / "game.gif")
    assert pygame.image.load(tmp_path / "game.gif").size == (7 * TILE, 4 * TILE + 28)


def test_watch_plays_a_bot_to_the_end(frames):
    played = watch(Game(HALL, rules="course"), "careful", wait=False)
    assert played.levels_cleared == 1
    assert (frames[-1] == played.picture().pixels).all()
    assert len({frame.tobytes() for frame in frames}) == played.ticks + 1


def test_watch_seeks_by_keys_and_by_the_bar(frames, monkeypatch):
    game, ticks = Game(rules="grid", ghosts="none"), []
    game.step(2, ticks=100)
    keys = [pygame.K_SPACE, pygame.K_END, pygame.K_LEFT, pygame.K_HOME, pygame.K_RIGHT]
    events = [pygame.Event(pygame.KEYDOWN, key=key) for key in keys]
    events += [
        pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(280, 665)),
        pygame.Event(pygame.QUIT),
    ]
    monkeypatch.setattr(pygame.event, "get", lambda: [events.pop(0)])
    watch(game, overlay=lambda now: ticks.append(now.ticks) or {})
    assert ticks == [0, 100, 99, 0, 1, 50]


def test_watch_says_when_there_is_no_screen(monkeypatch):
    monkeypatch.setattr(Window, "is_visible", False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with pytest.raises(RuntimeError, match="animate"):
        watch(Game(), "idle")


@pytest.mark.parametrize(
    ("make", "action"),
    [
        (lambda: gymnasium.make("mazechase/Grid-v0", render_mode="human"), 2),
        (lambda: gymnasium.make_vec("mazechase/Grid-v0", 2, render_mode="human"), [2, 4]),
        (lambda: parallel_env(render_mode="human"), {"player": 2}),
    ],
)
def test_a_human_sees_every_step_until_the_window_is_closed(frames, make, action):
    env = make()
    env.reset(seed=0)
    env.step(action)
    copy.deepcopy(env).close()
    assert env.render() is None
    assert (frames[0] != frames[-1]).any()
    pygame.event.post(pygame.Event(pygame.QUIT))
    count = len(frames)
    env.step(action)
    env.close()
    assert len(frames) == count
