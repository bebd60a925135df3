"""Bringing a suspended run back to its checkpoint."""

from collections.abc import Iterable, Iterator

from game.sim.buttons import RETRY
from game.stage.run import Run

_LONGEST_WAIT = 300  # ticks, for whatever stands on the checkpoint to pass


def way_back(run: Run, inputs: Iterable[int]) -> Iterator[int]:
    """The buttons that it had, then a retry. The caller steps `run` with each before it takes the next."""
    yield from inputs
    if not run.state.dying and (run.state.x, run.state.y) != run.state.home:
        if run.state.held & RETRY:
            yield 0  # only a new press counts
        yield RETRY
    for _ in range(_LONGEST_WAIT):
        if not run.state.dying:
            return
        yield 0
