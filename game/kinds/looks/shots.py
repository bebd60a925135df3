"""Drawing shots, for turrets and enemies alike."""

from collections.abc import Iterable

from game.anchors import MIDDLE
from game.kinds.looks.pen import Pen
from game.kinds.rules.shots import BURST_TICKS, Gun, Shot

EMBER = 255, 170, 90
_BLINK_TICKS = 36  # A shot blinks for this long before it bursts.


def draw_shots(pen: Pen, gun: Gun, shots: Iterable[Shot], now: int, frames: str, spent_frames: str) -> None:
    for shot in shots:
        x, y = gun.position_of(shot, min(now - 1 + pen.blend, shot.fired + shot.life))
        ticks_left = shot.fired + shot.life - now
        if ticks_left < 0:
            pen.draw("puff", x, y, -ticks_left * 4 // BURST_TICKS, MIDDLE, (2, 2), EMBER)
        else:
            is_blinking = ticks_left < _BLINK_TICKS and (pen.calm or ticks_left // 4 % 2)
            facing = 1 if shot.heading[0] >= 0 else -1
            pen.draw(
                spent_frames if is_blinking else frames, x, y, pen.clock / 4, MIDDLE, (facing, 1), unlit=True
            )
