"""The light, weather and tune of each map of a level."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.campaigns.level.ground.bounds import area_of, cells_of
from game.campaigns.level.maps import LevelMap
from game.campaigns.manifest.manifest import Land
from game.campaigns.manifest.tunes import own_tunes
from game.kinds.weather import WEATHER
from game.palette import WHITE, Color
from game.sim.shapes import around
from game.sim.state import Box

_OUTSIDE = 1024  # pixels beyond a world, which is more than the camera shows or the hero reaches


class Atmosphere(NamedTuple):
    source: LevelMap
    area: Box
    ambient: Color
    weather: str
    tune: Path | None


def atmosphere_of(
    source: LevelMap, values: Mapping[str, Any], land: Land, listed_in: Land | None
) -> Atmosphere:
    """The map's own `values` come first, then the campaign's land that lists the level, then the game's `land`."""
    listed_in = listed_in or land
    return Atmosphere(
        source,
        area_of(source, cells_of(source, hidden_too=True)),
        (values["ambient"] or WHITE)[:3],
        values["weather"] if values["weather"] in WEATHER else listed_in.weather or land.weather,
        own_tunes().get(values["tune"]) or listed_in.music or land.music,
    )


def nearest(atmospheres: Sequence[Atmosphere], x: int, y: int) -> Atmosphere:
    """Return that of the map which holds a point, or else of the nearest."""

    def distance(atmosphere: Atmosphere) -> int:
        area = atmosphere.area
        return max(area.left - x, x - area.right, area.top - y, y - area.bottom)

    return min(atmospheres, key=distance)


def with_empty_air(atmospheres: Sequence[Atmosphere]) -> list[Atmosphere]:
    """Widen each area up to the map above it, and on each side where no other map lies."""
    areas = [it.area for it in atmospheres]
    world, widened = around(areas), []
    for atmosphere in atmospheres:
        left, top, right, bottom = atmosphere.area
        column = [it for it in areas if it.left < right and left < it.right]
        area = Box(
            left - _OUTSIDE if left == world.left else left,
            max((it.bottom for it in column if it.top < top), default=world.top - _OUTSIDE),
            right + _OUTSIDE if right == world.right else right,
            bottom if any(it.bottom > bottom for it in column) else world.bottom + _OUTSIDE,
        )
        widened.append(atmosphere._replace(area=around([atmosphere.area, area])))
    return widened
