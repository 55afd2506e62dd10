import copy
import os
import pickle
import threading
from pathlib import Path

import numpy as np
import pytest

import mazechase
from mazechase import Action, Game

RING = "#######\n#P...o#\n#.###.#\n#....G#\n#######"


def play(game, ticks, seed=0):
    """Lets `random` play on, and gives everything that was seen."""
    bot, seen = mazechase.Bot("random", seed), []
    for _ in range(ticks):
        events = game.step(bot(game))
        seen.append((events, game.score, game.player_tile, game.ghost_positions.tolist()))
    return seen


def zigzag(view):
    view.memory += 1
    return view.exits[(view.memory + int(view.random() * 2)) % len(view.exits)]


def test_the_arcade_game_with_no_input_is_lost_at_its_known_tick():
    game = Game(rules="arcade", lives=1)
    assert {"dot", "death", "game_over"} <= set(game.step(Action.NONE, ticks=10**9))
    assert (game.ticks, game.score, game.is_over, game.outcome()) == (714, 70, True, "died")
    assert game.player_position.tolist() == [52, 188]
    assert game.ghost_positions.tolist() == [[76, 164], [25, 212], [52, 184], [148, 131]]


def test_the_state_comes_as_arrays():
    game = Game(RING, rules="grid")
    assert game.legal_moves() == [Action.DOWN, Action.RIGHT]
    assert game.step(Action.RIGHT) == ["dot"]
    assert (game.player_tile, game.player_heading, game.dots_left) == ((2, 1), Action.RIGHT, 9)
    assert game.walls.tolist() == [[c == "#" for c in row] for row in RING.splitlines()]
    assert game.dots[1].tolist() == [False, False, False, True, True, False, False]
    assert np.argwhere(game.energizers).tolist() == [[1, 5]]
    assert game.ghost_modes == ["roaming"]
    assert game.planes().shape == (10, 5, 7)
    assert game.features().shape == (16 + 12 + 10,)
    assert game.render((120, 90)).shape == (90, 120, 3)
    assert Game(ghosts="none").ghost_positions.shape == (0, 2)


