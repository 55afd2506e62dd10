"""From results to ranks."""

from collections import defaultdict
from dataclasses import dataclass, replace

from mazechase._native import mean_and_margin
from mazechase.contest._referee import Result

Games = list[tuple[Result, int]]
"""A bot's games, each with its side."""


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    mean_score: float
    """Alone, the game's score. Against another, 1 for a win, a half for a draw and 0 for a loss."""
    margin: float | None
    """Half the width of the mean's 95% confidence interval."""
    games: int
    wins: int
    """Alone, the mazes cleared."""
    draws: int
    faults: int


def games_by_bot(results: list[Result]) -> dict[str, Games]:
    games: dict[str, Games] = defaultdict(list)
    for result in results:
        for side, name in enumerate(result.names):
            games[name].append((result, side))
    return games


def rank(results: list[Result]) -> list[Standing]:
    """The best first. Equals share a rank, and stand in the order of their names."""
    worst: dict[int, int] = defaultdict(int)
    for result in results:
        worst[result.seed] = min(worst[result.seed], *result.scores)
    games = games_by_bot(results)

    def points(result: Result, side: int) -> float:
        if len(result.names) > 1:
            return 0.5 if is_draw(result) else float(result.winner == side)
        # Where scores can be negative, a crash must not be a way to save points.
        return worst[result.seed] if result.faults[side] else result.scores[side]

    def standing(name: str, own: Games) -> Standing:
        mean, margin = mean_and_margin(sorted(round(2 * points(*game)) for game in own))
        return Standing(
            rank=0,
            name=name,
            mean_score=round(mean / 2, 6),
            margin=margin and round(margin / 2, 6),
            games=len(own),
            wins=sum(result.winner == side for result, side in own),
            draws=sum(is_draw(result) for result, _ in own),
            faults=sum(result.faults[side] is not None for result, side in own),
        )

    rows = sorted((standing(*it) for it in games.items()), key=lambda it: (*_merit(it), it.name))
    merits = [_merit(row) for row in rows]
    return [replace(row, rank=1 + merits.index(_merit(row))) for row in rows]


def is_draw(result: Result) -> bool:
    return len(result.names) > 1 and result.winner is None and not any(result.faults)


def _merit(row: Standing) -> tuple[float, int]:
    return -row.mean_score, row.faults
