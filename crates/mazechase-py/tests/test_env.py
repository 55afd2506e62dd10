import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import mazechase
from mazechase import Action

CLASSIC, GRID = "mazechase/Classic-v0", "mazechase/Grid-v0"
CORRIDOR = "########\n#P..o..#\n########"


def roll(env, steps, seed=0):
    """Every step's outcome under random actions, with a reset after each episode."""
    outcomes = []
    for action in np.random.default_rng(seed).integers(5, size=steps):
        outcomes.append(env.step(action))
        if outcomes[-1][2] or outcomes[-1][3]:
            outcomes.append(env.reset())
    return outcomes


def same(one, other):
    return data_equivalence(tuple(one), tuple(other), exact=True)


@pytest.mark.parametrize("name", [CLASSIC, GRID])
@pytest.mark.parametrize("observation", ["features", "planes", "pixels"])
@pytest.mark.parametrize("maze", ["classic", "generated"])
def test_gymnasium_finds_no_fault(name, observation, maze):
    check_env(gymnasium.make(name, observation=observation, maze=maze).unwrapped)


@pytest.mark.parametrize("observation", ["features", "planes", "pixels"])
def test_the_sequel_shows_each_levels_own_maze(observation):
    check_env(gymnasium.make("mazechase/Sequel-v0", observation=observation).unwrapped)
    seen = []
    for level, dots in [(1, 224), (3, 244), (6, 242), (10, 238), (22, 242)]:
        env = gymnasium.make("mazechase/Sequel-v0", observation=observation, level=level)
        seen.append(env.reset(seed=0)[0])
        assert env.unwrapped.game().dots_left == dots
    assert len({first.shape for first in seen}) == 1
    assert len({first.tobytes() for first in seen[:4]}) == 4


@pytest.mark.parametrize("name", [CLASSIC, GRID])
def test_after_one_seed_episodes_differ_but_repeat(name):
    def episodes():
        env, seen = gymnasium.make(name), []
        env.reset(seed=1)
        for _ in range(4):
            seen.append(b"".join(outcome[0].tobytes() for outcome in roll(env, 150)))
            env.reset()
        return seen

    assert len(set(episodes())) == 4
    assert episodes() == episodes()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("options", [{}, {"maze": "generated", "observation": "pixels"}])
def test_a_copy_in_mid_episode_plays_on_as_the_original_does(duplicate, options):
    env = gymnasium.make(CLASSIC, max_episode_steps=300, **options)
    env.reset()
    roll(env, 100)
    twin = duplicate(env)
    assert same(roll(twin, 700, seed=1), roll(env, 700, seed=1))


def test_an_observation_is_never_overwritten():
    env = gymnasium.make(GRID)
    first, _ = env.reset(seed=0)
    kept = first.copy()
    roll(env, 20)
    assert np.array_equal(first, kept)


def test_the_end_of_a_game_terminates_and_a_step_limit_truncates():
    env = gymnasium.make(CLASSIC, lives=1, sticky_actions=0.0)
    env.reset(seed=0)
    steps = [env.step(Action.NONE) for _ in range(179)]  # The hit comes at tick 714.
    assert [step[2:4] for step in steps] == [(False, False)] * 178 + [(True, False)]
    assert (sum(step[1] for step in steps), steps[-1][4]["lives"]) == (70, 0)

    env = gymnasium.make(GRID, max_episode_steps=2)
    env.reset(seed=0)
    assert [env.step(0)[2:4] for _ in range(2)] == [(False, False), (False, True)]


def test_a_step_runs_on_through_a_death_to_the_next_round():
    env = gymnasium.make(CLASSIC, sticky_actions=0.0)
    env.reset(seed=0)
    while env.step(Action.NONE)[4]["lives"] == 3:
        pass
    game = env.unwrapped.game()
    assert (game.ticks, game.player_position.tolist()) == (714 + 220 + 120, [112, 188])


def test_rewards_are_set_by_event():
    rewards = {"dot": 1, "energizer": 20, "level_cleared": 300, "step": -0.5}
    env = gymnasium.make(GRID, maze=CORRIDOR, levels=1, rewards=rewards)
    _, info = env.reset(seed=0)
    assert info["action_mask"].tolist() == [1, 0, 0, 0, 1]
    steps = [env.step(Action.RIGHT) for _ in range(5)]
    assert [step[1] for step in steps] == [0.5, 0.5, 19.5, 0.5, 300.5]
    assert [step[2] for step in steps] == [False] * 4 + [True]


