import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import mazechase

CLASSIC, GRID = "mazechase/Classic-v0", "mazechase/Grid-v0"
COUNT = 5


def roll(envs, steps, seed=0):
    for actions in np.random.default_rng(seed).integers(5, size=(steps, COUNT)):
        outcome = envs.step(actions)
        yield outcome
        ended = outcome[2] | outcome[3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            yield envs.reset(options={"reset_mask": ended})


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "threads", "options"),
    [
        (GRID, 1, {"max_episode_steps": 40}),
        (GRID, 3, {"max_episode_steps": 70, "maze": "generated", "ghosts": "hunter,pack,pack"}),
        (GRID, 1, {"max_episode_steps": 40, "observation": "planes", "rewards": {"death": -1}}),
        (CLASSIC, 2, {"max_episode_steps": 170, "observation": "pixels"}),
    ],
)
def test_it_equals_single_environments_step_for_step(name, threads, options, mode):
    options = options | {"lives": 1}
    native = gymnasium.make_vec(name, COUNT, threads=threads, autoreset_mode=mode, **options)
    singles = gymnasium.make_vec(name, COUNT, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(native, mazechase.MazeChaseVectorEnv)
    assert native.observation_space == singles.observation_space
    assert data_equivalence(native.reset(seed=7), singles.reset(seed=7), exact=True)
    ours = list(roll(native, 400))
    for our, their in zip(ours, roll(singles, 400), strict=True):
        assert data_equivalence(our, their, exact=True)
    steps = [outcome for outcome in ours if len(outcome) == 5]
    assert any(step[2].any() for step in steps)
    assert any(step[3].any() for step in steps)


def test_observations_are_shared_only_when_asked_and_then_are_read_only():
    for copies in (True, False):
        envs = gymnasium.make_vec(GRID, COUNT, copy=copies)
        first, _ = envs.reset(seed=0)
        kept = first.copy()
        second, *_ = envs.step([2] * COUNT)
        assert np.array_equal(first, kept if copies else second)
        assert not np.array_equal(second, kept)
        assert second.flags.writeable == copies


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(duplicate):
    envs = gymnasium.make_vec(GRID, COUNT, threads=2, copy=False, max_episode_steps=30, lives=1)
    envs.reset()
    list(roll(envs, 30))
    twin = duplicate(envs)
    for our, their in zip(roll(envs, 100, seed=1), roll(twin, 100, seed=1), strict=True):
        assert data_equivalence(our, their, exact=True)


def test_misuse_is_refused_and_changes_nothing():
    envs = gymnasium.make_vec(GRID, 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=[3, 3])
    for actions, error in [([0], ValueError), ([0, 5], ValueError), ([0.5, 1.0], TypeError)]:
        with pytest.raises(error):
            envs.step(actions)
    observations, *_ = envs.step(np.array([2, 9, 2], np.uint8)[::2])
    assert np.array_equal(*observations)
    assert envs.game(1).ticks == 1
    with pytest.raises(ValueError, match="num_envs"):
        gymnasium.make_vec(GRID, 0)


@pytest.mark.parametrize(("name", "registered"), [(GRID, 10_000), (CLASSIC, 27_000)])
@pytest.mark.parametrize("given", [{}, {"max_episode_steps": None}, {"max_episode_steps": -1}])
def test_only_minus_one_drops_the_registered_step_limit(name, registered, given):
    envs = gymnasium.make_vec(name, 1, maze="#####\n#P..#\n#####", ghosts="none", **given)
    envs.reset(seed=0)
    truncated = [step for step in range(1, registered + 2) if envs.step([0])[3][0]]
    assert truncated == ([] if -1 in given.values() else [registered])
    assert gymnasium.spec(name).to_json()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"level": 5}, ValueError, "no option 'level'"),
        ({"reset_mask": [True, True], "mask": 0}, ValueError, "no option 'mask'"),
        ({"reset_mask": [0, 1]}, TypeError, "booleans"),
    ],
)
def test_reset_refuses_a_bad_option(options, error, message):
    envs = gymnasium.make_vec(GRID, 2)
    envs.reset(seed=0)
    with pytest.raises(error, match=message):
        envs.reset(options=options)
