"""A legal action is the one taken."""

import gymnasium
import numpy as np
import pytest

import mazechase
from mazechase import Action, Game
from mazechase.parallel import parallel_env

SEEDS = 6
OUTSIDE = {"roaming", "blue"}
# Modes change every few steps, and every turn upward is on a no-up tile.
RESTLESS_RULES = "waves = [45, 70, 35, 90, 50, 60, 40, 80]\nblue_halves = 110"
RESTLESS_MAZE = """no_up = "1-11,3 1-11,5"
---
#############
#G.o...o...G#
#.#.#.#.#.#.#
#...o...o...#
#.#.#.#.#.#.#
#o...oP..o.o#
#############"""


def pixels_to_centre(game, ghost):
    x, y = game.ghost_positions[ghost].tolist()
    pixels = {Action.UP: y - 4, Action.LEFT: x - 4, Action.DOWN: 4 - y, Action.RIGHT: 4 - x}
    return pixels[game.ghost_headings[ghost]] % 8


def first_exit(game, ghost, ticks, hops):
    """The exit by which a ghost first leaves a tile's centre in these ticks, if it does."""
    game.seek(ticks.start)
    lives, cleared = game.lives, game.levels_cleared
    # With no freezes, the step after a round's end begins at the start of the next.
    before = game.restarted(0) if round_is_over(game) else game.clone()
    for tick in ticks:
        game.seek(tick + 1)
        # One that hops is eaten after its move. Any other is eaten first, and then moves as eyes.
        mover = before if hops else game
        if not {before.ghost_modes[ghost], mover.ghost_modes[ghost]} <= OUTSIDE:
            break
        if hops:
            has_left = (game.ghost_positions[ghost] != before.ghost_positions[ghost]).any()
        else:
            has_left = pixels_to_centre(game, ghost) > pixels_to_centre(before, ghost)
        if has_left:
            return game.ghost_headings[ghost]
        if game.lives < lives or game.levels_cleared > cleared:
            break
        before = game.clone()
    return None


def round_is_over(game):
    if game.ticks == 0:
        return False
    last = game.clone()
    last.seek(game.ticks - 1)
    return game.lives < last.lives or game.levels_cleared > last.levels_cleared


def check_ghosts(env, seed, hops):
    """Plays legal actions. Counts the exits that were offered and taken, and those not offered."""
    rng, steps = np.random.default_rng(seed), []
    _, infos = env.reset(seed=seed)
    ticks = 0
    while env.agents:
        moves = {name: np.flatnonzero(info["action_mask"][1:]) + 1 for name, info in infos.items()}
        actions = {name: rng.choice(legal) if legal.size else 0 for name, legal in moves.items()}
        *_, infos = env.step(actions)
        steps.append((range(ticks, ticks := env.game().ticks), actions))
    game, offered, unoffered = env.game(), 0, 0
    for span, actions in steps:
        for name in actions.keys() - {"player"}:
            taken = first_exit(game, int(name.removeprefix("ghost_")), span, hops)
            if taken and actions[name]:
                assert taken == actions[name], f"{name}, seed {seed}, ticks {span}"
                offered += 1
            elif taken:
                unoffered += 1
    return np.array([offered, unoffered])


def test_a_ghost_that_a_wave_turns_back_is_offered_only_that():
    env = parallel_env(ghosts=["chaser"])
    env.reset(seed=0)
    for _ in range(53):
        *_, infos = env.step({})
    assert infos["ghost_0"]["action_mask"].tolist() == [1, 0, 1, 0, 0]
    env.step({"ghost_0": Action.LEFT})
    assert env.game().ghost_headings[0] == Action.LEFT


@pytest.mark.parametrize("mind", mazechase.brains())
def test_a_ghost_of_any_mind_takes_its_legal_action(mind):
    env = parallel_env(ghosts=[mind] * 3, agents=["ghost_0", "ghost_2"], max_cycles=130)
    offered, unoffered = check_ghosts(env, seed=len(mind), hops=True)
    assert offered > 20 * unoffered


@pytest.mark.parametrize("agents", [None, ["ghost_0", "ghost_1"]])
@pytest.mark.parametrize(
    ("rules", "frame_skip"),
    [("grid", 1), ("grid", 3), ("arcade", 1), ("arcade", 4), ("casual", 9), ("arcade", 30)],
)
def test_a_ghost_takes_its_legal_action_as_modes_and_rounds_change(
    rules, frame_skip, agents, tmp_path
):
    path = tmp_path / "restless.toml"
    path.write_text(f'base = "{rules}"\n{RESTLESS_RULES}')
    env = parallel_env(
        maze=RESTLESS_MAZE,
        rules=path,
        frame_skip=frame_skip,
        agents=agents,
        lives=9,
        max_cycles=150,
    )
    offered, unoffered = sum(check_ghosts(env, seed, rules == "grid") for seed in range(SEEDS))
    assert offered > 5 * unoffered


def test_the_player_takes_its_legal_action_in_a_rounds_first_move_too():
    env = gymnasium.make("mazechase/Grid-v0", ghosts="hunter,hunter", lives=20)
    _, info = env.reset(seed=0)
    env.action_space.seed(0)
    at_start, deaths = Game(rules="grid").legal_moves(), 0
    while (lives := info["lives"]) > 1:
        info["action_mask"][Action.NONE] = 0
        action = env.action_space.sample(info["action_mask"])
        *_, info = env.step(action)
        game = env.unwrapped.game()
        assert game.player_heading == action
        assert np.flatnonzero(info["action_mask"]).tolist() == [0, *game.legal_moves()]
        if info["lives"] < lives:
            assert game.legal_moves() == at_start
            deaths += 1
    assert deaths >= 19
