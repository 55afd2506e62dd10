import pickle
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import mazechase

DOCS = Path(__file__).parents[3] / "docs"


def course(ghost, **options):
    game = mazechase.Game(ghosts=[ghost, ghost], lives=9, **options)
    bot, places = mazechase.Bot("careful"), []
    for _ in range(1500):
        game.step(bot(game))
        places.append(game.ghost_positions.tolist())
    return places


def test_a_script_plays_and_outlives_its_file(tmp_path):
    file = tmp_path / "mine.rhai"
    file.write_text("fn choose(view) { if view.scatters { view.corner } else { view.hunt() } }")
    assert course(file) == course("hunter")
    game = mazechase.Game(ghosts=str(file))
    game.step(ticks=400)
    pickled = pickle.dumps(game)
    file.unlink()
    assert np.array_equal(pickle.loads(pickled).ghost_positions, game.ghost_positions)


def test_a_script_that_fails_raises_with_its_line(tmp_path):
    file = tmp_path / "bad.rhai"
    file.write_text("fn choose(view) {\nloop {}\n}")
    single = gymnasium.make("mazechase/Grid-v0", ghosts=[file])
    vector = gymnasium.make_vec("mazechase/Grid-v0", 2, ghosts=[file])

    def steps(env, action):
        env.reset(seed=0)
        for _ in range(50):
            env.step(action)

    for play in (
        lambda: mazechase.Game(ghosts=[file]).step(ticks=600),
        lambda: mazechase.simulate(mazechase.Game(ghosts=[file]), "random"),
        lambda: mazechase.simulate(mazechase.Game(ghosts=[file]), lambda _: 0),
        lambda: steps(single, 0),
        lambda: steps(vector, np.zeros(2, np.int64)),
    ):
        with pytest.raises(ValueError, match=r"bad\.rhai.* line 2"):
            play()


def test_a_function_has_a_scripts_view():
    names = set(re.findall(r"^\| `view\.(\w+)", (DOCS / "scripts.md").read_text(), re.MULTILINE))
    assert names - set(dir(mazechase.GhostView)) == {"say", "line", "circle", "mark", "pick"}
    views = []

    def hunter(view):
        views.append(view)
        assert view.path((1, 1), (3, 1)) == [(2, 1), (3, 1)]
        assert (view.distance((1, 1), (6, 5)), view.distance((1, 1), (0, 0))) == (9, None)
        assert view.next_junction((1, 1), mazechase.Action.RIGHT) == ((6, 1), 4, 5)
        assert view.exits_at((1, 1)) == [3, 4]
        return view.corner if view.scatters else view.hunt()

    assert course(hunter) == course("hunter")
    with pytest.raises(ValueError, match="while its brain is called"):
        views[0].hunt()


def test_a_function_can_watch_corridors_and_hurry():
    def aim(view):
        return view.corner

    def hurry(view):
        forks.append(len(view.exits) > 1)
        view.hurry()
        return view.corner

    forks = []
    hurry.watches_corridors = True
    assert course(hurry) != course(aim)
    assert not all(forks)
