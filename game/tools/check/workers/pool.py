"""Worker processes, which make attempts side by side."""

from __future__ import annotations

import os
import signal
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnProcess
from typing import NamedTuple

from atlas_core import AssetError
from game.errors import GameError
from game.tools.check.goals.attempts import Outcome, Solver, Task
from game.tools.check.lint.source import LevelSource
from game.tools.check.solver.search_space import SearchSpace

MOST_WORKERS = 8  # each may come to hold 150 MB


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_WORKERS)


class Job(NamedTuple):
    level_number: int  # counts among the levels that are being checked
    source: LevelSource
    task: Task
    deadline: float


class Worker:
    def __init__(self) -> None:
        self.pipe, far_end = Pipe()
        self.is_ready = False
        self.level_number: int | None = None  # of the level that it has loaded
        self.task: Task | None = None
        # It is spawned on every system, because a fork would inherit OpenGL and the progress bar's thread.
        self._process = SpawnProcess(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def send(self, job: Job) -> None:
        self.is_ready = False
        self.level_number, self.task = job.level_number, job.task
        with suppress(OSError):  # if it has died, `receive` says so
            self.pipe.send(job)

    def receive(self) -> Outcome | None:
        """Return the outcome of its task, or None for the first message, which only says that it has started."""
        try:
            answer: Outcome | Exception | None = self.pipe.recv()
        except (EOFError, OSError) as error:
            raise GameError(
                "a process of the search was ended from outside, perhaps for lack of memory"
            ) from error
        if isinstance(answer, Exception):
            raise answer
        self.is_ready = True
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


class WorkerPool:
    def __init__(self) -> None:
        self.workers: list[Worker] = []

    def grow_to(self, size: int) -> None:
        while len(self.workers) < size:
            with _ignoring_ctrl_c():
                self.workers.append(Worker())

    def wait_for_answers(self, seconds: float) -> list[Worker]:
        """Return the workers that have sent something, after waiting at most this long for one."""
        pipes = wait([worker.pipe for worker in self.workers], seconds)
        return [worker for worker in self.workers if worker.pipe in pipes]

    def stop(self) -> None:
        while self.workers:
            self.workers.pop().stop()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C. A process started meanwhile inherits that, so it prints no traceback during its imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection) -> None:
    """Run in a worker process: do each job that arrives, and send back its outcome or its error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command hears it too, and stops its workers
    warnings.simplefilter("ignore")  # the command has read the same files, and shown them
    threading.Thread(target=_die_with_parent, daemon=True).start()
    solvers: dict[int, Solver] = {}  # holds one level at a time
    with suppress(EOFError, ConnectionError):
        pipe.send(None)
        while True:
            job: Job = pipe.recv()
            try:
                if job.level_number not in solvers:
                    solvers.clear()
                    solvers[job.level_number] = _solver_of(job.source)
                pipe.send(solvers[job.level_number].attempt(job.task, job.deadline))
            except (AssetError, GameError, MemoryError) as error:
                pipe.send(error)


def _solver_of(source: LevelSource) -> Solver:
    with source.origin.reading():
        return Solver(SearchSpace(source.read([]).level))


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
