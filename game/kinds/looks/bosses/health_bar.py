"""A boss's health, as a row of pips at the top of his arena."""

from game.anchors import MIDDLE
from game.kinds.looks.pen import Pen
from game.kinds.rules.bosses.boss import Boss
from game.sim.state import State

_PIP_GAP = 18  # pixels
_BELOW_TOP = 24  # pixels
_FADE_TICKS = 20  # A pip that is lost swells and fades for this long.


def draw_health_bar(pen: Pen, boss: Boss, state: State) -> None:
    is_fighting = boss.present(state) and boss.recall(state) is not None
    shown = pen.ease((boss, "health bar"), is_fighting, _FADE_TICKS)
    if not shown:
        return
    left = boss.arena.center[0] - _PIP_GAP * (boss.health - 1) // 2
    remaining = boss.health - boss.hits(state)
    for number in range(boss.health):
        x, y = left + _PIP_GAP * number, boss.arena.top + _BELOW_TOP
        full = pen.ease((boss, number), number < remaining, _FADE_TICKS)
        if shown * full < 1:  # A full pip would hide the empty one.
            pen.draw("pip_empty", x, y, anchor=MIDDLE, opacity=255 * shown)
        if full:
            size = 3 - 2 * full
            pen.draw("pip", x, y, anchor=MIDDLE, scale=(size, size), opacity=255 * shown * full)
