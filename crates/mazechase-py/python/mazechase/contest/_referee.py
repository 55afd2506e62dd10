"""Plays one game. The referee alone has the whole of it."""

import pickle
import tempfile
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from mazechase import Game
from mazechase.contest._schedule import Match
from mazechase.contest._seat import Fault, Seat


@dataclass(frozen=True)
class Result:
    """The lists are by entrant."""

    key: str
    names: list[str]
    seed: int
    ticks: int
    scores: list[int]
    winner: int | None
    faults: list[str | None]


def play(match: Match) -> tuple[Result, bytes]:
    """The result, and the replay's file."""
    settings, sides = match.settings, len(match.entrants)
    game: Game = pickle.loads(settings.game).restarted(match.seed)
    entrants = [match.entrants[seat % sides] for seat in range(game.seats)]
    faults: list[str | None] = [None] * sides

    def ask(seat: int, is_start: bool = False) -> int:
        seen = game.seen_from(seat, sight=settings.sight)
        try:
            if not is_start:
                return seats[seat].move(seen)
            seats[seat].start(seen)
        except Fault as fault:
            faults[seat % sides] = str(fault)
        return 0

    def round_of(is_start: bool = False) -> list[int]:
        return [0 if faults[it % sides] else ask(it, is_start) for it in range(game.seats)]

    with ExitStack() as stack:
        seats = []
        for seat, entrant in enumerate(entrants):
            # A bot's own luck must tell it nothing of the game's.
            luck = game.seen_from(seat).seed
            seats.append(stack.enter_context(closing(Seat(entrant, settings, luck))))
        round_of(is_start=True)
        if any(faults):
            # To win with no game played, a bot must still be able to move.
            round_of()
        while not any(faults) and game.outcome(levels=1, ticks=settings.ticks) is None:
            actions = [0] * game.seats if game.frozen else round_of()
            if not any(faults):
                game.step(actions)

    scores = [sum(game.scores[side::sides]) for side in range(sides)]
    names = [it.name for it in match.entrants]
    result = Result(match.key, names, match.seed, game.ticks, scores, _winner(game, faults), faults)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.replay")
        game.save_replay(path, names=[it.name for it in entrants])
        return result, path.read_bytes()


def _winner(game: Game, faults: list[str | None]) -> int | None:
    sound = [side for side, fault in enumerate(faults) if not fault]
    winners = sound if any(faults) else game.winners
    return winners[0] % len(faults) if winners else None
