import csv
import json
import subprocess
import sys

import pytest

from mazechase import Game

BUILT_IN = "import mazechase\nbot = mazechase.Bot({!r})\n"
BROKEN = {
    "crashes": ("def bot(game):\n    print('thinking')\n    return 1 / 0\n", "ZeroDivisionError"),
    "loops": ("def bot(game):\n    while True:\n        pass\n", "CPU time"),
    "sleeps": ("import time\ndef bot(game):\n    time.sleep(999)\n", "waiting"),
    "exits": ("import os\ndef bot(game):\n    os._exit(3)\n", "status 3"),
    "prints": ("def bot(game):\n    while True:\n        print('x' * 999)\n", "CPU time"),
    "unimportable": ("import nothing_of_the_kind\n", "ModuleNotFoundError"),
    "hoards": ("hoard = []\nwhile True:\n    hoard.append(b'x' * 2**20)\n", "memory"),
    "rambles": ("def bot(game):\n    return 'left'\n", "not 'left'"),
}


def contest(tmp_path, bots, *options, out="out"):
    (tmp_path / "bots").mkdir(exist_ok=True)
    for name, source in bots.items():
        (tmp_path / "bots" / f"{name}.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
    command = [sys.executable, "-m", "mazechase.contest", "bots", "--out", out, *options]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    return json.loads((tmp_path / out / "standings.json").read_text()), ran.stderr


def test_thirty_bots_with_broken_ones_get_the_right_standings_twice(tmp_path):
    walker = "import random\ndef bot(game):\n    return random.choice(game.legal_moves())\n"
    idler = "import time\ndef bot(game):\n    time.sleep(0.2 * (game.ticks == 1))\n    return 0\n"
    bots = {name: source for name, (source, _) in BROKEN.items()}
    bots |= {f"walker{it}": walker for it in range(18)}
    bots |= {"=careful<b>": BUILT_IN.format("careful"), "random": BUILT_IN.format("random")}
    bots |= {"idler": idler, "helped": "from _shared import bot\n", "_shared": walker}
    options = "--games", "1", "--seconds", "20", "--memory-mb", "200"
    standings, _ = contest(tmp_path, bots, *options)
    assert len(standings) == 30
    assert standings[0]["name"] == "=careful<b>"
    assert [it["name"] for it in standings[22:]] == sorted(BROKEN)
    assert [it["faults"] for it in standings] == [0] * 22 + [1] * 8
    assert contest(tmp_path, bots, *options, "--workers", "3", out="again")[0] == standings

    out = tmp_path / "out"
    for name, (_, cause) in BROKEN.items():
        assert cause in (out / "faults" / f"{name}.txt").read_text()
    for name in ("crashes", "loops", "sleeps"):
        assert f'{name}.py", line' in (out / "faults" / f"{name}.txt").read_text()
    page = (out / "index.html").read_text(encoding="utf-8")
    assert "careful<b>" not in page
    assert "=careful&lt;b&gt;" in page
    with (out / "standings.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["name"] == "'=careful<b>"
    replays = list((out / "replays").iterdir())
    assert all(it.name in page for it in replays)
    assert max(Game.load_replay(it).score for it in replays) == standings[0]["mean_score"]

    next((out / "games").iterdir()).write_text('{"key": ')
    resumed, progress = contest(tmp_path, bots, *options)
    assert resumed == standings
    assert "29 were played before" in progress


@pytest.mark.parametrize("mode", ["capture", "battle"])
def test_pairs_play_from_both_sides_and_a_fault_loses(tmp_path, mode):
    bots = {"careful": BUILT_IN.format("careful"), "idle": BUILT_IN.format("idle")}
    standings, _ = contest(tmp_path, bots | {"crashes": BROKEN["crashes"][0]}, "--mode", mode)
    rows = [(it["name"], it["mean_score"], it["games"], it["faults"]) for it in standings]
    assert rows == [("careful", 1, 4, 0), ("idle", 0.5, 4, 0), ("crashes", 0, 4, 4)]


def test_a_bot_that_cannot_move_does_not_beat_one_that_cannot_start(tmp_path):
    bots = {name: BROKEN[name][0] for name in ("rambles", "unimportable")}
    standings, _ = contest(tmp_path, bots, "--mode", "capture")
    assert [(it["wins"], it["faults"]) for it in standings] == [(0, 2), (0, 2)]


def test_a_bot_gets_no_far_opponent_and_no_seed_and_gains_nothing_by_crashing(tmp_path):
    peeker = """
def start(game):
    assert game.ghost_tiles == [None] * 4 and len(game.noisy_distances) == 4
def bot(game):
    assert game.seed > 1 and game.ghost_positions.tolist() == [[108, 92]] * 4
    return 0
"""
    bots = {"peeker": peeker, "crashes": BROKEN["crashes"][0]}
    standings, _ = contest(tmp_path, bots, "--rules", "course", "--sight", "0", "--games", "2")
    assert [(it["name"], it["faults"]) for it in standings] == [("peeker", 0), ("crashes", 2)]
    assert standings[0]["mean_score"] == standings[1]["mean_score"] < -500
