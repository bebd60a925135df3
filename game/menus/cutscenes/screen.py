"""Watching a scene, and then perhaps the credits over its last picture."""

from collections.abc import Callable, Sequence

from game.campaigns.manifest.story import Credit
from game.menus.cutscenes.credits import Roll
from game.menus.cutscenes.performance import Performance
from game.menus.shell import Screen, Shell
from game.palette import INK, MIST
from game.ui.label import label, lines_of
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import LINE, in_pixel_font, width_of, write

_TOP_BAND, _BOTTOM_BAND = 22, 42  # pixels
_ROOM = WIDTH - 24
_LETTERS = 40  # a second
_DEAF_SECONDS = 0.4  # to jump and dash, which may still be held or tapped from play
_DIMMING, _DIM = 1.5, 90  # seconds, and opacity, as the credits begin


class CutsceneScreen(Screen):
    """One press skips the scene, and another the credits. `leave` is called once, at the end."""

    def __init__(
        self,
        shell: Shell,
        performance: Performance,
        leave: Callable[[], None],
        credits: Sequence[Credit] = (),
    ) -> None:
        super().__init__(shell)
        self.performance, self._leave, self._roll = performance, leave, Roll(credits)
        self._age, self._has_left = 0.0, False

    @property
    def rolled(self) -> float:
        """Seconds of the credits; less than none during the scene."""
        return self.performance.seconds - self.performance.scene.seconds

    @property
    def line(self) -> tuple[str, float]:
        """The one that shows, and for how many seconds it has."""
        now = self.performance.seconds
        begun = [(it.text, now - it.at) for it in self.performance.scene.lines if it.at <= now]
        return begun[-1] if begun else ("", 0)

    def press(self, source: str) -> None:
        if self._age >= _DEAF_SECONDS or self.shell.controls.action(source) not in ("jump", "dash"):
            super().press(source)

    def command(self, command: str) -> None:
        if command not in ("choose", "back"):
            return
        if self.rolled < 0 and self._roll.seconds:
            self.performance.skip()
        else:
            self._finish()

    def click(self, x: int, y: int) -> None:
        self.command("choose")

    def _finish(self) -> None:
        self._has_left = True
        self._leave()

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.performance.update(seconds)
        if self.rolled >= self._roll.seconds and not self._has_left:
            self._finish()

    def draw_scenery(self) -> None:
        self.performance.draw()

    def draw(self, painter: Painter) -> None:
        opening = min(max(self.rolled / _DIMMING, 0), 1) if self._roll.seconds else 0
        if opening:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, _DIM * opening)
            self._roll.draw(painter, self.rolled)
        bottom = round(_BOTTOM_BAND + (_TOP_BAND - _BOTTOM_BAND) * opening)
        painter.fill(0, 0, WIDTH, _TOP_BAND, INK)
        painter.fill(0, HEIGHT - bottom, WIDTH, bottom, INK)
        label(
            painter, self.shell.controls.with_keys("{jump} skip"), WIDTH - 8, 7, _ROOM, MIST, 1, shadow=False
        )
        if not opening:
            _draw_line(painter, *self.line)

    def close(self) -> None:
        self.performance.release()


def _draw_line(painter: Painter, text: str, age: float) -> None:
    """Large and a letter at a time, if the pixel font has its letters and it fits."""
    middle = HEIGHT - _BOTTOM_BAND // 2
    if in_pixel_font(text) and 2 * width_of(text) <= _ROOM:
        write(
            painter,
            text[: int(age * _LETTERS)],
            WIDTH // 2 - width_of(text),
            middle - 9,
            size=2,
            shadow=False,
        )
        return
    rows = lines_of(text, _ROOM)
    for number, row in enumerate(rows):
        y = middle + LINE * number - LINE * len(rows) // 2 + 1
        label(painter, row, WIDTH / 2, y, _ROOM, align=0.5, shadow=False, part_of=text)
