"""Playing one level with the designer's tools: reloading, the overlay, single steps and teleporting."""

from collections.abc import Callable, Sequence

from game.app.play import PlayScreen
from game.campaigns.level.level_file import LevelFile
from game.kinds.rules.pickups import Ability
from game.menus.menu import Item
from game.menus.shell import Shell
from game.palette import ALARM
from game.saves.progress import Progress
from game.sim import abilities, tuning
from game.sim.entity import Role
from game.sim.level import Level
from game.sim.state import State
from game.stage.run import Run
from game.tools.design.overlay import Overlay
from game.tools.design.watch import Watcher
from game.ui.bubble import draw_bubble
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import write

_HELP = "F2 overlay   F4 abilities   F6 freeze   F7 step   Click to teleport"
_MAX_LIFT = 32  # pixels by which the hero may be lifted out of a floor that has risen
_ARC_TICKS = 600  # the longest jump arc that the overlay draws


def room_near(level: Level, state: State, x: int, y: int) -> State | None:
    """Return a copy of `state` with the hero here or a little above, or None if there is no room for him."""
    for lift in range(_MAX_LIFT + 1):
        moved = state.copy()
        moved.x, moved.y = x, y - lift
        if level.has_room(moved):
            return moved
    return None


class DesignerScreen(PlayScreen):
    """Plays a level with the designer's keys. If `reload` is given, it is called whenever a file is saved."""

    def __init__(
        self,
        shell: Shell,
        file: LevelFile,
        ways_out: Sequence[Item],
        start: tuple[int, int] | None = None,
        reload: Callable[[], LevelFile] | None = None,
        progress: Progress | None = None,
    ) -> None:
        self._watcher = Watcher(reload, file.watched) if reload else None
        self._overlay: Overlay | None = None
        self._frozen = False
        self._arc: list[tuple[float, float]] = []
        self.edited_run: Run | None = None  # a run that its inputs alone would not reproduce
        super().__init__(shell, file, ways_out, start=start, progress=progress)

    @property
    def message(self) -> str:
        """The error to show: why the last save did not load, or else the level's first mistake."""
        findings = self.stage.file.findings
        if self._watcher is None:  # only missing ground is shown, or the hero would fall with no explanation
            return next((str(finding) for finding in findings if finding.kind == "no-ground"), "")
        return self._watcher.message or next(map(str, findings), "")

    def may_set_record(self, run: Run) -> bool:
        return super().may_set_record(run) and self._watcher is None and run is not self.edited_run

    def update_behind(self, seconds: float) -> None:
        if self._watcher is not None and (file := self._watcher.poll()) is not None:
            self._watcher.watch(file.watched)
            self._carry_over(file)

    def _carry_over(self, file: LevelFile) -> None:
        """Continue in the reloaded level, from the same place if there is room. Pickups and enemies return.

        He keeps the abilities that he has found, since the place where he is may need them.
        """
        old = self.stage
        run = Run(file.level, old.run.start)
        if run.start and not file.level.has_room(run.state):
            run = Run(file.level)
        hero = old.run.state.copy()
        hero.consumed, hero.triggered_at, hero.memory = 0, {}, {}
        hero.toggled, hero.checkpoint_toggled, hero.absent = 0, 0, -1
        found = hero.abilities & ~old.run.level.start().abilities
        hero.abilities = run.state.abilities | found
        if hero.home not in (checkpoint.box.stance for checkpoint in file.level.with_role(Role.CHECKPOINT)):
            hero.home = run.state.home
        kept = (
            None
            if hero.finished or hero.dying or hero.travelling
            else room_near(file.level, hero, hero.x, hero.y)
        )
        if kept is not None:
            self._replace_state(run, kept)
        self.begin_again(file, run)
        self.stage.clock, self.stage.layers.seconds = old.clock, old.layers.seconds
        if kept is not None and self.stage.follow.limits == old.follow.limits:
            self.stage.follow = old.follow

    def _replace_state(self, run: Run, state: State) -> None:
        run.state, run.previous = state, state.copy()
        self.edited_run = run

    def update(self, seconds: float) -> None:
        if not self._frozen:
            super().update(seconds)

    def tick(self) -> None:
        super().tick()
        before, now = self.stage.run.previous, self.stage.run.state
        feet = [(state.middle_x, state.feet) for state in (before, now)]
        if before.grounded and not now.grounded:
            self._arc = [*feet]
        elif not before.grounded and not before.dying and self._arc[-1:] == feet[:1]:
            self._arc = [*self._arc[-_ARC_TICKS:], feet[1]]

    def press(self, source: str) -> None:
        if source == "F2":
            if self._overlay is not None:
                self._overlay.release()
            self._overlay = None if self._overlay else Overlay()
        elif source == "F4":
            self._toggle_abilities()
        elif source == "F6":
            self._frozen = not self._frozen
        elif source == "F7":
            self._frozen = True
            self.stage.run.blend = 0.999  # draw the new tick, not the one before it
            self.assisted = True  # a tick at a time is slower than any assist
            self.tick()
        else:
            super().press(source)

    def _toggle_abilities(self) -> None:
        """Give the hero all that the level's pickups would, or else take back those that he did not start with."""
        run = self.stage.run
        state, at_start = run.state.copy(), run.level.start().abilities
        everything = at_start
        for pickup in (each for each in run.level.entities if isinstance(each, Ability)):
            everything |= abilities.BY_NAME[pickup.grants]
        if everything != at_start:
            state.abilities = at_start if state.abilities == everything else everything
            self._replace_state(run, state)

    def click(self, x: int, y: int) -> None:
        run = self.stage.run
        if self._overlay is None or run.state.finished:
            return
        left, top = self.stage.corner
        moved = room_near(run.level, run.state, left + x - tuning.WIDTH // 2, top + y - tuning.HEIGHT // 2)
        if moved is not None:
            moved.speed_x = moved.speed_y = moved.dying = moved.dashing = 0
            moved.grounded = moved.climbing = False
            self._replace_state(run, moved)

    def interrupt(self) -> None:
        if self._watcher is None:  # a watched level plays on while its designer works in Tiled
            super().interrupt()

    def draw(self, painter: Painter) -> None:
        if self._overlay is not None:
            self._overlay.draw(painter, self.stage, self._arc)
        super().draw(painter)
        if self._overlay is not None or self._frozen:
            write(painter, f"Frozen   {_HELP}" if self._frozen else _HELP, WIDTH / 2, 11, align=0.5)
        if self.message:
            draw_bubble(painter, self.message, WIDTH / 2, HEIGHT, WIDTH - 60, ALARM)
        elif self._overlay is not None and self.stage.file.notes:
            draw_bubble(painter, " ".join(self.stage.file.notes), WIDTH / 2, 76, WIDTH - 60)

    def close(self) -> None:
        super().close()
        if self._overlay is not None:
            self._overlay.release()
