"""What is laid over a level: counts, the clocks, the title, signs, and the wipe around a death."""

from typing import NamedTuple

from atlas_core import SpriteFrame
from game.anchors import MIDDLE
from game.input.controls import Controls
from game.kinds.base.piece import Piece
from game.palette import GOLD, MIST, WHITE, Color
from game.sim.entity import Role, bits_of
from game.stage.stage import Stage
from game.ui.bubble import bubble
from game.ui.painter import HEIGHT, WIDTH, Painter, Recording, frame
from game.ui.text import clock_time, in_pixel_font, width_of, write
from game.ui.widgets import COIN_ICON, MOST_GEMS, gap_time, prize_row, wipe

_TITLE_TICKS = 150
_WIPE_TICKS = 12
_LARGEST_ICON = 16  # pixels a side
_GREETING_TICKS = 240
_AS_ZEROS = str.maketrans("123456789", "0" * 9)  # so that a panel keeps its width as its digits run
_AHEAD, _BEHIND = (130, 235, 150), (255, 140, 130)


class Readings(NamedTuple):
    """What it shows that the stage does not know."""

    full_run: int | None = None  # ticks
    gap: int | None = None  # ticks behind the ghost
    assisted: bool = False
    restarting: float = 0  # from 0 to 1, while the retry key is held

    def lines(self) -> list[tuple[str, Color]]:
        """Under the clock."""
        lines = []
        if self.full_run is not None:
            lines.append((f"Run {clock_time(self.full_run - self.full_run % 6)[:-1]}", GOLD))
        if self.assisted:
            lines.append(("Assisted", MIST))
        if self.gap is not None:
            lines.append((f"Ghost {gap_time(self.gap)}", _BEHIND if self.gap > 0 else _AHEAD))
        return lines


_NO_READINGS = Readings()


class Hud:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        self._bonuses = bits_of(stage.file.level.with_role(Role.COIN))
        self._bonus = next((piece for piece in stage.file.entities if piece.role is Role.COIN), None)
        self._prizes = stage.file.level.with_role(Role.GEM)[:MOST_GEMS]
        self._triggers = [piece for piece in stage.file.entities if piece.role is Role.TRIGGER]
        self._carried: list[Piece] = []
        self._done = 0  # the state's, when `_carried` was found
        self._counts, self._clock, self._title = Recording(), Recording(), Recording()
        self._lines = Recording()
        self._greeting, self._began = "", 0

    def greet(self, text: str) -> None:
        """For a run that is resumed: show the title now, and this line."""
        self._greeting, self._began = self._controls.with_keys(text), self._stage.clock

    def draw(self, painter: Painter, readings: Readings = _NO_READINGS) -> None:
        stage, state = self._stage, self._stage.run.state
        if state.consumed != self._done:
            self._done, self._carried = (
                state.consumed,
                [it for it in self._triggers if it.shows_in_hud(state)],
            )
        self._counts.paint(painter, (state.consumed, self._carried and stage.clock // 8), self._draw_counts)
        # In tenths, so that most frames find it unchanged.
        self._clock.paint(painter, state.tick // 6, self._draw_clock)
        if lines := readings.lines():
            self._lines.paint(painter, lines, lambda draft: _draw_lines(draft, lines))
        if readings.restarting:
            _draw_restart(painter, readings.restarting)
        elif self._greeting and self._age < _GREETING_TICKS:
            _draw_greeting(painter, self._greeting)
        if self._age < _TITLE_TICKS:
            self._title.paint(painter, self._title_top(), self._draw_title)
        for entity in stage.file.level.near(state.x, state.y):
            if isinstance(entity, Piece) and (text := entity.speech(state)):
                x, y = entity.box.center[0] - stage.corner[0], entity.box.top - stage.corner[1]
                bubble(painter, self._controls.with_keys(text), x, y - 60)  # clear of a jump
                break
        if not readings.restarting:
            wipe(painter, 1 - ((state.dying - 1) if state.dying else stage.since_respawn) / _WIPE_TICKS)

    @property
    def _age(self) -> int:
        return self._stage.clock - self._began

    def _draw_counts(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        painter.panel(6, 6, 50 + 16 * len(self._prizes), 20, opacity=170)
        self._draw_icon(painter, self._bonus, stage.resolver.frame(COIN_ICON), 16)
        write(painter, str((state.consumed & self._bonuses).bit_count()), 26, 11, shadow=False)
        owned = [prize.object_id in stage.owned for prize in self._prizes]
        prize_row(painter, (prize.is_reached(state) for prize in self._prizes), 60, 16, owned)
        for number, piece in enumerate(self._carried, len(self._prizes)):
            self._draw_icon(
                painter, piece, stage.resolver.cycle(piece.name, stage.clock / 8), 70 + 16 * number
            )

    def _draw_icon(self, painter: Painter, piece: Piece | None, usual: SpriteFrame, x: int) -> None:
        """The designer's own picture of the piece, if it has one."""
        skin = self._stage.resolver.skins.get(piece) if piece else None
        picture = skin.usual.still if skin else usual
        in_level = abs(skin.scale[1]) * skin.usual.shrunk[1] if skin else 1
        scale = min(_LARGEST_ICON / max(picture.source_size), in_level)
        painter.add(picture, x, 16, MIDDLE, (scale, scale))

    def _draw_clock(self, painter: Painter) -> None:
        painter.panel(WIDTH - 64, 6, 58, 20, opacity=170)
        painter.add(frame("ui/clock"), WIDTH - 54, 16, MIDDLE)
        write(painter, clock_time(self._stage.run.state.tick)[:-1], WIDTH - 12, 11, align=1, shadow=False)

    def _title_top(self) -> int:
        """It drops in, rests, and rises again."""
        clock = self._age
        return min(clock * 5, (_TITLE_TICKS - clock) * 5, 76) - 36

    def _draw_title(self, painter: Painter) -> None:
        title, top = self._stage.file.title, self._title_top()
        if not in_pixel_font(title) or width_of(title) > 200:
            bubble(painter, title, WIDTH / 2, 60)
            return
        painter.panel(WIDTH // 2 - width_of(title) - 14, top, 2 * width_of(title) + 28, 32)
        write(painter, title, WIDTH / 2, top + 6, GOLD, 0.5, 2)


def _draw_lines(painter: Painter, lines: list[tuple[str, Color]]) -> None:
    for number, (text, color) in enumerate(lines):
        top = 28 + 18 * number
        width = width_of(text.translate(_AS_ZEROS)) + 12
        painter.panel(WIDTH - 6 - width, top, width, 16, opacity=215)
        write(painter, text, WIDTH - width, top + 3, color, shadow=False)


def _draw_greeting(painter: Painter, text: str) -> None:
    width = width_of(text) + 16
    painter.panel((WIDTH - width) // 2, HEIGHT - 30, width, 20, opacity=200)
    write(painter, text, WIDTH / 2, HEIGHT - 25, align=0.5, shadow=False)


def _draw_restart(painter: Painter, share: float) -> None:
    left, top = WIDTH // 2 - 42, HEIGHT - 40
    painter.panel(left, top, 84, 30, opacity=220, edge=True)
    write(painter, "Restart", WIDTH / 2, top + 5, align=0.5, shadow=False)
    painter.fill(left + 8, top + 20, 68, 4, WHITE, 50)
    painter.fill(left + 8, top + 20, round(68 * share), 4, GOLD)
