"""Pictures and animations, which a notebook shows as they are."""

from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from mazechase._native import png
from mazechase._types import StrPath


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    pixels: NDArray[np.uint8]
    """Rows, columns, then red, green and blue."""

    def save(self, path: StrPath) -> None:
        """Writes a PNG file."""
        Path(path).write_bytes(self._repr_png_())

    def _repr_png_(self) -> bytes:
        return png(self.pixels)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.pixels, dtype, copy=bool(copy) or dtype is not None)

    def __repr__(self) -> str:
        return f"<Picture {self.pixels.shape[1]}x{self.pixels.shape[0]}>"


@dataclass(frozen=True, repr=False)
class Animation:
    gif: bytes

    def save(self, path: StrPath) -> None:
        """Writes a GIF file."""
        Path(path).write_bytes(self.gif)

    def _repr_html_(self) -> str:
        return f'<img alt="A game" src="data:image/gif;base64,{b64encode(self.gif).decode()}">'

    def __repr__(self) -> str:
        return f"<Animation of {len(self.gif):,} bytes>"
