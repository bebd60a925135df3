"""What is laid over a level: counts, the clocks, the title, signs, and the wipe around a death."""

from typing import Any, NamedTuple

from atlas_core import SpriteFrame
from game.anchors import MIDDLE
from game.input.controls import Controls
from game.kinds.looks.look import Look
from game.kinds.rules.goals import Sign
from game.palette import GOLD, MIST, WHITE, Color
from game.sim.entity import Entity, Role, bits_of, overrides
from game.sim.state import State
from game.sim.tuning import TRAVEL_TICKS
from game.stage.dialogue import ABOVE_SPEAKER, SignText, draw_dialogue
from game.stage.stage import Stage
from game.ui.bubble import draw_bubble
from game.ui.painter import HEIGHT, WIDTH, Painter, QuadCache, frame
from game.ui.text import clock_time, in_pixel_font, width_of, write
from game.ui.widgets import COIN_ICON, MOST_GEMS, draw_gem_row, draw_wipe, gap_time

_TITLE_TICKS = 150
_WIPE_TICKS = 12
_LARGEST_ICON = 16  # pixels a side
_GREETING_TICKS = 240
_AS_ZEROS = str.maketrans("123456789", "0" * 9)  # This keeps a panel's width steady as its digits run.
_AHEAD, _BEHIND = (130, 235, 150), (255, 140, 130)


