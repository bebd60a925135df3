"""Racing against a ghost of the best run, and the time gap to it at each checkpoint."""

from game.campaigns.level.level_file import LevelFile
from game.saves.record import Record
from game.saves.replay import decode
from game.sim.rules import RULES
from game.sim.state import State
from game.stage.stage import Ghost

_GAP_SHOWN_TICKS = 180


class GhostRace:
    """Makes a ghost of `best`, the level's record, provided that its inputs still win the level."""

    def __init__(self, file: LevelFile, best: Record | None) -> None:
        self.ghost: Ghost | None = None
        self._ghost_ticks: dict[tuple[int, int], int] = {}  # at each checkpoint still ahead of the hero
        self._gap, self._shown_until = 0, 0
        if best is not None and best.rules in RULES:
            self._simulate(Ghost(file.with_rules(RULES[best.rules]).level, decode(best.inputs)))

    def _simulate(self, ghost: Ghost) -> None:
        state = ghost.level.start()
        for buttons in ghost.inputs:
            ghost.level.step(state, buttons)
            if state.home != ghost.level.spawn:
                self._ghost_ticks.setdefault(state.home, state.tick)
        if state.finished:
            self.ghost = ghost
        else:
            self._ghost_ticks.clear()

    def arrive(self, home: tuple[int, int], tick: int) -> None:
        """Note the hero's respawn point at this tick. Only his first arrival at a checkpoint shows a gap."""
        if home in self._ghost_ticks:
            self._gap = tick - self._ghost_ticks.pop(home)
            self._shown_until = tick + _GAP_SHOWN_TICKS

    def gap(self, state: State) -> int | None:
        """Return how many ticks the hero is behind the ghost, or None unless he has just passed a checkpoint."""
        return self._gap if state.tick < self._shown_until and not state.finished else None
