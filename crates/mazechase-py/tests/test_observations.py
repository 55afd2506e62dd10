"""Views, stacks and colour, in every mode."""

import copy
import itertools

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers import FrameStackObservation

import mazechase
from mazechase import Action

GRID = "mazechase/Grid-v0"
KINDS = ["features", "planes", "pixels", "rgb"]
MODES = ["Rush", "Coop", "Battle", "Capture", "Versus"]
SMALL = "#########\n#o.P   G#\n#.#######\n#########"
SIZES = [mazechase.generate_maze(0, (15, 15)), "classic"]
OPTIONS = [
    *(
        (GRID, {"observation": kind, "view": view, "frame_stack": stack})
        for kind, view, stack in itertools.product(KINDS, [None, 7], [None, 3])
    ),
    *((f"mazechase/{mode}-v0", {"observation": kind}) for mode in MODES for kind in KINDS),
    *((GRID, {"mode": mode.lower(), "observation": "planes", "view": 4}) for mode in MODES),
    (GRID, {"mode": "capture", "players": 4, "seat": 3, "bot": "random", "maze": "generated"}),
    (GRID, {"mode": "versus", "players": 3, "seat": 1, "observation": "planes"}),
    (GRID, {"mode": "battle", "players": 4, "maze": "generated", "view": 5}),
    (GRID, {"maze": SIZES, "view": 5}),
    (GRID, {"maze": SIZES, "observation": "rgb"}),
]


def play(env, steps, seed=0):
    """Each observation under uniform actions, with a reset after each episode."""
    yield env.reset(seed=seed)[0]
    for action in np.random.default_rng(seed).integers(5, size=steps):
        observation, _, terminated, truncated, _ = env.step(action)
        yield observation
        if terminated or truncated:
            yield env.reset()[0]


@pytest.mark.parametrize(("name", "options"), OPTIONS)
def test_gymnasium_finds_no_fault_and_the_vector_equals_single_environments(name, options):
    check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=True)
    options = options | {"max_episode_steps": 45, "lives": 1}
    native = gymnasium.make_vec(name, 3, threads=2, **options)
    singles = gymnasium.make_vec(name, 3, "sync", **options)
    assert native.observation_space == singles.observation_space
    assert data_equivalence(native.reset(seed=7), singles.reset(seed=7), exact=True)
    for actions in np.random.default_rng(0).integers(5, size=(100, 3)):
        outcome = native.step(actions)
        assert data_equivalence(outcome, singles.step(actions), exact=True)
    assert outcome[0] in native.observation_space


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mode", ["solo", *map(str.lower, MODES)])
def test_an_observation_kept_up_to_date_equals_a_fresh_one(mode, kind):
    """A small picture has several dots in a pixel, and the bot's games go on long enough."""
    options = {"mode": mode, "observation": kind, "pixel_size": (23, 50), "frame_skip": 3}
    env, bot = gymnasium.make(GRID, max_episode_steps=150, **options), mazechase.Bot("careful")
    env.reset(seed=1)
    for _ in range(400):
        seen, _, terminated, truncated, _ = env.step(bot(env.unwrapped.game()))
        assert seen.tobytes() == env.unwrapped._envs.state()[1].tobytes()
        assert seen in env.observation_space
        if terminated or truncated:
            env.reset()


@pytest.mark.parametrize("kind", KINDS)
def test_a_stack_has_the_frames_of_gymnasiums_wrapper_along_the_channels(kind):
    native = gymnasium.make(GRID, observation=kind, frame_stack=4, lives=1)
    wrapped = FrameStackObservation(gymnasium.make(GRID, observation=kind, lives=1), 4)
    for ours, frames in zip(play(native, 150), play(wrapped, 150), strict=True):
        axis = {"planes": 0, "rgb": -1}.get(kind)
        assert np.array_equal(ours, frames if axis is None else np.concatenate(frames, axis))


def test_a_copy_has_the_same_stack():
    env = gymnasium.make(GRID, observation="rgb", view=7, frame_stack=4)
    for steps in (0, 2, 30):
        list(play(env, steps))
        assert data_equivalence(copy.deepcopy(env).step(Action.UP), env.step(Action.UP), exact=True)


def test_a_view_is_the_part_of_the_planes_round_the_player():
    whole, near = (gymnasium.make(GRID, observation="planes", view=view) for view in (None, 5))
    for planes, view in zip(play(whole, 200), play(near, 200), strict=True):
        col, row = whole.unwrapped.game().player_tile
        if 3 <= col < 25 and 3 <= row < 28:
            assert np.array_equal(view, planes[:, row - 2 : row + 3, col - 2 : col + 3])


def test_every_kind_of_view_shows_the_same_tiles():
    def first(kind):
        options = {"maze": SMALL, "view": 5, "pixel_size": (40, 40)}
        return gymnasium.make(GRID, observation=kind, **options).reset(seed=0)[0]

    tiles = -np.ones((5, 5))
    tiles[2], tiles[3, 0] = [1, 0.5, 0, 0, 0], 0.5
    assert first("features")[-25:].tolist() == tiles.ravel().tolist()
    greys = np.select([tiles == -1, tiles == 1, tiles == 0.5], [56, 164, 144], 0)
    greys[2, 2] = 255
    assert first("pixels")[4::8, 4::8].tolist() == greys.tolist()
    assert first("rgb")[20, 20].tolist() == [0xFF, 0xD5, 0x2E]


def test_pictures_with_channels_are_what_a_cnn_takes():
    for options, shape in [
        ({"observation": "rgb"}, (84, 84, 3)),
        ({"observation": "rgb", "view": 7, "frame_stack": 4}, (84, 84, 12)),
        ({"observation": "pixels", "frame_stack": 1}, (1, 84, 84)),
    ]:
        space = gymnasium.make(GRID, **options).observation_space
        assert space == gymnasium.spaces.Box(0, 255, shape, np.uint8)


def test_each_episode_draws_a_maze_from_the_list(tmp_path):
    env, drawn = mazechase.MazeChaseEnv(maze=SIZES, view=3), set()
    for seed in range(12):
        env.reset(seed=seed)
        env.step(Action.LEFT)
        env.save_replay(tmp_path / "game.replay")
        for game in (
            copy.deepcopy(env).game(),
            mazechase.Game.load_replay(tmp_path / "game.replay"),
        ):
            assert np.array_equal(game.walls, mazechase.Game(SIZES[env.maze_index]).walls)
        drawn.add(env.maze_index)
    assert drawn == {0, 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"view": 0}, "view must be from 1"),
        ({"frame_stack": 65}, "frame_stack must be from 1 to 64"),
        ({"maze": []}, "number of mazes"),
        ({"maze": SIZES}, "give a view"),
        ({"maze": ["classic", SMALL], "view": 3}, "numbers of ghosts"),
        ({"mode": "rush", "maze": "generated"}, "makes its own mazes"),
        ({"mode": "capture", "seat": 2}, "seat must be from 0 to 1"),
        ({"mode": "tag"}, "capture"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make(GRID, **options)
