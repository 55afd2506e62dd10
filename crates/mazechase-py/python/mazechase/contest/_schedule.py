"""Who plays whom, on which seed and by which rules."""

import pickle
from argparse import Namespace
from dataclasses import dataclass
from hashlib import sha256
from itertools import combinations
from pathlib import Path

import mazechase
from mazechase import Game

MOST_SOURCE_BYTES = 16 << 20


@dataclass(frozen=True)
class Limits:
    move_ms: int
    start_ms: int
    memory_mb: int


@dataclass(frozen=True)
class Settings:
    mode: str
    description: str
    game: bytes
    """A new game, pickled, which carries the maze and the rules to any machine."""
    sight: int | None
    ticks: int
    limits: Limits

    @staticmethod
    def from_arguments(args: Namespace) -> "Settings":
        if args.players and args.mode != "capture":
            raise ValueError("--players goes with --mode capture")
        if args.sight is not None and not 0 <= args.sight <= 1024:
            raise ValueError("--sight must be from 0 to 1024")
        if args.site and not args.site.startswith(("http://", "https://")):
            raise ValueError("--site must start with https:// or http://")
        players = (args.players or 4) if args.mode == "capture" else None
        game = Game(
            args.maze, mode=args.mode, players=players, rules=args.rules, ghosts=args.ghosts
        )
        maze = f" on {Path(args.maze).name[:40]}" if args.maze else ""
        return Settings(
            args.mode,
            f"{args.mode.title()}{maze}, by the rules {Path(args.rules).stem}",
            pickle.dumps(game),
            args.sight,
            int(args.seconds * game.ticks_per_second),
            Limits(args.move_ms, args.start_ms, args.memory_mb),
        )


@dataclass(frozen=True)
class Entrant:
    name: str
    path: str
    source: bytes


@dataclass(frozen=True)
class Match:
    """One game. Of two entrants, the first has the even seats."""

    entrants: tuple[Entrant, ...]
    seed: int
    settings: Settings
    key: str
    """Changes with anything that could change the result."""


def entrants(folder: Path) -> list[Entrant]:
    files = [folder] if folder.is_file() else folder.iterdir()
    paths = sorted(it for it in files if it.suffix.lower() == ".py" and it.is_file())
    found = [_entrant(path) for path in paths if not path.name.startswith(("_", "."))]
    if not found:
        raise ValueError(f"{folder} has no bots: each is a file NAME.py that defines bot(game)")
    names = [it.name for it in found]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"two files in {folder} have the name {twice[0]!r}")
    return found


def _entrant(path: Path) -> Entrant:
    if path.stat().st_size > MOST_SOURCE_BYTES:
        raise ValueError(f"{path} is over the limit of {MOST_SOURCE_BYTES >> 20} MiB")
    name = "".join(letter if letter.isprintable() else "?" for letter in path.stem)
    return Entrant(name, str(path.absolute()), path.read_bytes())


def matches(
    everyone: list[Entrant], settings: Settings, games: int, first_seed: int
) -> list[Match]:
    """Alone, all play the same seeds. A pair plays each seed twice, once from each side."""
    if not 0 <= first_seed < 2**63:
        raise ValueError("--seed must be from 0 up to 2^63")
    lineups: list[tuple[tuple[Entrant, ...], int]]
    if settings.mode == "solo":
        lineups = [((it,), game) for game in range(games) for it in everyone]
    elif len(everyone) < 2:
        raise ValueError(f"{settings.mode} needs at least two bots")
    else:
        pairs = list(combinations(everyone, 2))
        lineups = [
            (it[:: -1 if game % 2 else 1], game // 2) for game in range(games) for it in pairs
        ]

    shared = sorted(Path(everyone[0].path).parent.glob("_*.py"))
    terms = _digest(mazechase.__version__, settings, *(path.read_bytes() for path in shared))
    digests = {it.name: _digest(it.name, it.source) for it in everyone}

    def match(lineup: tuple[Entrant, ...], seed: int) -> Match:
        key = _digest(terms, seed, *(digests[it.name] for it in lineup))
        return Match(lineup, seed, settings, key)

    return [match(lineup, first_seed + game) for lineup, game in lineups]


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
