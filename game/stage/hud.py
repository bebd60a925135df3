"""What is laid over a level: counts, the clock, the title, signs, and the wipe around a death."""

from atlas_core import SpriteFrame
from game.anchors import MIDDLE
from game.input.controls import Controls
from game.kinds.base.piece import Piece
from game.palette import GOLD
from game.sim.things import Role, bits_of
from game.stage.stage import Stage
from game.ui.bubble import bubble
from game.ui.painter import WIDTH, Painter, Recording, frame
from game.ui.text import clock_time, in_pixel_font, width_of, write
from game.ui.widgets import BONUS_ICON, MOST_PRIZES, prize_row, wipe

_TITLE_TICKS = 150
_WIPE_TICKS = 12
_LARGEST_ICON = 16  # pixels a side


class Hud:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        self._bonuses = bits_of(stage.file.level.with_role(Role.BONUS))
        self._bonus = next((piece for piece in stage.file.pieces if piece.role is Role.BONUS), None)
        self._prizes = stage.file.level.with_role(Role.PRIZE)[:MOST_PRIZES]
        self._triggers = [piece for piece in stage.file.pieces if piece.role is Role.TRIGGER]
        self._counts, self._clock, self._title = Recording(), Recording(), Recording()

    def draw(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        carried = self._carried()
        self._counts.paint(painter, (state.done, carried and stage.clock // 8), self._draw_counts)
        # In tenths, so that most frames find it unchanged.
        self._clock.paint(painter, state.tick // 6, self._draw_clock)
        if stage.clock < _TITLE_TICKS:
            self._title.paint(painter, self._title_top(), self._draw_title)
        for thing in stage.file.level.near(state.x, state.y):
            if isinstance(thing, Piece) and (text := thing.speech(state)):
                x, y = thing.box.center[0] - stage.corner[0], thing.box.top - stage.corner[1]
                bubble(painter, self._controls.with_keys(text), x, y - 60)  # clear of a jump
                break
        wipe(painter, 1 - ((state.dying - 1) if state.dying else stage.since_respawn) / _WIPE_TICKS)

    def _carried(self) -> list[Piece]:
        return [piece for piece in self._triggers if piece.is_carried(self._stage.run.state)]

    def _draw_counts(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        painter.panel(6, 6, 50 + 16 * len(self._prizes), 20, opacity=170)
        self._draw_icon(painter, self._bonus, stage.wardrobe.frame(BONUS_ICON), 16)
        write(painter, str((state.done & self._bonuses).bit_count()), 26, 11, shadow=False)
        prize_row(painter, (prize.is_reached(state) for prize in self._prizes), 60, 16)
        for number, piece in enumerate(self._carried(), len(self._prizes)):
            self._draw_icon(
                painter, piece, stage.wardrobe.cycle(piece.name, stage.clock / 8), 70 + 16 * number
            )

    def _draw_icon(self, painter: Painter, piece: Piece | None, usual: SpriteFrame, x: int) -> None:
        """The designer's own picture of the piece, if it has one."""
        costume = self._stage.wardrobe.of_piece.get(piece) if piece else None
        picture = costume.usual.still if costume else usual
        in_level = abs(costume.scale[1]) * costume.usual.shrunk[1] if costume else 1
        scale = min(_LARGEST_ICON / max(picture.source_size), in_level)
        painter.add(picture, x, 16, MIDDLE, (scale, scale))

    def _draw_clock(self, painter: Painter) -> None:
        painter.panel(WIDTH - 64, 6, 58, 20, opacity=170)
        painter.add(frame("ui/clock"), WIDTH - 54, 16, MIDDLE)
        write(painter, clock_time(self._stage.run.state.tick)[:-1], WIDTH - 12, 11, align=1, shadow=False)

    def _title_top(self) -> int:
        """It drops in, rests, and rises again."""
        clock = self._stage.clock
        return min(clock * 5, (_TITLE_TICKS - clock) * 5, 76) - 36

    def _draw_title(self, painter: Painter) -> None:
        title, top = self._stage.file.title, self._title_top()
        if not in_pixel_font(title) or width_of(title) > 200:
            bubble(painter, title, WIDTH / 2, 60)
            return
        painter.panel(WIDTH // 2 - width_of(title) - 14, top, 2 * width_of(title) + 28, 32)
        write(painter, title, WIDTH / 2, top + 6, GOLD, 0.5, 2)