def test_sticky_actions_repeat_the_last_as_often_as_asked():
    env = gymnasium.make(GRID, maze=CORRIDOR, sticky_actions=0.25)
    env.reset(seed=0)
    stuck = sum(env.reset() and env.step(Action.RIGHT)[1] == 0 for _ in range(2000))
    assert 440 < stuck < 560


def test_nothing_blinks_in_pixels():
    still = "#########\n#P#######\n# #######\n#  o   o#\n#########"
    env = gymnasium.make(CLASSIC, maze=still, observation="pixels", frame_skip=1)
    first, _ = env.reset(seed=0)
    assert (first.shape, first.dtype) == ((84, 84), np.uint8)
    assert all(np.array_equal(env.step(Action.NONE)[0], first) for _ in range(60))


def test_planes_count_the_ghosts_on_a_tile_and_stay_in_their_space():
    env = gymnasium.make(GRID, ghosts=["hunter"] * 4, observation="planes")
    assert env.observation_space.high.max(axis=(1, 2)).tolist() == [1] * 6 + [4] * 4
    env.reset(seed=0)
    seen = [outcome[0] for outcome in roll(env, 1000)]
    assert all(planes in env.observation_space for planes in seen)
    assert {(planes[6:9].sum(), planes[9].sum()) for planes in seen} == {(4, 4)}
    assert max(planes[6].max() for planes in seen) > 1
    assert np.array_equal(env.unwrapped.game().planes(), seen[-1])
    check_env(gymnasium.make(GRID, ghosts="none", observation="planes").unwrapped)


def test_generated_mazes_change_and_keep_to_their_range_of_seeds():
    for chosen, seeds in [("train", mazechase.TRAINING_SEEDS), ("test", mazechase.TEST_SEEDS)]:
        env = gymnasium.make(GRID, maze="generated", maze_size=(17, 15), maze_seeds=chosen)
        env.reset(seed=0)
        met = set()
        for _ in range(10):
            features, _ = env.reset()
            met.add(seed := env.unwrapped.maze_seed)
            walls = mazechase.Game(mazechase.generate_maze(seed, (17, 15))).walls
            assert seed in seeds
            assert np.array_equal(features[-17 * 15 :] == -1, walls.ravel())
        assert len(met) == 10
    assert mazechase.TRAINING_SEEDS.stop <= mazechase.TEST_SEEDS.start


def test_an_episode_is_saved_as_a_replay_and_drawn(tmp_path):
    env = gymnasium.make(CLASSIC, maze="generated", render_mode="rgb_array")
    env.reset(seed=2)
    info = roll(env, 60)[-1][-1]
    env.unwrapped.save_replay(tmp_path / "episode.replay")
    game = mazechase.Game.load_replay(tmp_path / "episode.replay")
    assert (game.score, game.lives) == (info["score"], info["lives"])
    assert np.array_equal(env.render(), game.render())
    assert len(np.unique(env.render())) > 100


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"frameskip": 2}, TypeError, "frame_skip"),
        ({"frame_skip": 0}, ValueError, "frame_skip"),
        ({"sticky_actions": 1.5}, ValueError, "sticky_actions"),
        ({"observation": "ram"}, ValueError, "features, planes, pixels"),
        ({"observation": "pixels", "pixel_size": (0, 0)}, ValueError, "1 to 2048"),
        ({"rewards": {"dots": 1}}, ValueError, "score, step, dot"),
        ({"frame_skip": 2.0}, TypeError, "frame_skip must be an integer"),
        ({"pixel_size": (84, 84, 3)}, TypeError, r"^pixel_size cannot be \(84, 84, 3\)"),
        ({"rewards": {"dot": "1"}}, TypeError, "^rewards cannot be"),
        ({"observation": None}, TypeError, "^observation cannot be None"),
        ({"maze_seeds": "test"}, ValueError, "generated"),
        ({"maze": "generated", "maze_seeds": range(0)}, ValueError, "maze_seeds"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        gymnasium.make(GRID, **options)


def test_reset_refuses_an_option_that_it_does_not_know():
    with pytest.raises(ValueError, match="no option 'level'"):
        gymnasium.make(GRID).reset(options={"level": 5})
