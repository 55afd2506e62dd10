"""Plays the games that are still to be played, on every core or on Ray, and keeps each result."""

import json
import multiprocessing
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict
from pathlib import Path

from mazechase.contest._bot_process import end_with_parent
from mazechase.contest._referee import Result, play
from mazechase.contest._schedule import Match

ENVIRONMENT = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def play_all(matches: list[Match], out: Path, workers: int | None, ray: str | None) -> list[Result]:
    """The results, in the order of the matches."""
    for folder in ("games", "replays"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    results = {match.key: _recall(out, match.key) for match in matches}
    waiting = [match for match in matches if results[match.key] is None]
    progress = Progress(len(matches), len(matches) - len(waiting))
    for result, replay in _on_ray(waiting, ray) if ray else _here(waiting, workers):
        (out / "replays" / f"{result.key}.replay").write_bytes(replay)
        (out / "games" / f"{result.key}.json").write_text(json.dumps(asdict(result)))
        results[result.key] = result
        progress.advance()
    return [result for result in results.values() if result]


def _recall(out: Path, key: str) -> Result | None:
    """`None` also for a result that was cut short as it was written."""
    try:
        result = Result(**json.loads((out / "games" / f"{key}.json").read_text()))
    except (FileNotFoundError, ValueError, TypeError):
        return None
    return result if (out / "replays" / f"{key}.replay").exists() else None


def _here(matches: list[Match], workers: int | None) -> Iterator[tuple[Result, bytes]]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), end_with_parent)
    try:
        for future in as_completed(pool.submit(play, match) for match in matches):
            yield future.result()
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _on_ray(matches: list[Match], address: str) -> Iterator[tuple[Result, bytes]]:
    try:
        import ray
    except ImportError:
        raise ValueError("--ray needs Ray: pip install ray") from None
    ray.init(address, runtime_env={"env_vars": ENVIRONMENT})
    remote = ray.remote(play)
    waiting = [remote.remote(match) for match in matches]
    while waiting:
        (done,), waiting = ray.wait(waiting)
        yield ray.get(done)


class Progress:
    """One line that is rewritten on a terminal, and elsewhere a line for each tenth."""

    def __init__(self, total: int, done: int) -> None:
        self._total, self._done, self._before = total, done, done
        self._began = time.monotonic()
        kept = f", of which {done} were played before" if done else ""
        print(f"{total} games{kept}", file=sys.stderr)

    def advance(self) -> None:
        self._done += 1
        done, total = self._done, self._total
        left = (time.monotonic() - self._began) / (done - self._before) * (total - done)
        line = f"{done} of {total} played, about {left // 60:.0f}:{left % 60 // 1:02.0f} to go"
        if sys.stderr.isatty():
            print(f"\r{line}  ", end="\n" if done == total else "", file=sys.stderr, flush=True)
        elif 10 * done // total > 10 * (done - 1) // total:
            print(line, file=sys.stderr)
