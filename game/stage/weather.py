"""The weather of a level on the stage. In a world, each map's keeps to that map."""

from collections.abc import Sequence

from game.campaigns.level.atmosphere import Atmosphere, atmosphere_at
from game.kinds.weather import WEATHER, Weather
from game.sim.box_index import BoxIndex
from game.sim.state import Box, State
from game.stage.camera import FollowCamera
from game.stage.light_sources import IsThere
from game.stage.particles import PARTICLE_SIZE, Particles
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import HEIGHT, WIDTH, Painter

# A map's weather starts this many pixels outside the view, so that it is there as the hero arrives.
_LEAD = 240


class WeatherParticles:
    def __init__(
        self,
        atmospheres: Sequence[Atmosphere],
        shelters: Sequence[tuple[Box, IsThere]],
        resolver: SpriteResolver,
    ) -> None:
        self._atmospheres = atmospheres
        self._kinds: list[tuple[str, Weather, Particles, BoxIndex[tuple[Box, IsThere]]]] = []
        for name in dict.fromkeys(each.weather for each in atmospheres):
            if weather := WEATHER.get(name):
                other_maps = [(each.area, None) for each in atmospheres if each.weather != name]
                self._kinds.append(
                    (
                        name,
                        weather,
                        Particles(resolver),
                        BoxIndex((each, each[0]) for each in [*shelters, *other_maps]),
                    )
                )

    def tick(self, clock: int, camera: FollowCamera) -> None:
        for name, weather, particles, _ in self._kinds:
            particles.tick()
            if clock % weather.every == 0 and self._is_near(name, *(corner := camera.corner(1))):
                particles.scatter(weather.burst, *corner)

    def _is_near(self, weather: str, left: int, top: int) -> bool:
        view = Box(left, top, left + WIDTH, top + HEIGHT).grown(_LEAD)
        in_view = (each.weather == weather and each.area.overlaps(view) for each in self._atmospheres)
        return any(in_view) or atmosphere_at(self._atmospheres, *view.center).weather == weather

    def draw(self, painter: Painter, left: int, top: int, state: State) -> None:
        view = Box(left, top, left + WIDTH, top + HEIGHT).grown(PARTICLE_SIZE)
        for _, _, particles, shelters in self._kinds:
            near = shelters.overlapping(view)
            particles.draw(
                painter, left, top, [box for box, is_there in near if not is_there or is_there(state)]
            )
