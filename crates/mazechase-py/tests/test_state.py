import copy
import random

import numpy as np
import pytest

from mazechase import Action, Game, State

ROOM = """
#########
#  G   o#
# ## ## #
#..P  G #
#########
"""
STEPS = {1: (0, -1), 2: (-1, 0), 3: (0, 1), 4: (1, 0), 0: (0, 0)}


class Plain:
    """The course's rules once more, as plainly as they can be put."""

    def __init__(self, state):
        self.walls, self.starts = state.walls, state.ghost_tiles
        self.dots, self.energizers = set(state.dot_tiles), set(state.energizer_tiles)
        self.tiles = [state.player_tile, *self.starts]
        self.headings, self.blue = [None] * state.agents, [0] * state.agents
        self.score, self.turn, self.is_over = 0, 0, False

    def beside(self, move):
        return tuple(a + b for a, b in zip(self.tiles[self.turn], STEPS[move], strict=True))

    def legal_moves(self):
        ways = [move for move in (1, 2, 3, 4) if not self.walls[self.beside(move)[::-1]]]
        if self.turn == 0:
            return [*ways, 0]
        back = self.headings[self.turn] and (self.headings[self.turn] + 1) % 4 + 1
        return [0] if self.blue[self.turn] % 2 else [it for it in ways if it != back] or ways

    def play(self, move):
        turn, tile = self.turn, self.beside(move)
        self.tiles[turn], self.headings[turn] = tile, move or self.headings[turn]
        if turn == 0:
            self.score += 10 * (tile in self.dots) + 500 * (self.dots == {tile}) - 1
            self.dots.discard(tile)
            self.is_over = not self.dots
            self.blue = [40] * len(self.blue) if tile in self.energizers else self.blue
            self.energizers.discard(tile)
        ghosts = [turn] if turn else range(1, len(self.tiles))
        for ghost in [it for it in ghosts if self.tiles[it] == self.tiles[0]]:
            if self.blue[ghost]:
                self.score += 200
                self.tiles[ghost], self.headings[ghost] = self.starts[ghost - 1], None
                self.blue[ghost] = 0
            elif not self.is_over:
                self.score, self.is_over = self.score - 500, True
        self.blue[turn] = max(0, self.blue[turn] - 1)
        self.turn = (turn + 1) % len(self.tiles)


def test_random_games_follow_the_plain_rules():
    start, meals, wins = State(ROOM), 0, 0
    for seed in range(1500):
        state, plain, luck = start, Plain(start), random.Random(seed)
        while not state.is_over:
            assert state.legal_moves() == plain.legal_moves()
            move, before = luck.choice(plain.legal_moves()), state.score
            state = state.successor(move)
            plain.play(move)
            assert [state.player_tile, *state.ghost_tiles] == plain.tiles
            assert (state.score, state.is_over) == (plain.score, plain.is_over)
            meals += 150 < state.score - before < 450
        wins += state.is_won
        assert state.legal_moves() == []
    assert meals > 10
    assert wins > 0


@pytest.mark.parametrize("rules", ["course", "grid"])
def test_equal_states_are_one_key_and_none_changes(rules):
    state, twin = State(ROOM, rules=rules), State(ROOM, rules=rules)
    luck, seen = random.Random(0), set()
    while not state.is_over:
        assert state == twin
        assert hash(state) == hash(twin)
        assert state not in seen
        seen.add(twin)
        if state.to_move:
            chances = state.chances()
            assert sum(chances.values()) == pytest.approx(1)
            assert chances.keys() <= set(state.legal_moves())
        move = luck.choice(state.legal_moves())
        state, twin = state.successor(move), twin.successor(np.int64(move))
    assert State(ROOM, rules=rules) in seen
    assert copy.deepcopy(state) is state
    assert state != "a state"
    with pytest.raises(AttributeError):
        state.score = 0


def test_chances_follow_functions_and_scripts(tmp_path):
    script = tmp_path / "lazy.rhai"
    script.write_text(
        "fn choose(view) { if view.random(3) == 0 { view.exits[0] } else { view.exits[1] } }"
    )

    def mostly_last(view):
        return view.exits[-1] if view.random() < 0.7 else view.exits[0]

    def chances(ghost):
        return State(ROOM, ghosts=[ghost]).successor(Action.NONE).chances()

    assert chances("wanderer") == {2: 0.5, 4: 0.5}
    assert chances(script) == {2: 1 / 3, 4: 2 / 3}
    assert chances(mostly_last) == {2: 0.3, 4: 0.7}
    assert State(ROOM, ghosts=[mostly_last]) != State(ROOM, ghosts=[lambda view: view.exits[0]])


def test_replace_sets_places_dots_and_the_turn():
    start = State(ROOM)
    state = start.replace(player=(4, 3), ghosts=[None, (4, 2)], dots={(5, 3)}, to_move=2)
    assert (state.player_tile, state.ghost_tiles) == ((4, 3), [(3, 1), (4, 2)])
    assert (state.dot_tiles, state.energizer_tiles) == ([(5, 3)], [(7, 1)])
    assert state.legal_moves() == [1, 3]
    assert state.successor(1).successor(4).score == 509
    assert start.replace(dots=start.dots) == start == State(ROOM)


def test_a_maze_with_no_dots_loads_and_is_never_won():
    bare = "####\n#P #\n####"
    for rules in ("course", "grid"):
        assert not State(bare, rules=rules).successor(4).successor(2).is_won
    with pytest.raises(ValueError, match="nothing to eat"):
        Game(bare)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: State(rules="arcade"), "course or grid"),
        (lambda: State().replace(dots=State().dots.T), "31 rows by 28 columns"),
        (lambda: State().picture(heat=State().dots.T), "31 rows by 28 columns"),
        (lambda: State(ROOM).successor(1), r"can make the moves \[2, 4, 0\], not 1"),
        (lambda: State(ROOM).successor(7), "not an action"),
        (lambda: State(ROOM).chances(), "player's turn"),
        (lambda: State(ROOM).replace(player=(2**31 - 1, -(2**31))), "nobody can be at"),
        (lambda: State(ROOM).replace(dots=[(0, 0)]), "column 0, row 0"),
        (lambda: State(ROOM).replace(ghosts=[(1, 1)]), "each of 2"),
        (lambda: State(ROOM).replace(to_move=3), "no such agent"),
        (lambda: State(ROOM).distances((0, 0)), "not floor"),
    ],
)
def test_a_mistake_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
