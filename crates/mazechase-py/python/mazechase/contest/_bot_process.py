"""What runs in a bot's own process. It is sent only what its seat may see."""

import faulthandler
import gc
import io
import json
import multiprocessing
import os
import pickle
import random
import signal
import sys
import threading
import time
import traceback
from multiprocessing.connection import Connection
from operator import index
from pathlib import Path
from types import ModuleType

import numpy as np

from mazechase import Action, Game
from mazechase.contest._schedule import Entrant

KEPT_LETTERS = 4000
"""Of a traceback, and of what a bot has printed."""


class Tail(io.TextIOBase):
    """Keeps only the end of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text[-KEPT_LETTERS:])[-KEPT_LETTERS:]
        return len(text)


def end_with_parent() -> None:
    """Leaves Ctrl-C to the contest, and leaves no process behind however that ends."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def serve(referee: Connection, entrant: Entrant, template: bytes, seed: int, stack: str) -> None:
    """Answers the first game that it is sent once the bot has started, and each after with a move.

    If it is stopped, where the bot had got to is written to the file `stack`.
    """
    end_with_parent()
    log = os.open(stack, os.O_WRONLY)
    faulthandler.enable(log, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, log, all_threads=False, chain=True)
    output = _take_output()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    like: Game = pickle.loads(template)
    # Or a bot would pay for collecting the garbage of all that was imported before it.
    gc.freeze()

    def answer(**fields: object) -> None:
        referee.send_bytes(json.dumps({"cpu": time.process_time(), **fields}).encode())

    answer()
    try:
        game = like._from_snapshot(*referee.recv())
        module = _load(entrant)
        if callable(start := getattr(module, "start", None)):
            start(game)
        answer()
        while True:
            game = like._from_snapshot(*referee.recv())
            answer(action=_checked(module.bot(game)))
    except BaseException as error:
        answer(fault=_explain(error, output.text))


def _take_output() -> Tail:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = tail = Tail()
    return tail


def _load(entrant: Entrant) -> ModuleType:
    # Last, so that a student called random hides no library.
    sys.path.append(str(Path(entrant.path).parent))
    sys.dont_write_bytecode = True
    module = sys.modules["entrant"] = ModuleType("entrant")
    module.__file__ = entrant.path
    exec(compile(entrant.source, entrant.path, "exec"), vars(module))
    if not callable(getattr(module, "bot", None)):
        raise NameError("this file defines no function bot(game); name a shared module _NAME.py")
    return module


def _checked(action: object) -> int:
    if not isinstance(action, int | np.integer) or not 0 <= index(action) < len(Action):
        raise ValueError(f"bot must return an action from 0 to 4, not {action!r}")
    return index(action)


def _explain(error: BaseException, printed: str) -> str:
    """Its traceback, without the contest's own frames. The last line is the cause."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    before = f"It last printed:\n{printed.rstrip()}\n\n" if printed else ""
    return before + "".join(report.format()).rstrip()[-KEPT_LETTERS:]
