"""The screen on which a level is practised."""

from collections.abc import Sequence

from game.app.play import PlayScreen
from game.app.practice.starts import Start
from game.campaigns.level.level_file import LevelFile
from game.menus.confirm import confirmed
from game.menus.menu import Item
from game.menus.results import AfterExitMenu
from game.menus.rewards import rewards_of
from game.menus.shell import Shell
from game.palette import MIST
from game.saves.progress import Progress
from game.saves.record import levels_opened
from game.sim.entity import Role
from game.stage.run import Run
from game.ui.painter import Painter
from game.ui.text import width_of, write

_CARRYING = "Drop your gem?", "A gem is yours only once you carry it to a checkpoint or the exit."


class PracticeOverMenu(AfterExitMenu):
    title, width = "Well practised!", 220


class PracticeScreen(PlayScreen):
    """Plays from a start. It saves nothing but the gems that reach a checkpoint or an exit, and what an exit opens."""

    _restart_label = "Restart practice"

    def __init__(self, shell: Shell, progress: Progress, start: Start, ways_out: Sequence[Item]) -> None:
        self._start = start
        level = start.file.level
        self._checkpoints = level.with_role(Role.CHECKPOINT)
        # A gem that is taken from the start was taken by another run.
        first = start.new_run().state
        self._gems = [gem for gem in level.with_role(Role.GEM) if not gem.is_reached(first)]
        super().__init__(shell, start.file, ways_out, progress=progress)

    def _begin_first(self, file: LevelFile, start: tuple[int, int] | None) -> None:
        self.begin(file, self._start.new_run())
        self._catch_up()

    def restart(self) -> None:
        self.begin_again(self._start.file, self._start.new_run())
        self._catch_up()

    def _catch_up(self) -> None:
        self.stage.catch_up()
        self._hud.greet("Carry a gem to a checkpoint or the exit to keep it.")

    def may_set_record(self, run: Run) -> bool:
        return False

    def tick(self) -> None:
        super().tick()
        state = self.stage.run.state
        if self._new_gems() and not state.dying:
            touched = (each for each in self._checkpoints if state.touches(each.extent))
            if any(each.exists(state) for each in touched):
                self._keep_finds()

    def _new_gems(self) -> set[int]:
        stage = self.stage
        return {gem.object_id for gem in self._gems if gem.is_reached(stage.run.state)} - stage.owned

    def _keep_finds(self, opens: Sequence[str] = ()) -> None:
        progress, gems = self._progress, self._new_gems()
        assert progress and self._entry
        before = rewards_of(progress)
        progress.add_finds(self._entry, gems, opens)
        self.stage.owned |= gems
        if gems:
            self.shell.tell("The gem is yours to keep." if len(gems) == 1 else "The gems are yours to keep.")
        for reward in rewards_of(progress):
            if reward not in before:
                self.shell.tell(reward.text)

    def _finish(self) -> None:
        run = self.stage.run
        self._keep_finds(levels_opened(run.level, run.state))
        items = [Item("Practise again", self.restart), *self._ways_out]
        self._show_after_cheer(PracticeOverMenu(self.shell, items))

    def _pause_items(self) -> list[Item]:
        losing = [self.restart, *(way.choose for way in self._ways_out)] if self._new_gems() else []
        return [
            confirmed(self.shell, item, *_CARRYING, discards=True) if item.choose in losing else item
            for item in super()._pause_items()
        ]

    def draw(self, painter: Painter) -> None:
        painter.panel(6, 28, width_of("Practice") + 12, 16, opacity=215)
        write(painter, "Practice", 12, 31, MIST, shadow=False)
        super().draw(painter)
