"""Sharing the attempts of many levels among the cores, the earliest level first."""

from collections import deque
from collections.abc import Callable, Sequence

from game.tools.check.goals.attempts import Solver
from game.tools.check.lint.source import Source
from game.tools.check.report.inspection import Inspection, Options
from game.tools.check.report.report import Report
from game.tools.check.solver.search_space import SearchSpace
from game.tools.check.workers.pool import Order, Worker, WorkerPool

_WORTH_WORKERS = 0.5  # seconds of searching after which a level is not a small one
_START_UP = 1.0  # seconds that a worker needs, besides those for loading the level


class Schedule:
    """A level on its own starts in this process, and a small one ends there: a worker takes a while to start."""

    def __init__(self, sources: Sequence[Source], options: Options, cores: int) -> None:
        self._options, self._cores = options, cores
        self._unopened = deque(enumerate(sources))
        self._open: dict[int, Inspection] = {}
        self._reports: dict[int, Report] = {}
        self._solver: Solver | None = None  # of the level that this process works on
        self._crew = WorkerPool()
        self._is_one_level = len(sources) == 1

    def report(self, number: int, progress: Callable[[int, int], None]) -> Report:
        """Work until this level is done. `progress` is told how many of its goals are decided, of how many."""
        while number not in self._reports:
            self._crew.grow_to(self._workers_wanted())
            if self._crew.workers:
                self._work_together()
            else:
                self._work_alone()
            if inspection := self._open.get(number):
                progress(*inspection.proof.progress)
            self._close_finished()
        return self._reports.pop(number)

    def stop(self) -> None:
        self._crew.stop()

    def _workers_wanted(self) -> int:
        if self._cores == 1:
            return 0
        tasks = len(self._unopened) + sum(it.proof.waiting for it in self._open.values())
        if self._is_one_level and not self._crew.workers and not (tasks > 1 and self._is_long(self._open[0])):
            return 0
        return min(self._cores, tasks + sum(it.task is not None for it in self._crew.workers))

    def _is_long(self, inspection: Inspection) -> bool:
        left = inspection.proof.seconds_left
        searched = self._options.seconds - inspection.load_seconds - left
        return searched > _WORTH_WORKERS and left > _START_UP + 2 * inspection.load_seconds

    def _work_alone(self) -> None:
        if not self._open:
            self._solver = None
            self._open_next()
            return
        [inspection] = self._open.values()
        proof = inspection.proof
        self._solver = self._solver or Solver(SearchSpace(proof.level, inspection.source.dashes))
        task, deadline = proof.start_task()
        proof.end_task(task, self._solver.attempt(task, deadline))

    def _work_together(self) -> None:
        self._solver = None
        for worker in self._crew.workers:
            if worker.is_ready and (number := self._level_for(worker)) is not None:
                inspection = self._open[number]
                worker.send(Order(number, inspection.source, *inspection.proof.start_task()))
        for worker in self._crew.answering(0.1):
            outcome, task, worker.task = worker.receive(), worker.task, None
            if outcome and task and worker.level is not None:
                self._open[worker.level].proof.end_task(task, outcome)

    def _level_for(self, worker: Worker) -> int | None:
        """The one that it has loaded, if that has work; else the earliest that has."""
        while not (wanting := [number for number, it in self._open.items() if it.proof.waiting]):
            if not self._unopened:
                return None
            self._open_next()
            self._close_finished()
        return worker.level if worker.level in wanting else wanting[0]

    def _open_next(self) -> None:
        number, source = self._unopened.popleft()
        opened = Inspection.of(source, self._options)
        if isinstance(opened, Report):
            self._reports[number] = opened
        else:
            self._open[number] = opened

    def _close_finished(self) -> None:
        for number in [number for number, it in self._open.items() if it.proof.is_over]:
            inspection = self._open.pop(number)
            if not self._open and not self._unopened:
                self._crew.stop()  # their memory is free before the picture is drawn
            self._reports[number] = inspection.conclude()
