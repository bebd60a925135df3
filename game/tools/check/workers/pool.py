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
from game.tools.check.lint.source import Source
from game.tools.check.solver.search_space import SearchSpace

MOST_WORKERS = 8  # each may come to hold 100 MB


def cores() -> int:
    """How many workers are worth having."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_WORKERS)


class Order(NamedTuple):
    level: int  # its number among those being checked
    source: Source
    task: Task
    deadline: float


class Worker:
    def __init__(self) -> None:
        self.pipe, far_end = Pipe()
        self.is_ready = False
        self.level: int | None = None  # the one that it has loaded
        self.task: Task | None = None
        # Afresh on every system: a fork would inherit OpenGL and the bar's thread.
        self._process = SpawnProcess(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def send(self, order: Order) -> None:
        self.is_ready, self.level, self.task = False, order.level, order.task
        with suppress(OSError):  # if it has died, `receive` says so
            self.pipe.send(order)

    def receive(self) -> Outcome | None:
        """None is its word that it has started."""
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
            with _deaf_to_ctrl_c():
                self.workers.append(Worker())

    def answering(self, seconds: float) -> list[Worker]:
        """Those that have something to say, after waiting this long at most for one."""
        pipes = wait([it.pipe for it in self.workers], seconds)
        return [it for it in self.workers if it.pipe in pipes]

    def stop(self) -> None:
        while self.workers:
            self.workers.pop().stop()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started inside this inherits it, and so prints no traceback if interrupted in its imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command hears it too, and stops its workers
    warnings.simplefilter("ignore")  # the command has read the same files, and shown them
    threading.Thread(target=_die_with_parent, daemon=True).start()
    solvers: dict[int, Solver] = {}  # of one level at a time
    with suppress(EOFError, ConnectionError):
        pipe.send(None)
        while True:
            order: Order = pipe.recv()
            try:
                if order.level not in solvers:
                    solvers.clear()
                    solvers[order.level] = _solver_of(order.source)
                pipe.send(solvers[order.level].attempt(order.task, order.deadline))
            except (AssetError, GameError, MemoryError) as error:
                pipe.send(error)


def _solver_of(source: Source) -> Solver:
    with source.origin.reading():
        return Solver(SearchSpace(source.read([]).level, source.dashes))


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
