import copy

import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test

from mazechase import Action, Game, generate_maze
from mazechase.parallel import parallel_env

# The first ghost can go down the shaft to the player. The second is far away.
SHAFT = "#########\n#..G...G#\n#.#######\n#P#######\n#########"


@pytest.mark.parametrize(
    "options",
    [{}, {"rules": "arcade", "frame_skip": 4}, {"agents": ["ghost_2"], "observation": "planes"}],
)
def test_pettingzoo_finds_no_fault(options):
    parallel_api_test(parallel_env(**options), num_cycles=500)
    parallel_seed_test(lambda: parallel_env(**options), num_cycles=100)


def test_only_the_ghost_that_makes_the_catch_is_paid_and_not_for_waiting():
    env = parallel_env(maze=SHAFT, lives=1)
    env.reset(seed=0)
    paid = []
    while env.agents:
        _, rewards, terminated, _, _ = env.step({"ghost_0": Action.DOWN})
        paid.append(rewards)
    assert paid[-1] == {"player": 0, "ghost_0": 500, "ghost_1": 0}
    assert not any(any(rewards.values()) for rewards in paid[:-1])
    assert all(terminated.values())


def test_a_ghost_takes_the_exit_that_its_mask_offers():
    env = parallel_env(agents=["ghost_0"], bot="idle", difficulty="hard")
    _, infos = env.reset(seed=0)
    for _ in range(30):
        action = int(infos["ghost_0"]["action_mask"].nonzero()[0][-1])
        before = env.game().ghost_positions[0].tolist()
        *_, infos = env.step({"ghost_0": action})
        if env.game().ghost_positions[0].tolist() != before:
            assert env.game().ghost_headings[0] == action


def test_a_game_against_a_bot_is_copied_and_saved(tmp_path):
    env = parallel_env(agents=["ghost_0", "ghost_3"], max_cycles=60)
    env.reset(seed=1)
    for step in range(30):
        env.step({"ghost_0": step % 5, "ghost_3": step % 3})
    twin = copy.deepcopy(env)
    while env.agents:
        outcome = env.step({"ghost_0": Action.UP})
        assert data_equivalence(twin.step({"ghost_0": Action.UP}), outcome, exact=True)
    assert outcome[3] == {"ghost_0": True, "ghost_3": True}
    env.save_replay(tmp_path / "game.replay")
    assert Game.load_replay(tmp_path / "game.replay").score == outcome[4]["ghost_0"]["score"] > 0


def test_it_has_the_generated_mazes_and_the_endless_episodes_of_the_gymnasium_one():
    env = parallel_env(maze="generated", max_cycles=-1)
    env.reset(seed=0)
    assert env.game().walls.tolist() == Game(generate_maze(env.maze_seed)).walls.tolist()
    assert not any(env.step({})[3].values())


def test_an_unknown_agent_is_named():
    with pytest.raises(ValueError, match="ghost_3"):
        parallel_env(agents=["ghost_4"])


@pytest.mark.parametrize("agents", [None, ["ghost_0"]])
def test_a_bad_bot_is_named(agents):
    with pytest.raises(TypeError, match="name of a built-in bot"):
        parallel_env(agents=agents, bot=lambda game: 0)
    with pytest.raises(ValueError, match="careful"):
        parallel_env(agents=agents, bot="nobody")


def test_reset_refuses_an_option_that_it_does_not_know():
    with pytest.raises(ValueError, match="no option 'level'"):
        parallel_env().reset(options={"level": 5})


def test_a_limit_of_none_is_the_default_one_as_in_gymnasium():
    assert parallel_env(max_cycles=None).max_cycles == 10_000
