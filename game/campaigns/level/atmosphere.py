"""The light, weather and tune of each map of a level."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.campaigns.level.ground.bounds import area_of, cell_bounds
from game.campaigns.level.maps import LevelMap
from game.campaigns.manifest.manifest import Land
from game.campaigns.manifest.tunes import own_tunes
from game.kinds.weather import WEATHER
from game.palette import WHITE, Color
from game.sim.shapes import around
from game.sim.state import Box

_OUTSIDE = 1024  # pixels beyond a world's edge, which is more than the camera shows or the hero reaches


class Atmosphere(NamedTuple):
    source: LevelMap
    area: Box
    ambient: Color
    weather: str
    tune: Path | None


def atmosphere_of(
    source: LevelMap, values: Mapping[str, Any], land: Land, listed_in: Land | None
) -> Atmosphere:
    """Return a map's atmosphere. Its own `values` win over the campaign's land, and that over the game's `land`."""
    listed_in = listed_in or land
    return Atmosphere(
        source,
        area=area_of(source, cell_bounds(source, include_hidden=True)),
        ambient=(values["ambient"] or WHITE)[:3],
        weather=values["weather"] if values["weather"] in WEATHER else listed_in.weather or land.weather,
        tune=own_tunes().get(values["tune"]) or listed_in.music or land.music,
    )


def atmosphere_at(atmospheres: Sequence[Atmosphere], x: int, y: int) -> Atmosphere:
    """Return the atmosphere of the map that holds a point, or else of the nearest map."""
    return min(atmospheres, key=lambda atmosphere: atmosphere.area.distance_to(x, y))


def widened_to_fill_gaps(atmospheres: Sequence[Atmosphere]) -> list[Atmosphere]:
    """Widen each area up to the map above it, and on each side where no other map lies."""
    areas = [atmosphere.area for atmosphere in atmospheres]
    world = around(areas)
    widened = []
    for atmosphere in atmospheres:
        left, top, right, bottom = atmosphere.area
        column = [other for other in areas if other.left < right and left < other.right]
        area = Box(
            left - _OUTSIDE if left == world.left else left,
            max((other.bottom for other in column if other.top < top), default=world.top - _OUTSIDE),
            right + _OUTSIDE if right == world.right else right,
            bottom if any(other.bottom > bottom for other in column) else world.bottom + _OUTSIDE,
        )
        widened.append(atmosphere._replace(area=atmosphere.area.union(area)))
    return widened
