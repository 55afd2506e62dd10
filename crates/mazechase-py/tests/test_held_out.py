"""Training and test mazes never meet."""

import itertools

import gymnasium
import numpy as np
import pytest

import mazechase
from mazechase.parallel import parallel_env

GRID = "mazechase/Grid-v0"
# The generator has the fewest mazes at the small sizes.
SIZES = [*itertools.product(range(15, 25), repeat=2), (28, 31), (15, 90), (90, 18)]


def walls(size, seeds, count):
    envs = gymnasium.make_vec(
        GRID, count, maze="generated", maze_size=size, maze_seeds=seeds, observation="planes"
    )
    return {planes[0].tobytes() for planes in envs.reset(seed=0)[0]}


def test_no_test_maze_has_a_training_mazes_walls_at_any_size():
    for size in SIZES:
        training, test = walls(size, "train", 100), walls(size, "test", 40)
        assert training.isdisjoint(test), size
        assert min(len(training), len(test)) >= 2, size


def test_the_ranges_of_seeds_stand_for_their_names():
    for name, seeds in [("train", mazechase.TRAINING_SEEDS), ("test", mazechase.TEST_SEEDS)]:
        assert walls((18, 18), seeds, 50) == walls((18, 18), name, 50)


def test_any_other_range_is_taken_whole():
    mazes = [mazechase.Game(mazechase.generate_maze(seed, (15, 15))) for seed in range(20)]
    assert walls((15, 15), range(20), 300) == {game.planes()[0].tobytes() for game in mazes}


@pytest.mark.parametrize("seeds", ["train", "test"])
def test_every_environment_draws_the_same_mazes(seeds):
    options = {"maze": "generated", "maze_size": (18, 18), "maze_seeds": seeds}
    single, parallel = gymnasium.make(GRID, **options).unwrapped, parallel_env(**options)
    vector = gymnasium.make_vec(GRID, 20, **options)
    vector.reset(seed=0)
    for seed in range(20):
        single.reset(seed=seed)
        parallel.reset(seed=seed)
        drawn = mazechase.Game(mazechase.generate_maze(single.maze_seed, (18, 18))).walls
        for game in (single.game(), parallel.game(), vector.game(seed)):
            assert np.array_equal(game.walls, drawn)
