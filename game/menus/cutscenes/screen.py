"""The screen that shows a scene with its captions, and then any credits over its last picture."""

from collections.abc import Callable, Sequence

from game.campaigns.manifest.story import Credit
from game.menus.cutscenes.credits import CreditsRoll
from game.menus.cutscenes.player import ScenePlayer
from game.menus.shell import Screen, Shell
from game.palette import INK, MIST
from game.ui.label import label, lines_of
from game.ui.painter import HEIGHT, WIDTH, Painter
from game.ui.text import LINE, in_pixel_font, width_of, write

_TOP_BAND, _BOTTOM_BAND = 22, 42  # pixels
_TEXT_WIDTH = WIDTH - 24
_LETTERS_A_SECOND = 40
_IGNORE_SECONDS = 0.4  # jump and dash are ignored at first, as they may be left over from play
_DIM_SECONDS, _DIM_OPACITY = 1.5, 90  # the scene dims as the credits begin


class CutsceneScreen(Screen):
    """One press skips the scene, and another the credits. `leave` is called once, at the end."""

    def __init__(
        self, shell: Shell, player: ScenePlayer, leave: Callable[[], None], credits: Sequence[Credit]
    ) -> None:
        super().__init__(shell)
        self.player, self._leave = player, leave
        self._roll = CreditsRoll(credits)
        self._age, self._has_left = 0.0, False

    @property
    def credits_seconds(self) -> float:
        """How long the credits have been rolling. It is negative during the scene."""
        return self.player.seconds - self.player.scene.seconds

    @property
    def line(self) -> tuple[str, float]:
        """The current caption, and the seconds since it appeared."""
        now = self.player.seconds
        begun = [(line.text, now - line.at) for line in self.player.scene.lines if line.at <= now]
        return begun[-1] if begun else ("", 0)

    def press(self, source: str) -> None:
        if self._age >= _IGNORE_SECONDS or self.shell.controls.action(source) not in ("jump", "dash"):
            super().press(source)

    def command(self, command: str) -> None:
        if command not in ("choose", "back"):
            return
        if self.credits_seconds < 0 and self._roll.seconds:
            self.player.skip()
        else:
            self._finish()

    def click(self, x: int, y: int) -> None:
        self.command("choose")

    def _finish(self) -> None:
        self._has_left = True
        self._leave()

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.player.update(seconds)
        if self.credits_seconds >= self._roll.seconds and not self._has_left:
            self._finish()

    def draw_scenery(self) -> None:
        self.player.draw()

    def draw(self, painter: Painter) -> None:
        dimmed = min(max(self.credits_seconds / _DIM_SECONDS, 0), 1) if self._roll.seconds else 0
        if dimmed:
            painter.fill(0, 0, WIDTH, HEIGHT, INK, _DIM_OPACITY * dimmed)
            self._roll.draw(painter, self.credits_seconds)
        bottom = round(_BOTTOM_BAND + (_TOP_BAND - _BOTTOM_BAND) * dimmed)
        painter.fill(0, 0, WIDTH, _TOP_BAND, INK)
        painter.fill(0, HEIGHT - bottom, WIDTH, bottom, INK)
        hint = self.shell.controls.with_keys("{jump} skip")
        label(painter, hint, WIDTH - 8, 7, _TEXT_WIDTH, MIST, align=1, shadow=False)
        if not dimmed:
            _draw_line(painter, *self.line)

    def close(self) -> None:
        self.player.release()


def _draw_line(painter: Painter, text: str, age: float) -> None:
    """Draw a caption. It is typed out in large letters if it fits and the pixel font can write it."""
    middle = HEIGHT - _BOTTOM_BAND // 2
    if in_pixel_font(text) and 2 * width_of(text) <= _TEXT_WIDTH:
        typed = text[: int(age * _LETTERS_A_SECOND)]
        write(painter, typed, WIDTH // 2 - width_of(text), middle - 9, size=2, shadow=False)
        return
    rows = lines_of(text, _TEXT_WIDTH)
    for number, row in enumerate(rows):
        y = middle + LINE * number - LINE * len(rows) // 2 + 1
        label(painter, row, WIDTH / 2, y, _TEXT_WIDTH, align=0.5, shadow=False, part_of=text)
