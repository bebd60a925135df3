"""Racing the ghost: the gap to it at each checkpoint."""

from game.campaigns.level.level_file import LevelFile
from game.saves.record import Record
from game.saves.replay import decode
from game.sim.rules import RULES
from game.sim.state import State
from game.stage.stage import Ghost

_SHOWN_TICKS = 180


class Race:
    """The ghost is the run of `best`, the record for this edition of the level."""

    def __init__(self, file: LevelFile, best: Record | None) -> None:
        self.ghost: Ghost | None = None
        self._ahead: dict[tuple[int, int], int] = {}  # when it came to each checkpoint that the hero has not
        self._gap, self._shown_until = 0, 0
        if best is not None and best.rules in RULES:
            self._try_out(Ghost(file.under(RULES[best.rules]).level, decode(best.inputs)))

    def _try_out(self, ghost: Ghost) -> None:
        state, arrivals = ghost.level.start(), dict[tuple[int, int], int]()
        for buttons in ghost.inputs:
            ghost.level.step(state, buttons)
            if state.home != ghost.level.spawn:
                arrivals.setdefault(state.home, state.tick)
        if state.finished:
            self.ghost, self._ahead = ghost, arrivals

    def arrive(self, home: tuple[int, int], tick: int) -> None:
        """Note that the hero has this home at this tick. Only his first arrival shows a gap."""
        if home in self._ahead:
            self._gap, self._shown_until = tick - self._ahead.pop(home), tick + _SHOWN_TICKS

    def gap(self, state: State) -> int | None:
        """The ticks by which the hero is behind, for a while after each checkpoint."""
        return self._gap if state.tick < self._shown_until and not state.finished else None
