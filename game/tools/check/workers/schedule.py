"""Sharing the attempts of many levels among the cores, the earliest level first."""

from collections import deque
from collections.abc import Callable, Sequence

from game.tools.check.goals.attempts import Solver
from game.tools.check.lint.source import LevelSource
from game.tools.check.report.level_check import LevelCheck, Options
from game.tools.check.report.report import Report
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.workers.pool import Job, Worker, WorkerPool

_SMALL_LEVEL_SECONDS = 0.5  # a level that is searched for longer is worth starting workers for
_WORKER_START_SECONDS = 1.0  # a worker needs this long, besides the time to load the level


class Schedule:
    """A single level starts in this process, and a small one ends there, since a worker takes a while to start."""

    def __init__(self, sources: Sequence[LevelSource], options: Options, cores: int) -> None:
        self._options, self._cores = options, cores
        self._unopened = deque(enumerate(sources))
        self._open: dict[int, LevelCheck] = {}
        self._reports: dict[int, Report] = {}
        self._solver: Solver | None = None  # is set while this process works on a level itself
        self._pool = WorkerPool()
        self._is_one_level = len(sources) == 1

    def wait_for_report(self, number: int, progress: Callable[[int, int], None]) -> Report:
        """Work until this level is done. `progress` is given the number of its decided goals, and their total."""
        while number not in self._reports:
            self._pool.grow_to(self._workers_wanted())
            if self._pool.workers:
                self._work_in_pool()
            else:
                self._work_here()
            if check := self._open.get(number):
                progress(*check.proof.progress)
            self._close_finished()
        return self._reports.pop(number)

    def stop(self) -> None:
        self._pool.stop()

    def _workers_wanted(self) -> int:
        if self._cores == 1:
            return 0
        tasks = len(self._unopened) + sum(check.proof.ready_tasks for check in self._open.values())
        is_alone = self._is_one_level and not self._pool.workers
        if is_alone and not (tasks > 1 and self._is_worth_workers(self._open[0])):
            return 0
        return min(self._cores, tasks + sum(worker.task is not None for worker in self._pool.workers))

    def _is_worth_workers(self, check: LevelCheck) -> bool:
        left = check.proof.seconds_left
        searched = self._options.seconds - check.load_seconds - left
        return searched > _SMALL_LEVEL_SECONDS and left > _WORKER_START_SECONDS + 2 * check.load_seconds

    def _work_here(self) -> None:
        if not self._open:
            self._solver = None
            self._open_next()
            return
        [check] = self._open.values()
        proof = check.proof
        self._solver = self._solver or Solver(SearchSpace(proof.level))
        task, deadline = proof.start_task()
        proof.end_task(task, self._solver.attempt(task, deadline))

    def _work_in_pool(self) -> None:
        self._solver = None
        for worker in self._pool.workers:
            if worker.is_ready and (number := self._level_for(worker)) is not None:
                check = self._open[number]
                worker.send(Job(number, check.source, *check.proof.start_task()))
        for worker in self._pool.wait_for_answers(seconds=0.1):
            outcome = worker.receive()
            task, worker.task = worker.task, None
            if outcome and task and worker.level_number is not None:
                self._open[worker.level_number].proof.end_task(task, outcome)

    def _level_for(self, worker: Worker) -> int | None:
        """Return the number of the level that the worker has loaded, if that has a task, or else the earliest's."""
        while not (ready := [number for number, check in self._open.items() if check.proof.ready_tasks]):
            if not self._unopened:
                return None
            self._open_next()
            self._close_finished()
        return worker.level_number if worker.level_number in ready else ready[0]

    def _open_next(self) -> None:
        number, source = self._unopened.popleft()
        opened = LevelCheck.start(source, self._options)
        if isinstance(opened, Report):
            self._reports[number] = opened
        else:
            self._open[number] = opened

    def _close_finished(self) -> None:
        for number in [number for number, check in self._open.items() if check.proof.is_over]:
            check = self._open.pop(number)
            if not self._open and not self._unopened:
                self._pool.stop()  # this frees the workers' memory before the picture is drawn
            self._reports[number] = check.finish()
