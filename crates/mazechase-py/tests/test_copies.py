import pickle
import random

import gymnasium
import pytest

from mazechase import Bot, Game, fixtures


def play(game, ticks, bot=None):
    bot = bot or Bot("careful")
    for _ in range(ticks):
        game.step(bot(game))
    return game


def facts(game):
    return game.ticks, game.score, game.ghost_positions.tolist(), game.player_tile


def reopened(game, tmp_path):
    game.save_replay(tmp_path / "game.replay")
    return Game.load_replay(tmp_path / "game.replay")


@pytest.mark.parametrize("rules", ["course", "grid", "casual"])
def test_a_copy_with_a_new_seed_parts_from_the_game_and_still_has_a_replay(rules, tmp_path):
    game = play(Game(rules=rules, ghosts=["wanderer"] * 2, lives=9), 5)
    futures = [play(game.clone(seed), 1500) for seed in (None, None, 1, 1, 2)]
    plain, same, first, first_again, second = map(facts, futures)
    assert plain == same != first == first_again != second
    assert facts(reopened(futures[2], tmp_path)) == first
    assert facts(pickle.loads(pickle.dumps(futures[2]))) == first


@pytest.mark.parametrize("rules", ["course", "grid", "arcade"])
def test_a_replay_of_python_ghosts_needs_no_python(rules, tmp_path):
    luck = random.Random(0)

    def fickle(view):
        return luck.choice(view.exits)

    def runner(view):
        if view.random() < 0.2:
            view.hurry()
        return view.corner if view.random() < 0.8 else view.player_tile

    runner.watches_corridors = True
    game = play(Game(rules=rules, ghosts=[fickle, "wanderer", runner], lives=9), 400)
    game = play(game.clone(seed=3), 400)
    opened = reopened(game, tmp_path)
    assert facts(opened) == facts(game)
    assert facts(reopened(play(opened, 100), tmp_path)) == facts(opened)


def test_an_episode_with_python_ghosts_can_be_played_on_sought_in_and_saved(tmp_path):
    env = gymnasium.make("mazechase/Grid-v0", ghosts=[lambda view: view.corner], lives=9)
    env.reset(seed=1)
    for step in range(70):
        env.step(1 + step // 3 % 4)
    game = env.unwrapped.game()
    then = facts(game)
    for _ in range(70):
        env.step(2)
    assert facts(reopened(play(game, 30), tmp_path)) == facts(game)
    game.seek(70)
    assert facts(game) == then
    assert facts(reopened(play(game, 5), tmp_path)) == facts(game)


def test_a_long_game_can_be_dropped():
    game = Game(rules="grid", ghosts="none")
    for step in range(200_000):
        game.step(2 + 2 * (step % 2))
    copy = game.clone()
    del game
    assert copy.ticks == 200_000


def test_a_seat_sees_only_near_opponents_and_no_past():
    game, bots = (
        Game(mode="capture", players=4, rules="grid"),
        [Bot("careful", it) for it in range(4)],
    )
    sightings = set()
    while not game.is_over:
        views = [game.seen_from(seat) for seat in range(4)]
        tiles, seen = game.player_tiles, views[1]
        assert (seen.seat, seen.player_tile) == (1, tiles[1])
        for rival, heard in zip((0, 2), seen.noisy_distances, strict=True):
            gaps = [sum(abs(a - b) for a, b in zip(tiles[rival], it, strict=True)) for it in tiles]
            assert seen.player_tiles[rival] == (tiles[rival] if min(gaps[1::2]) <= 5 else None)
            assert abs(heard - gaps[1]) <= 6
            sightings.add(seen.player_tiles[rival] is None)
        game.step([bot(view) for bot, view in zip(bots, views, strict=True)])
    assert sightings == {True, False}
    assert seen.seed != game.seed
    for peek in (lambda: seen.seek(0), lambda: pickle.dumps(seen)):
        with pytest.raises(ValueError, match="no past"):
            peek()


def test_fixtures_tell_students_apart():
    def student(module):
        scope = {"__name__": module}
        exec("def bot(game): return 0", scope)
        return scope["bot"]

    teams = {"own": None}
    assert [it.bot for it in fixtures([student("ada"), student("class.bo")], teams)] == [
        "ada",
        "bo",
    ]
    assert [it.bot for it in fixtures({"Ada": student("x"), "Ref": "idle"}, teams)] == [
        "Ada",
        "Ref",
    ]
