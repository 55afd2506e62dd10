"""The many ways to say what is drawn on a maze, brought to the one that the painter takes."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from operator import index
from typing import Any, NamedTuple, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Tile: TypeAlias = tuple[int, int]
Tiles: TypeAlias = Iterable[Tile] | NDArray[Any]
ByTile: TypeAlias = Mapping[Tile, Any] | NDArray[Any]

FAINTEST = 0.004
"""Heat below this share of the most is not drawn, or a sharp belief would tint the whole maze."""


class Overlay(TypedDict, total=False):
    """Tiles are `(column, row)`, and arrays are by row and column."""

    heat: ByTile | Iterable[Tile]
    """A number for each tile, or tiles in order, of which the last is the hottest."""
    path: Iterable[Tile]
    numbers: ByTile
    arrows: ByTile
    """An action for each tile, or a value for each of its actions, of which the best is boldest."""


class Marks(NamedTuple):
    heat: list[tuple[Tile, float]]
    path: list[Tile]
    arrows: list[tuple[Tile, int, float]]
    numbers: list[tuple[Tile, str]]


def read(shape: tuple[int, int], /, **given: Any) -> Marks:
    if unknown := sorted(given.keys() - set(Marks._fields)):
        choices = ", ".join(Marks._fields)
        raise TypeError(f"unknown overlay {unknown[0]!r}; the choices are {choices}")
    marks: list[Any] = [{} if given.get(name) is None else given[name] for name in Marks._fields]
    heat, path, arrows, numbers = marks
    arrows, numbers = _by_tile(arrows, shape), _by_tile(numbers, shape)
    return Marks(
        _heat(heat, shape),
        tiles(path, shape),
        [(tile, *arrow) for tile, ways in arrows.items() for arrow in _arrows(ways)],
        [(tile, text) for tile, value in numbers.items() if (text := _short(value))],
    )


def tiles(places: Tiles, shape: tuple[int, int]) -> list[Tile]:
    if isinstance(places, np.ndarray) and places.dtype == np.bool_:
        places = np.argwhere(_fitted(places, shape))[:, ::-1]
    return [_tile(place) for place in places]


def _fitted(array: NDArray[Any], shape: tuple[int, int]) -> NDArray[Any]:
    if array.shape[:2] != shape:
        wanted = f"{shape[0]} rows by {shape[1]} columns"
        raise ValueError(f"an array for this maze is {wanted}, not of shape {array.shape}")
    return array


def _tile(place: Any) -> Tile:
    try:
        column, row = place
        return index(column), index(row)
    except (TypeError, ValueError):
        raise TypeError(f"a tile is (column, row), not {place!r}") from None


def _by_tile(values: Any, shape: tuple[int, int]) -> dict[Tile, Any]:
    if isinstance(values, Mapping):
        return {_tile(place): value for place, value in values.items()}
    rows = np.asarray(values)
    if rows.ndim < 2:
        raise TypeError("give a dict by (column, row), or an array by row and column")
    table = _fitted(rows, shape).tolist()
    return {(x, y): value for y, row in enumerate(table) for x, value in enumerate(row)}


def _heat(given: Any, shape: tuple[int, int]) -> list[tuple[Tile, float]]:
    if not isinstance(given, Mapping | np.ndarray):
        order = tiles(given, shape)
        return [(tile, place / len(order)) for place, tile in enumerate(order, 1)]
    by_tile = _by_tile(given, shape)
    values = {tile: float(it) for tile, it in by_tile.items() if it and isfinite(it)}
    least, most = min([0.0, *values.values()]), max(values.values(), default=0.0)
    heat = ((tile, (it - least) / (most - least or 1.0)) for tile, it in values.items())
    return [(tile, share) for tile, share in heat if share >= FAINTEST or least < 0]


def _arrows(ways: SupportsIndex | Mapping[int, float] | Sequence[float]) -> list[tuple[int, float]]:
    if isinstance(ways, str):
        raise TypeError(f"an arrow is a number such as mazechase.Action.UP, not {ways!r}")
    if not isinstance(ways, Iterable):
        return [(index(ways), 1.0)]
    pairs = ways.items() if isinstance(ways, Mapping) else enumerate(ways)
    values = {index(action): float(value) for action, value in pairs if isfinite(value)}
    least, most = min(values.values(), default=0.0), max(values.values(), default=0.0)
    if least == most:
        return [(action, 1.0) for action in values if len(values) == 1]
    return [(action, ((it - least) / (most - least)) ** 4) for action, it in values.items()]


def _short(value: str | float | None) -> str:
    """A value in as few letters as fit a tile."""
    if value is None or isinstance(value, str):
        return (value or "")[:8]
    if not isfinite(value):
        return ""
    if value == int(value) or abs(value) >= 10:
        return f"{value:.0f}" if abs(value) < 1e5 else f"{value:.0e}"
    return f"{value:.1f}" if abs(value) >= 1 else f"{value:.2f}".replace("0.", ".")
