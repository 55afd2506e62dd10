"""Spreads a tournament over Ray workers, each of which needs mazechase installed.

pip install ray
python tournament_ray.py                    # on a Ray cluster of its own, on this machine
python tournament_ray.py --address auto     # on a cluster that is already running
python tournament_ray.py --one-process      # the same table, without Ray
"""

import argparse
import os
import site
from pathlib import Path
from tempfile import TemporaryDirectory

import mazechase


def matches(games: int) -> list[mazechase.Match]:
    teams = {"its own": None, "wanderers": ["wanderer"] * 4, "pack": ["pack"] * 4}
    mazes = mazechase.mazes()[:3]
    return mazechase.fixtures(["random", "careful"], teams, mazes, games=games, levels=5)


def keep_ray_on_this_machine(home: Path) -> None:
    """Listens on loopback only, and reports nothing.

    Even with its usage statistics off, Ray asks cloud metadata services where it is running, unless
    it finds a cluster file in the home folder. So it gets a home of its own, with such a file.
    """
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    os.environ["PYTHONUSERBASE"] = site.getuserbase()
    os.environ["HOME"] = os.environ["USERPROFILE"] = str(home)
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"


def play_on_ray(fixtures: list[mazechase.Match], address: str | None) -> list[mazechase.Standing]:
    with TemporaryDirectory() as home:
        if address is None:
            keep_ray_on_this_machine(Path(home))
        import ray  # It reads those settings as it is imported.

        with ray.init(address or "local", include_dashboard=False):
            play = ray.remote(mazechase.Match.play)
            return list(ray.get([play.remote(match) for match in fixtures]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a tournament on Ray workers.")
    parser.add_argument("--games", type=int, default=200, help="in each match")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--address", help="of a Ray cluster")
    where.add_argument("--one-process", action="store_true", help="play without Ray")
    arguments = parser.parse_args()

    fixtures = matches(arguments.games)
    if arguments.one_process:
        print(mazechase.table(match.play() for match in fixtures))
    else:
        print(mazechase.table(play_on_ray(fixtures, arguments.address)))


if __name__ == "__main__":
    main()