@pytest.mark.parametrize("ghosts", [None, [zigzag, "hunter", zigzag]])
@pytest.mark.parametrize(
    "duplicate", [Game.clone, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_plays_on_as_the_original_does(duplicate, ghosts):
    game = Game(ghosts=ghosts, seed=3, lives=9)
    play(game, 700)
    twin = duplicate(game)
    assert play(twin, 700, seed=1) == play(game, 700, seed=1)


def test_a_pickle_outlives_the_files_that_it_was_made_from(tmp_path):
    files = {
        "m.maze": RING,
        "r.toml": 'base = "grid"\ndot_points = 7',
        "p.toml": '[personality.slug]\nbrain = "shy"\nspeed = 50',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    maze, rules, personalities = (tmp_path / name for name in files)
    saved = pickle.dumps(Game(maze, rules=rules, personalities=[personalities], ghosts=["slug"]))
    for name in files:
        (tmp_path / name).unlink()
    game = pickle.loads(saved)
    game.step(Action.RIGHT)
    assert game.score == 7


def test_pickles_from_version_0_2_0_open():
    game, envs = pickle.loads(
        (Path(__file__).parent / "fixtures/version-0.2.0.pickle").read_bytes()
    )
    assert (game.ticks, game.score) == (400, 370)
    assert [envs.maze_seed(index) for index in range(4)] == [
        6593600705,
        8545473903,
        8146689097,
        7705522562,
    ]
    assert envs.infos()["score"].tolist() == [190, 80, 70, 80]


def test_a_won_game_is_saved_with_its_goal(tmp_path):
    def saved(game, **goal):
        game.save_replay(tmp_path / "game.replay", **goal)
        return (tmp_path / "game.replay").read_bytes()

    game = Game("#####\n#P..#\n#####", rules="grid", ghosts="none")
    game.step(Action.RIGHT, ticks=2)
    assert game.outcome(levels=1) == "cleared"
    assert saved(game) == saved(game, levels=1) != saved(game, levels=2)


def test_a_replay_loads_and_rewinds(tmp_path):
    game = Game(seed=5)
    seen = play(game, 400)
    game.save_replay(tmp_path / "game.replay")
    loaded = Game.load_replay(tmp_path / "game.replay")
    assert (loaded.ticks, loaded.score) == (400, game.score)
    loaded.seek(123)
    assert loaded.ghost_positions.tolist() == seen[122][3]


def test_a_replay_is_saved_through_a_link_and_into_a_pipe(tmp_path):
    file, link, pipe = (tmp_path / name for name in ("file", "link", "pipe"))
    file.write_text("old")
    link.symlink_to(file)
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        Game().save_replay(link)
        Game().save_replay(pipe)
        assert reader.read() == file.read_bytes() != b"old"
    assert link.is_symlink()
    assert pipe.is_fifo()


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write to any file")
def test_a_replay_does_not_replace_a_read_only_file(tmp_path):
    file = tmp_path / "kept"
    file.write_text("old")
    file.chmod(0o444)
    with pytest.raises(PermissionError, match="kept"):
        Game().save_replay(file)
    assert file.read_text() == "old"


def test_a_function_that_aims_as_chaser_does_plays_as_chaser_does():
    def chaser(view):
        return view.corner if view.scatters else view.player_tile

    games = [Game(rules="arcade", ghosts=[brain]) for brain in (chaser, "chaser")]
    assert play(games[0], 3000) == play(games[1], 3000)


@pytest.mark.parametrize(
    ("brain", "error"),
    [
        (lambda view: 1 / 0, ZeroDivisionError),
        (lambda view: "up", ValueError),
        (lambda view: 0, ValueError),
    ],
)
def test_a_brains_fault_is_raised_to_the_caller(brain, error):
    with pytest.raises(error):
        Game(ghosts=[brain]).step(ticks=500)
    with pytest.raises(error):
        mazechase.simulate(Game(ghosts=[brain]), "random", games=4, threads=2)


def test_a_step_stops_in_the_tick_in_which_a_brain_fails():
    at_once, tick_by_tick = (Game(ghosts=[lambda view: 1 / 0]) for _ in range(2))
    with pytest.raises(ZeroDivisionError):
        at_once.step(ticks=500)
    with pytest.raises(ZeroDivisionError):
        [tick_by_tick.step() for _ in range(500)]
    assert at_once.ticks == tick_by_tick.ticks < 500


def test_a_function_as_a_bot_is_refereed_as_a_built_in_one_is():
    game, bots = Game(rules="grid", seed=4), {}

    def random(game):
        return bots.setdefault(game.seed, mazechase.Bot("random", game.seed))(game)

    native = mazechase.simulate(game, "random", games=20, ticks=300, threads=2)
    assert mazechase.simulate(game, random, games=20, ticks=300) == native
    assert [result.seed for result in native] == list(range(4, 24))
    assert {result.outcome for result in native} == {"died", "timeout"}


@pytest.mark.parametrize(
    "meddle", [lambda game: game.step(Action.LEFT, ticks=50), lambda game: game.seek(0)]
)
def test_a_bot_cannot_change_its_own_match(meddle):
    def honest(game):
        return game.legal_moves()[game.ticks // 7 % len(game.legal_moves())]

    def meddler(game):
        action = honest(game)
        kept.append(game)
        meddle(kept[-1])
        meddle(kept[0])
        return action

    def scores(bot):
        (match,) = mazechase.fixtures([bot], {"own": None}, games=3, ticks=200, rules="grid")
        return mazechase.simulate(Game(), bot, games=3, ticks=300), match.play().mean_score

    kept = []
    assert scores(meddler) == scores(honest)


def test_a_game_that_a_bot_keeps_stays_as_it_was():
    kept = []
    mazechase.simulate(Game(), lambda game: kept.append(game) or Action.LEFT, ticks=20)
    assert [game.ticks for game in kept] == list(range(20))


def test_matches_give_the_same_table_after_being_sent_elsewhere():
    matches = mazechase.fixtures(["idle", "random"], {"own": None, "shy": "shy,shy"}, games=5)
    table = mazechase.table(match.play() for match in matches)
    assert mazechase.table(match.play() for match in pickle.loads(pickle.dumps(matches))) == table
    scores = [result.score for result in mazechase.simulate(Game(), "random", games=5)]
    assert f"| classic | own | random | 5 | {np.mean(scores):.0f} ± " in table


def test_a_match_has_the_figures_of_its_games():
    (match,) = mazechase.fixtures(["careful"], {"own": None}, games=8, levels=1, lives=1)
    results = mazechase.simulate(Game(lives=1), "careful", games=8, levels=1)
    row = match.play()
    assert row.mean_ticks == pytest.approx(np.mean([result.ticks for result in results]))
    assert row.death_rate == np.mean([result.outcome == "died" for result in results])
    assert row.mean_levels_cleared == pytest.approx(1 - row.death_rate)


def test_other_threads_run_while_a_game_steps():
    game = Game(ghosts="none")
    worker = threading.Thread(target=game.step, kwargs={"ticks": 3_000_000})
    worker.start()
    found_busy = False
    while worker.is_alive() and not found_busy:
        try:
            assert game.ticks in (0, 3_000_000)
        except RuntimeError:  # Only a thread that runs during the step can find the game borrowed.
            found_busy = True
    worker.join()
    assert found_busy


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: Game("nowhere"), ValueError, "classic"),
        (lambda: Game("missing.maze"), FileNotFoundError, "missing.maze"),
        (lambda: Game("###\n#P#\n###"), ValueError, "cannot be played"),
        (lambda: Game(rules="nothing"), ValueError, "arcade, sequel, casual, grid"),
        (lambda: Game(ghosts=["nobody"]), ValueError, '"nobody"'),
        (lambda: Game(ghosts=["shy"] * 33), ValueError, "limit of 32"),
        (lambda: Game(ghosts=[3]), TypeError, "a name, a path or a function"),
        (lambda: Game(difficulty="brutal"), ValueError, "easy, normal, hard"),
        (lambda: Game(lives=0), ValueError, "at least 1"),
        (lambda: Game().step(5), ValueError, "not an action"),
        (lambda: Game().step(-1), ValueError, "not an action"),
        (lambda: Game().seek(1), ValueError, "past the last"),
        (lambda: Game().render((0, 9)), ValueError, "1 to 2048"),
        (lambda: Game().save_replay("missing/game"), FileNotFoundError, "missing/game"),
        (lambda: Game.load_replay(__file__), ValueError, "not a mazechase replay"),
        (lambda: mazechase.simulate(Game(), 3), TypeError, "a name or a function"),
        (lambda: mazechase.simulate(Game(), lambda game: 5), ValueError, "not an action"),
        (lambda: mazechase.Bot("nobody"), ValueError, "random"),
        (lambda: mazechase.generate_maze(0, (3, 3)), ValueError, "15"),
    ],
)
def test_bad_input_is_named(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_rush_is_played_pickled_and_seen_whole():
    game, bot = Game(mode="rush", minutes=1, lives=20, seed=4), mazechase.Bot("careful", 4)
    first_walls, sleepers = game.walls, len(game.sleeper_positions)
    while len(game.train_positions) < 3:
        game.step(bot(game))
    assert len(game.sleeper_positions) <= sleepers - len(game.train_positions)
    assert game.planes()[6:9].sum() == 4 + len(game.train_positions)
    while not game.is_over:
        game.step(bot(game))
    assert game.outcome() == "finished"
    assert (game.walls != first_walls).any()
    assert pickle.loads(pickle.dumps(game)).score == game.score > 0


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mode": "rush", "maze": "classic"}, "its own mazes"),
        ({"mode": "rush", "minutes": 0}, "from 1 to 60"),
        ({"minutes": 2}, "rush"),
        ({"mode": "coop", "players": 5}, "2 to 4 seats"),
    ],
)
def test_options_that_do_not_suit_the_mode_are_refused(options, words):
    with pytest.raises(ValueError, match=words):
        Game(**options)
