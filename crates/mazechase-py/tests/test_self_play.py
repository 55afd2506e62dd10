"""Several agents: who sees what, who is paid for what, and the native vector of their games."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from mazechase import Bot, Game, MazeChaseEnv, SelfPlayVectorEnv
from mazechase.parallel import parallel_env

KINDS = ["features", "planes", "pixels", "rgb"]
OPTIONS = [
    *({"observation": kind, "view": 5, "frame_stack": 2, "pixel_size": (9, 9)} for kind in KINDS),
    {"agents": ["ghost_1", "ghost_3"], "maze": ["classic", "haunted"], "observation": "rgb"},
    {"mode": "rush", "players": 2, "rules": None, "frame_skip": 4},
    {"mode": "coop", "players": 3, "observation": "planes"},
    {"mode": "battle", "players": 4, "observation": "planes", "sticky_actions": 0.25},
    {"mode": "capture", "players": 4, "agents": ["player_0", "player_2"], "maze": "generated"},
    {"mode": "versus", "players": 3},
]


@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoo_finds_no_fault(options):
    parallel_api_test(parallel_env(**options), num_cycles=100)
    parallel_seed_test(lambda: parallel_env(**options), num_cycles=30)


@pytest.mark.parametrize("options", OPTIONS)
def test_the_vector_equals_pettingzoo_environments_step_for_step(options):
    native = SelfPlayVectorEnv(3, threads=2, max_episode_steps=70, lives=1, **options)
    singles = [parallel_env(max_cycles=70, lives=1, **options) for _ in range(3)]
    names = native.agents
    assert names == singles[0].possible_agents
    first = [
        env.reset(seed=4 + game)[0][name] for game, env in enumerate(singles) for name in names
    ]
    assert np.array_equal(native.reset(seed=4)[0], first)
    for actions in np.random.default_rng(0).integers(5, size=(150, 3, len(names))):
        *ours, infos = native.step(actions.ravel())
        assert ours[0] in native.observation_space
        for game, env in enumerate(singles):
            if env.agents:
                *theirs, their_infos = env.step(dict(zip(names, actions[game], strict=True)))
            else:
                seen, their_infos = env.reset()
                theirs = [seen, *[dict.fromkeys(names, 0)] * 3]
            for row, name in enumerate(names, game * len(names)):
                for our, their in zip(ours, theirs, strict=True):
                    assert np.array_equal(our[row], their[name])
                for key, value in their_infos[name].items():
                    assert np.array_equal(infos[key][row], value)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "options", [{}, {"mode": "capture", "players": 4}, {"mode": "versus", "players": 3}]
)
def test_each_agent_sees_which_one_it_is(options, kind):
    env = parallel_env(observation=kind, **options)
    observations, _ = env.reset(seed=0)
    assert len({seen.tobytes() for seen in observations.values()}) == len(env.agents)
    assert np.array_equal(env.state(), observations[env.agents[0]])


def test_a_ghost_has_the_players_observation_with_its_own_mark():
    features = parallel_env().reset(seed=0)[0]
    own = features["ghost_2"] != features["player"]
    assert (own.nonzero()[0].tolist(), features["ghost_2"][own].tolist()) == ([48], [-1])
    view = parallel_env(observation="planes", view=3).reset(seed=0)[0]["ghost_0"]
    assert view[4].tolist() == [[0, 0, 0], [0, 2, 0], [0, 0, 0]]


def test_in_capture_a_team_shares_its_points_and_its_result(tmp_path):
    rewards = {"score": 1, "win": 1000, "loss": -1000}
    env = MazeChaseEnv(mode="capture", players=4, seat=1, bot="random", rewards=rewards)
    env.reset(seed=0)
    bot, paid, ended = Bot("careful"), 0, False
    while not ended:
        _, reward, ended, _, info = env.step(bot(env.game()))
        paid += reward
    env.save_replay(tmp_path / "game.replay")
    game = Game.load_replay(tmp_path / "game.replay")
    assert game.winners == [1, 3]
    assert paid - 1000 == info["score"] == game.scores[1] + game.scores[3] > 0


def test_a_player_is_not_paid_for_anothers_dots():
    env = parallel_env(mode="coop", rewards={"dot": 1}, ghosts="none")
    env.reset(seed=0)
    paid = np.sum([list(env.step({})[1].values()) for _ in range(12)], axis=0)
    assert (10 * paid).tolist() == env.game().scores
    assert paid[0] != paid[1]


def test_a_copy_of_the_vector_plays_on_as_it_does():
    envs = SelfPlayVectorEnv(2, mode="battle", players=3, agents=["player_1", "player_2"])
    envs.reset(seed=0)
    for step in range(40):
        envs.step([step % 5, 1, 2, step % 3])
    assert np.array_equal(copy.deepcopy(envs).step([1] * 4)[0], envs.step([1] * 4)[0])


def test_environments_pickled_by_version_0_2_0_play_on_as_they_did():
    saved = (Path(__file__).parent / "fixtures/environments-0.2.0.pickle").read_bytes()
    for env, action, observation, reward in pickle.loads(saved):
        seen, paid, *_ = env.step(action)
        assert np.array_equal(env.state() if isinstance(seen, dict) else seen, observation)
        assert np.array_equal(paid, reward)


def test_unpickled_planes_fit_their_space_even_if_it_was_saved_as_zeros_and_ones():
    env = parallel_env(observation="planes")
    env.observation_space("ghost_0").high = np.ones((10, 31, 28), np.uint8)
    env = pickle.loads(pickle.dumps(env))
    assert env.reset(seed=0)[0]["ghost_0"] in env.observation_space("ghost_0")