class Readings(NamedTuple):
    """What the HUD shows that the stage does not know."""

    full_run: int | None = None  # This is the time of the full run, in ticks.
    gap: int | None = None  # The hero is this many ticks behind the ghost.
    assisted: bool = False
    restarting: float = 0  # This grows from 0 to 1 while the retry key is held.

    def lines(self) -> list[tuple[str, Color]]:
        """Return the lines of text that go under the clock."""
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
        self._coin_bits = bits_of(stage.file.level.with_role(Role.COIN))
        self._first_coin = next(iter(stage.file.level.with_role(Role.COIN)), None)
        self._gems = stage.file.level.with_role(Role.GEM)[:MOST_GEMS]
        self._carriable = [look for look in stage.looks.values() if overrides(look, Look.shows_in_hud)]
        self._carried: list[Look[Any]] = []
        self._consumed = 0  # This is the state's mask as of when `_carried` was found.
        self._counts, self._clock, self._title = QuadCache(), QuadCache(), QuadCache()
        self._lines, self._bubble = QuadCache(), QuadCache()
        self._greeting, self._began = "", 0
        self._sign: SignText | None = None

    def greet(self, text: str) -> None:
        """Show the level's title now, with a line of text, as a run is resumed."""
        self._greeting, self._began = self._controls.with_keys(text), self._stage.clock

    def draw(self, painter: Painter, readings: Readings = _NO_READINGS) -> None:
        stage, state = self._stage, self._stage.run.state
        if state.consumed != self._consumed:
            self._consumed = state.consumed
            self._carried = [look for look in self._carriable if look.shows_in_hud(state)]
        self._counts.paint(painter, (state.consumed, self._carried and stage.clock // 8), self._draw_counts)
        # The clock shows tenths, so most frames find it unchanged.
        self._clock.paint(painter, state.tick // 6, self._draw_clock)
        if lines := readings.lines():
            self._lines.paint(painter, lines, lambda draft: _draw_lines(draft, lines))
        if readings.restarting:
            _draw_restart(painter, readings.restarting)
        elif self._greeting and self._age < _GREETING_TICKS:
            _draw_greeting(painter, self._greeting)
        if self._age < _TITLE_TICKS:
            self._title.paint(painter, self._title_top(), self._draw_title)
        if captions := [text for look in self._carried if (text := look.caption(state))]:
            draw_bubble(painter, self._controls.with_keys("\n".join(captions)), WIDTH / 2, 96, width=360)
        self._draw_speech(painter, state)
        if state.travelling:
            draw_wipe(painter, 1 - abs(state.travelling - TRAVEL_TICKS // 2) / (TRAVEL_TICKS // 2))
        elif not readings.restarting:
            ticks_from_respawn = state.dying - 1 if state.dying else stage.since_respawn
            draw_wipe(painter, 1 - ticks_from_respawn / _WIPE_TICKS)

    def _draw_speech(self, painter: Painter, state: State) -> None:
        """Draw the words of one nearby entity. A talk comes before a sign."""
        stage, (left, top) = self._stage, self._stage.corner
        near = stage.file.level.near(state.x, state.y)
        looks = [stage.looks[entity] for entity in near if entity in stage.looks and entity.exists(state)]
        for look in looks:
            if dialogue := look.dialogue(state):
                skin = stage.resolver.skins.get(look.entity)
                face = (
                    (skin.clip_for("portrait") or skin.usual).frame(stage.clock)
                    if skin
                    else stage.resolver.frame(dialogue.portrait)
                )
                dialogue = dialogue._replace(text=self._controls.with_keys(dialogue.text))
                draw_dialogue(painter, dialogue, face, state.y - top, stage.clock)
                self._sign = None
                return
        for look in looks:
            if text := look.speech(state):
                text, box = self._controls.with_keys(text), look.entity.box
                if not isinstance(look.entity, Sign):
                    draw_bubble(painter, text, box.center[0] - left, box.top - top - ABOVE_SPEAKER)
                    self._sign = None
                elif not self._sign or (self._sign.text, self._sign.sign) != (text, box):
                    self._sign = SignText(text, box, state.facing, stage.clock)
                break
        else:
            is_elsewhere = state.dying or state.travelling or state.finished
            if self._sign and (is_elsewhere or self._sign.is_read(stage.clock)):
                self._sign = None
        if sign := self._sign:
            place = sign.place(state.body, left, top)
            self._bubble.paint(painter, (sign.text, place), lambda draft: sign.draw(draft, place))

    @property
    def _age(self) -> int:
        return self._stage.clock - self._began

    def _draw_counts(self, painter: Painter) -> None:
        stage, state = self._stage, self._stage.run.state
        painter.panel(6, 6, 50 + 16 * len(self._gems), 20, opacity=170)
        self._draw_icon(painter, self._first_coin, stage.resolver.frame(COIN_ICON), 16)
        write(painter, str((state.consumed & self._coin_bits).bit_count()), 26, 11, shadow=False)
        owned = [gem.object_id in stage.owned for gem in self._gems]
        draw_gem_row(painter, (gem.is_reached(state) for gem in self._gems), 60, 16, owned)
        for number, look in enumerate(self._carried, len(self._gems)):
            usual = stage.resolver.cycle(look.frames, stage.clock / 8)
            self._draw_icon(painter, look.entity, usual, 70 + 16 * number)

    def _draw_icon(self, painter: Painter, entity: Entity | None, usual: SpriteFrame, x: int) -> None:
        """Draw the designer's own picture of the entity, or else the usual one."""
        skin = self._stage.resolver.skins.get(entity) if entity else None
        picture = skin.usual.still if skin else usual
        in_level = abs(skin.scale[1]) * skin.usual.shrunk[1] if skin else 1
        scale = min(_LARGEST_ICON / max(picture.source_size), in_level)
        painter.add(picture, x, 16, MIDDLE, (scale, scale))

    def _draw_clock(self, painter: Painter) -> None:
        painter.panel(WIDTH - 64, 6, 58, 20, opacity=170)
        painter.add(frame("ui/clock"), WIDTH - 54, 16, MIDDLE)
        write(painter, clock_time(self._stage.run.state.tick)[:-1], WIDTH - 12, 11, align=1, shadow=False)

    def _title_top(self) -> int:
        """Return the title's y. The title drops in, rests, and rises again."""
        clock = self._age
        return min(clock * 5, (_TITLE_TICKS - clock) * 5, 76) - 36

    def _draw_title(self, painter: Painter) -> None:
        title, top = self._stage.file.title, self._title_top()
        if not in_pixel_font(title) or width_of(title) > 200:
            draw_bubble(painter, title, WIDTH / 2, 60)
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
