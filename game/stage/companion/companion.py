"""How the companion moves, looks and shines. Points are complex, with y as the imaginary part."""

from collections.abc import Iterable
from math import cos, sin
from typing import Any

from game.anchors import MIDDLE
from game.kinds.effects import Glow
from game.kinds.looks.look import Frames, Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.star import draw_shock
from game.sim.abilities import DASH
from game.sim.state import Event, State
from game.stage.companion.homecoming import FLIGHT_TICKS, Homecoming
from game.stage.hero import HeroLook
from game.stage.lighting import HeroLight

_BEHIND, _ABOVE = 17, 19  # It keeps this many pixels from the hero's middle.
_PULL, _DAMPING = 0.08, 0.72  # It follows as if on a spring.
_LEASH = 40  # It is never more than this many pixels from where it wants to be.
_GREETING_TICKS = 70  # It circles him for this long when they meet.
_POP_TICKS = 10  # It swells for this long as the dash comes back.
_SLEEP_TICKS = 720  # The star falls asleep once he has stood still for this long.
_STARLIGHT = Glow((255, 232, 176), 1.25, size=288)
_SPARKLIGHT = Glow((255, 204, 160), 0.9, size=104)
_SPENT_LIGHT = 0.8  # It gives this share of its light while the dash is spent.
_STAR_FRAMES = {
    "idle": Frames("little_star/idle", 12),
    "spent": Frames("little_star/spent", 1),
    "dash": Frames("little_star/spin", 1),
    "glad": Frames("little_star/glad", 1),
    "afraid": Frames("little_star/afraid", 4),
    "asleep": Frames("little_star/asleep", 40),
}
_SPARK_FRAMES = {
    "idle": Frames("little_spark/idle", 5),
    "spent": Frames("dash_spent"),
    "afraid": Frames("little_spark/guttering", 4),
}


