"""The contest's command line."""

import argparse
import os
import sys
from pathlib import Path

from mazechase.contest import _report, _run, _schedule
from mazechase.contest._schedule import Settings
from mazechase.contest._standings import rank


def count(text: str) -> int:
    if not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError("must be from 1 to 1,000,000")
    return int(text)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m mazechase.contest",
        description="Plays a folder of bots, and writes the standings as a page, a CSV file and "
        "JSON. Run it again to resume: only games that are missing are played.",
        epilog="The limits guard against mistakes, not malice. Each bot is a program that runs "
        "with all your rights, so run those that you do not trust in a container.",
    )
    add = parser.add_argument
    add("folder", type=Path, help="of bots NAME.py, or one such file; _NAME.py is no bot")
    add("--out", type=Path, required=True, metavar="DIR", help="where the results go")
    add("--mode", type=str.lower, choices=["solo", "capture", "battle"], default="solo")
    add("--maze", help="a name, a file or a link (default: the mode's own)")
    add("--rules", default="grid", help="a name or a file (default: grid)")
    add("--ghosts", metavar="LIST", help="brains, between commas (default: the maze's own)")
    add("--players", type=int, choices=[2, 4], help="seats in capture (default: 4)")
    add("--sight", type=int, metavar="N", help="tiles that a bot sees (5 in capture, else all)")
    add("--games", type=count, metavar="N", help="for each bot (10), or for each pair (2)")
    add("--seed", type=int, default=0, metavar="N", help="of the first game (default: 0)")
    add("--seconds", type=count, default=400, metavar="N", help="of play at most (default: 400)")
    add("--move-ms", type=count, default=100, metavar="N", help="CPU time a move (default: 100)")
    add("--start-ms", type=count, default=5000, metavar="N", help="to import (default: 5000)")
    add("--memory-mb", type=count, default=1024, metavar="N", help="for a bot (default: 1024)")
    add("--workers", type=count, metavar="N", help="games at once (default: one for each core)")
    add("--ray", metavar="ADDRESS", help="play on this Ray cluster, such as auto")
    add("--site", metavar="URL", help="the game's web page, so that each replay gets a link")
    return parser


def main() -> None:
    args = parser().parse_args()
    # The processes to come inherit these: sets keep their order, and NumPy keeps to one core.
    os.environ.update(_run.ENVIRONMENT)
    try:
        settings = Settings.from_arguments(args)
        games = args.games or (10 if args.mode == "solo" else 2)
        matches = _schedule.matches(_schedule.entrants(args.folder), settings, games, args.seed)
        results = _run.play_all(matches, args.out, args.workers, args.ray)
        standings = rank(results)
        _report.write(args.out, settings, standings, results, args.site)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to go on.", file=sys.stderr)
        sys.exit(130)
    print(_report.table(standings))
    print(f"\nThe results are in {args.out / 'index.html'}")


if __name__ == "__main__":
    main()
