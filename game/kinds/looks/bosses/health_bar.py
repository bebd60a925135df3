"""A boss's health, as a row of pips at the top of his arena."""

from game.anchors import MIDDLE
from game.kinds.looks.pen import Pen
from game.kinds.rules.bosses.boss import Boss
from game.sim.entity import Entity
from game.sim.state import Box, State

_PIP_GAP = 18  # pixels
_WIDEST = 400  # pixels
_BELOW_TOP = 24  # pixels
_FADE_TICKS = 20  # A pip that is lost swells and fades for this long.


def draw_health_bar(pen: Pen, boss: Boss, state: State) -> None:
    is_fighting = boss.present(state) and boss.recall(state) is not None
    draw_pips(pen, boss, boss.arena, boss.health, boss.hits(state), is_fighting)


def draw_pips(pen: Pen, boss: Entity, arena: Box, health: int, hits: int, is_fighting: bool) -> None:
    shown = pen.ease((boss, "health bar"), is_fighting, _FADE_TICKS)
    if not shown:
        return
    gap = min(_PIP_GAP, _WIDEST // health)
    left = arena.center[0] - gap * (health - 1) // 2
    for number in range(health):
        x, y = left + gap * number, max(arena.top, pen.view.top) + _BELOW_TOP
        full = pen.ease((boss, number), number < health - hits, _FADE_TICKS)
        if shown * full < 1:  # A full pip would hide the empty one.
            pen.draw("pip_empty", x, y, anchor=MIDDLE, opacity=255 * shown, unlit=True)
        if full:
            size = 3 - 2 * full
            pen.draw("pip", x, y, anchor=MIDDLE, scale=(size, size), opacity=255 * shown * full, unlit=True)
