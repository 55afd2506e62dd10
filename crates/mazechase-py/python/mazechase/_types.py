"""The types that the package's modules share."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from os import PathLike
from typing import Any, TypeAlias

from numpy.typing import NDArray

from mazechase._native import Game, GhostView


class Action(IntEnum):
    """Where the stick is held. Plain integers do as well."""

    NONE = 0
    UP = 1
    LEFT = 2
    DOWN = 3
    RIGHT = 4


StrPath: TypeAlias = str | PathLike[str]
Brain: TypeAlias = Callable[[GhostView], int | tuple[int, int]]
Steer: TypeAlias = Callable[[Game], int]
Ghosts: TypeAlias = str | Sequence[StrPath | Brain]
Observation: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]