class Companion:
    """It is there while the hero has the dash. A spark becomes the star again when a star cage bursts."""

    def __init__(self, name: str, hero: HeroLook, looks: Iterable[Look[Any]]) -> None:
        """`name` is "star" or "spark"."""
        self._hero, self._clock = hero, 0
        self._homecoming = Homecoming(looks if name == "spark" else ())
        self._is_star = name == "star"
        hero.shows_spent_dash, hero.misses_star = False, not self._is_star
        self._met_at = self._refilled_at = -_GREETING_TICKS
        self._could_dash = True
        self._light = 1.0  # This eases between a spent dash's share of light and all of it.
        self._speed = 0j
        self._place = self._last_place = self._goal(hero.run.state)

    @property
    def _is_there(self) -> bool:
        return bool(self._hero.run.state.abilities & DASH)

    def tick(self, events: list[Event]) -> list[Event]:
        """Follow the hero for a tick, and return what the companion has done in it."""
        state = self._hero.run.state
        self._clock += 1
        own_events = self._come_home(state)
        # It leaps up from the hero as he gains the dash, and as he appears in a new place.
        has_joined = state.abilities & ~self._hero.run.previous.abilities & DASH
        if has_joined:
            self._met_at = self._clock
        if has_joined or any(event.kind in ("respawn", "arrive") for event in events):
            self._place, self._speed = self._hero.middle(1), -5j
        if state.can_dash and not self._could_dash:
            self._refilled_at = self._clock
        self._could_dash = state.can_dash
        self._light += ((1 if state.can_dash else _SPENT_LIGHT) - self._light) * 0.15
        self._last_place, goal = self._place, self._goal(state)
        self._speed = (self._speed + (goal - self._place) * _PULL) * _DAMPING
        gap = self._place + self._speed - goal
        self._place = goal + (gap if abs(gap) <= _LEASH else gap / abs(gap) * _LEASH)
        return own_events

    def _come_home(self, state: State) -> list[Event]:
        self._homecoming.tick(state)
        if self._is_star or self._homecoming.age < FLIGHT_TICKS:
            return []
        self._is_star, self._hero.misses_star = True, False
        self._met_at, self._place = self._clock, self._hero.middle(1)
        return [Event("star_returns", state.middle_x, state.middle_y)]

    def _mood(self, state: State) -> str:
        if state.dying:
            return "afraid"
        if state.finished:
            return "glad"
        if state.dashing:
            return "dash"
        if not state.can_dash:
            return "spent"
        if not self._is_star:
            return "afraid" if self._hero.pose == "gaze" else "idle"
        if self._hero.still_for > _SLEEP_TICKS:
            return "asleep"
        if self._hero.pose == "teeter":
            return "afraid"
        return "glad" if self._clock - self._met_at < _GREETING_TICKS or self._hero.pose == "look" else "idle"

    def _goal(self, state: State) -> complex:
        hero, mood, clock = self._hero.middle(1), self._mood(state), self._clock
        if state.travelling or mood == "dash":
            return hero
        if mood == "glad":
            return hero + complex(26 * cos(clock / 9), 9 * sin(clock / 9) - 26)
        if mood == "asleep":
            return hero + complex(-_BEHIND * state.facing, sin(clock / 40) - 3)
        if state.dying:
            return hero + complex(3 * sin(clock * 1.5) - 2 * _BEHIND * state.facing, -2 * _ABOVE)
        return hero + complex(-_BEHIND * state.facing, 2.5 * sin(clock / 17) - _ABOVE)

    def _position(self, blend: float) -> complex:
        return self._last_place + (self._place - self._last_place) * blend

    def light(self, blend: float, calm: bool) -> HeroLight | None:
        """Return the light that it gives in place of the hero's own, if it is there. A `calm` one is steady."""
        if not self._is_there:
            return None
        place = self._position(blend)
        if self._is_star:
            return HeroLight(place, _STARLIGHT._replace(strength=_STARLIGHT.strength * self._light))
        if self._homecoming.is_flying:
            place = self._homecoming.position(self._hero.middle(blend), 1 - blend)
            return HeroLight(place, _STARLIGHT, 1 - self._homecoming.share_done)
        guttering = 0.85 if calm else 0.85 + 0.15 * sin(self._clock / 11) * sin(self._clock / 4.3)
        strength = 0 if self._hero.run.state.dying else _SPARKLIGHT.strength * self._light * guttering
        # So small a light is kept between the two of them, or it would not reach him.
        place = (place + self._hero.middle(blend)) / 2
        return HeroLight(place, _SPARKLIGHT._replace(strength=strength), gloom=1)

    def draw_behind(self, pen: Pen, blend: float) -> None:
        """Draw the companion. Call this before the entities are drawn, so that it never hides one."""
        if not self._is_there:
            return
        state, place = self._hero.run.state, self._position(blend)
        x, y, mood = round(place.real), round(place.imag), self._mood(state)
        frames = _STAR_FRAMES if self._is_star else _SPARK_FRAMES
        name, ticks = frames.get(mood, frames["idle"])
        size = 1 + 0.5 * max(1 - (self._clock - self._refilled_at) / _POP_TICKS, 0)
        if state.travelling:
            size = min(abs(place - self._hero.middle(blend)) / _ABOVE, 1)
        if self._is_star and mood != "spent":
            pen.draw("starlight/halo", x, y, None, MIDDLE, (size * 0.75, size * 0.75), opacity=200)
        pen.draw(name, x, y, self._clock / ticks if ticks else None, MIDDLE, (size, size))
        if self._hero.pose == "gaze":
            pen.draw(
                "starlight/thought", state.middle_x + 24 * state.facing, state.y - 8, scale=(state.facing, 1)
            )

    def draw_in_front(self, pen: Pen, blend: float) -> None:
        """Draw the star's flight home, and their meeting. The fight is over by then."""
        homecoming, hero = self._homecoming, self._hero.middle(blend)
        draw_shock(pen, round(hero.real), round(hero.imag), homecoming.age - FLIGHT_TICKS)
        if not homecoming.is_flying:
            return
        for lag in range(14, 0, -1):
            place, size = homecoming.position(hero, lag / 2 + 1 - blend), 0.9 - lag / 18
            pen.draw("starlight/disc", place.real, place.imag, None, MIDDLE, (size, size), _STARLIGHT.color)
        place = homecoming.position(hero, 1 - blend)
        x, y = round(place.real), round(place.imag)
        pen.draw("starlight/rays", x, y, self._clock / 3, MIDDLE)
        size = 2 if 0.1 < homecoming.share_done < 0.9 else 1  # It must stand out from the other stars.
        pen.draw("little_star/glad", x, y, 0, MIDDLE, (size, size))
