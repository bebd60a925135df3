"""The screen for choosing where to practise. It shows the level as it is at the checkpoint under the cursor."""

from collections.abc import Sequence
from functools import partial

from game.anchors import MIDDLE
from game.app.practice.play import PracticeScreen
from game.app.practice.starts import Start
from game.campaigns.campaign import LevelEntry
from game.menus.menu import Item
from game.menus.shell import MakeScreen, Screen, Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.saves.progress import Progress
from game.sim.state import Box
from game.stage.stage import Stage
from game.ui.label import label
from game.ui.painter import WIDTH, Painter, frame
from game.ui.text import write
from game.ui.widgets import BACK_HINT, PLAY_HINT, draw_gem_row, draw_key_hint

_PANEL = Box(6, 6, WIDTH - 6, 78)  # It is at the top, since the hero is often low in the view.
_ROAD_Y = _PANEL.top + 48
_MOST_SHOWN = 11  # A longer row of checkpoints scrolls.
_WIDEST_GAP = 96  # pixels
_HALF_MARKER = 9  # pixels


class StartChoice(Screen):
    def __init__(
        self,
        shell: Shell,
        progress: Progress,
        entry: LevelEntry,
        starts: Sequence[Start],
        to_the_map: MakeScreen,
        cursor: int = 0,
    ) -> None:
        super().__init__(shell)
        self._progress, self._entry, self._to_the_map = progress, entry, to_the_map
        self.starts, self.cursor = starts, cursor
        self._first_shown = 0
        self._owned = progress.gems_in(entry)
        self._stage = self._new_stage(None)
        shell.audio.play_tune(self._stage.atmosphere.tune)

    def _new_stage(self, old: Stage | None) -> Stage:
        start = self.starts[self.cursor]
        layers = old.layers if old and old.file is start.file else None
        if old:
            old.release(keep_layers=layers is not None)
        stage = Stage(start.file, start.new_run(), self.shell.canvas, layers=layers)
        stage.owned, stage.hatted.hat = self._owned, self._progress.hat_art()
        stage.catch_up()
        return stage

    def _move_to(self, number: int) -> None:
        number = min(max(number, 0), len(self.starts) - 1)
        if number != self.cursor:
            self.cursor = number
            self._stage = self._new_stage(self._stage)
            self.shell.audio.play("move")

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self._move_to(self.cursor + (1 if command == "right" else -1))
        elif command == "back":
            self.shell.go(self._to_the_map)
            self.shell.audio.play("back")
        elif command == "choose" and self.starts[self.cursor].state:
            self._hand_over(self._play)
            self.shell.audio.play("choose")

    def _hand_over(self, make: MakeScreen) -> None:
        """Go to a screen that shows the same map. The old stage must put the map back before a new one changes it."""

        def close_and_make() -> Screen:
            self.shell.close()
            return make()

        self.shell.go(close_and_make)

    def _play(self) -> Screen:
        shell, progress, entry = self.shell, self._progress, self._entry
        again = partial(StartChoice, shell, progress, entry, self.starts, self._to_the_map, self.cursor)
        ways_out = [
            Item("Choose a checkpoint", partial(self._hand_over, again)),
            Item("Level select", partial(shell.go, self._to_the_map)),
            Item("Quit", shell.quit),
        ]
        return PracticeScreen(shell, progress, self.starts[self.cursor], ways_out)

    @property
    def _gap(self) -> int:
        return min((_PANEL.width - 64) // min(len(self.starts), _MOST_SHOWN), _WIDEST_GAP)

    def markers(self) -> dict[int, int]:
        """Return the x of each start in view by its number, after scrolling to keep the cursor off the ends."""
        first = min(max(self._first_shown, self.cursor + 2 - _MOST_SHOWN), self.cursor - 1)
        first = self._first_shown = max(min(first, len(self.starts) - _MOST_SHOWN), 0)
        shown = range(len(self.starts))[first : first + _MOST_SHOWN]
        left = (WIDTH - self._gap * len(shown)) // 2
        return {number: left + self._gap * (number - first) for number in shown}

    def click(self, x: int, y: int) -> None:
        """Show a clicked checkpoint. A second click on it, or one on the picture, starts there."""
        if BACK_HINT.holds(x, y):
            self.command("back")
        elif not _PANEL.holds(x, y):
            self.command("choose")
        else:
            markers = self.markers()
            nearest = min(markers, key=lambda number: abs(markers[number] - x))
            if nearest == self.cursor:
                self.command("choose")
            self._move_to(nearest)

    def scroll(self, steps: int) -> None:
        self._move_to(self.cursor + steps)

    def draw_scenery(self) -> None:
        self._stage.layers.apply(self.shell.settings)
        self._stage.draw(self.shell.painter)

    def draw(self, painter: Painter) -> None:
        start, keys = self.starts[self.cursor], self.shell.controls.with_keys
        painter.panel(_PANEL.left, _PANEL.top, _PANEL.width, _PANEL.height, INK, 235, edge=True)
        top = _PANEL.top + 8
        label(
            painter,
            f"Practise {start.file.title}",
            _PANEL.left + 10,
            top - 2,
            330,
            GOLD,
            size=2,
            shadow=False,
        )
        write(painter, self.caption, _PANEL.right - 10, top + 2, align=1, shadow=False)
        markers = self.markers()
        left, right = min(markers.values()), max(markers.values()) + self._gap
        painter.fill(left, _ROAD_Y - 1, right - left, 2, MIST, 90)
        for number, x in markers.items():
            self._draw_start(painter, number, x)
        end = "Exit" if len(self.starts) - 1 in markers else "→"
        write(painter, end, right + 2, _ROAD_Y - 4, MIST, shadow=False)
        draw_key_hint(painter, keys("{dash} back"), BACK_HINT)
        if start.state:
            draw_key_hint(painter, keys("{jump} play"), PLAY_HINT)

    @property
    def caption(self) -> str:
        start = self.starts[self.cursor]
        name = f"Checkpoint {self.cursor}" if self.cursor else "The start"
        if start.state is None:
            return f"{name}: set a best time that passes it first"
        missing = len(set(start.gems) - self._owned)
        return f"{name}: {missing} gem{'s' if missing > 1 else ''} to find from here" if missing else name

    def _draw_start(self, painter: Painter, number: int, x: int) -> None:
        """Draw a start's marker, and after it the gems on the way to the next, with the missing ones first."""
        start, is_chosen = self.starts[number], number == self.cursor
        side = 2 * _HALF_MARKER
        painter.panel(
            x - _HALF_MARKER, _ROAD_Y - _HALF_MARKER, side, side, GOLD if is_chosen else INK, edge=True
        )
        if start.state is None:
            painter.add(frame("ui/lock"), x, _ROAD_Y, MIDDLE)
        else:
            ink = INK if is_chosen else WHITE
            write(painter, str(number) if number else "→", x + 1, _ROAD_Y - 4, ink, align=0.5, shadow=False)
        found = sorted(gem in self._owned for gem in start.gems)[: (self._gap - side) // 16]
        if found:
            half = 8 * len(found)
            painter.fill(x + self._gap // 2 - half, _ROAD_Y - 1, 2 * half, 2, INK)
            draw_gem_row(painter, found, x + self._gap // 2 - half + 8, _ROAD_Y)

    def close(self) -> None:
        self._stage.release()
