"""What is laid over a level: counts, the clock, the title, signs, and the wipe between scenes."""

from collections.abc import Iterable

from game.input.controls import Controls
from game.sim.things import Door, Sign, bits_of
from game.stage.stage import Stage
from game.ui.bubble import bubble
from game.ui.painter import GOLD, HEIGHT, INK, MIDDLE, WIDTH, Painter, Recording, cycle, frame
from game.ui.text import clock_time, in_pixel_font, width_of, write

_TITLE_TICKS = 150
_WIPE_TICKS = 12
_WIPE_CELL = 40


def gem_row(painter: Painter, found: Iterable[bool], x: float, y: float) -> None:
    for number, has in enumerate(found):
        painter.add(frame("gem_0" if has else "ui/gem_empty"), x + 16 * number, y, MIDDLE)


def wipe(painter: Painter, cover: float) -> None:
    """Squares that grow from the left until, at 1, they hide everything."""
    for x in range(_WIPE_CELL // 2, WIDTH, _WIPE_CELL) if cover > 0 else ():
        half = round(min(max(cover * 2 - x / WIDTH, 0), 1) * _WIPE_CELL / 2)
        for y in range(_WIPE_CELL // 2, HEIGHT, _WIPE_CELL) if half else ():
            painter.fill(x - half, y - half, 2 * half, 2 * half, INK)


class Hud:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        level = stage.file.level
        self._coins = bits_of(level.of_kind("coin"))
        self._keys = bits_of(level.of_kind("key"))
        self._locks = bits_of(it for it in level.things if isinstance(it, Door) and it.keys)
        self._counts, self._clock = Recording(), Recording()
        self._gems = level.of_kind("gem")[:12]

    def draw(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        keys = self._keys_held()
        self._counts.paint(painter, (state.done, keys and stage.clock // 8), self._draw_counts)
        # In tenths, so that most frames find it unchanged.
        self._clock.paint(painter, state.tick // 6, self._draw_clock)
        if stage.clock < _TITLE_TICKS:
            self._title(painter)
        for thing in stage.file.level.near(state.x, state.y):
            if isinstance(thing, Sign) and thing.text and thing.box.grown(30).meets(state.x, state.y):
                x, y = thing.box.center[0] - stage.corner[0], thing.box.top - stage.corner[1]
                bubble(painter, self._controls.with_keys(thing.text), x, y - 60)  # clear of a jump
                break
        wipe(painter, 1 - ((state.dying - 1) if state.dying else stage.since_respawn) / _WIPE_TICKS)

    def _keys_held(self) -> int:
        done = self._stage.run.state.done
        return (done & self._keys).bit_count() - (done & self._locks).bit_count()

    def _draw_counts(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        painter.panel(6, 6, 50 + 16 * len(self._gems), 20, opacity=170)
        painter.add(frame("coin_0"), 16, 16, MIDDLE)
        write(painter, str((state.done & self._coins).bit_count()), 26, 11, shadow=False)
        gem_row(painter, (not gem.present(state) for gem in self._gems), 60, 16)
        for number in range(self._keys_held()):
            painter.add(cycle("key", stage.clock / 8), 70 + 16 * (len(self._gems) + number), 16, MIDDLE)

    def _draw_clock(self, painter: Painter) -> None:
        painter.panel(WIDTH - 64, 6, 58, 20, opacity=170)
        painter.add(frame("ui/clock"), WIDTH - 54, 16, MIDDLE)
        write(painter, clock_time(self._stage.run.state.tick)[:-1], WIDTH - 12, 11, align=1, shadow=False)

    def _title(self, painter: Painter) -> None:
        title, clock = self._stage.file.title, self._stage.clock
        if not in_pixel_font(title) or width_of(title) > 200:
            bubble(painter, title, WIDTH / 2, 60)
            return
        top = min(clock * 5, (_TITLE_TICKS - clock) * 5, 76) - 36
        painter.panel(WIDTH // 2 - width_of(title) - 14, top, 2 * width_of(title) + 28, 32)
        write(painter, title, WIDTH / 2, top + 6, GOLD, 0.5, 2)
