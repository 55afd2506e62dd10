"""A bot as the referee sees it: a process to ask for moves, held to its limits."""

import json
import multiprocessing
import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from mazechase import Game
from mazechase.contest import _bot_process
from mazechase.contest._schedule import Entrant, Settings

PATIENCE = 5
"""On the wall clock, a bot may take this many times its CPU time, for the machine may be busy."""
RESERVE_SECONDS = 5.0
"""And this much longer still, in all of a game."""
LAUNCH_SECONDS = 120.0
"""For its process to come up, which is none of the bot's doing."""
LOOK_SECONDS = 0.02
"""Between two looks at a running bot. Its CPU time, seen from outside, may be as much too high."""
LONGEST_ANSWER = 1 << 17

# Forking a process that has done its imports takes a hundredth of the time of starting a new one.
if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload([_bot_process.__name__, __name__])


class Fault(Exception):
    """Why a bot has lost a game. The last line is the cause."""


class Seat:
    def __init__(self, entrant: Entrant, settings: Settings, seed: int) -> None:
        self._limits, self._reserve, self._looked = settings.limits, RESERVE_SECONDS, 0.0
        descriptor, self._stack = tempfile.mkstemp(prefix="mazechase-")
        os.close(descriptor)
        self._pipe, far_end = PROCESSES.Pipe()
        arguments = far_end, entrant, settings.game, seed, self._stack
        self._process = PROCESSES.Process(target=_bot_process.serve, args=arguments)
        self._process.start()
        far_end.close()
        self._usage = psutil.Process(self._process.pid)
        if not self._pipe.poll(LAUNCH_SECONDS):
            self.close()
            raise TimeoutError("a bot's process did not come up")
        self._cpu: float = json.loads(self._pipe.recv_bytes())["cpu"]

    def start(self, game: Game) -> None:
        self._ask(game, self._limits.start_ms, "to start")

    def move(self, game: Game) -> int:
        return int(self._ask(game, self._limits.move_ms, "for a move")["action"])

    def _ask(self, game: Game, milliseconds: int, purpose: str) -> dict[str, Any]:
        allowed, began = milliseconds / 1000, time.monotonic()
        overrun = f"It took more than {milliseconds} ms of CPU time {purpose}."
        try:
            self._pipe.send(game._snapshot())
            while not self._pipe.poll(LOOK_SECONDS):
                self._check_memory()
                if sum(self._usage.cpu_times()[:2]) - self._cpu > allowed + LOOK_SECONDS:
                    raise self._stop(overrun)
                if time.monotonic() - began > PATIENCE * allowed + self._reserve:
                    raise self._stop("It kept the game waiting for too long.")
            answer: dict[str, Any] = json.loads(self._pipe.recv_bytes(LONGEST_ANSWER))
            if "fault" in answer:
                raise Fault(answer["fault"])
            self._check_memory()
        except (EOFError, OSError, ValueError, psutil.Error):
            self._process.join(1)
            raise self._stop(f"Its process ended, with status {self._process.exitcode}.") from None
        self._reserve -= max(0.0, time.monotonic() - began - PATIENCE * allowed)
        spent, self._cpu = answer["cpu"] - self._cpu, answer["cpu"]
        if spent > allowed:
            raise Fault(overrun)
        return answer

    def _check_memory(self) -> None:
        if time.monotonic() - self._looked >= LOOK_SECONDS / 2:
            self._looked = time.monotonic()
            if self._usage.memory_info().rss > self._limits.memory_mb << 20:
                raise self._stop(f"It took more than {self._limits.memory_mb} MB of memory.")

    def _stop(self, cause: str) -> Fault:
        """Ends the process, which first writes down where the bot had got to."""
        self._kill_children()
        self._process.terminate()
        self._process.join(1)
        lines = Path(self._stack).read_text(errors="replace").splitlines()
        own = next((at for at, it in enumerate(lines) if _bot_process.__file__ in it), len(lines))
        return Fault("\n".join([*lines[:own][:40], cause]))

    def _kill_children(self) -> None:
        with suppress(psutil.Error):
            for child in self._usage.children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()

    def close(self) -> None:
        self._kill_children()
        self._process.kill()
        self._process.join()
        self._pipe.close()
        os.unlink(self._stack)
