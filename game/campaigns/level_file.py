"""A Tiled map as a level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from atlas_core import AssetError, Layer, TileMap, load_map
from game.campaigns.findings import Finding, read_properties
from game.campaigns.level_objects import Placed, read_placed
from game.campaigns.level_pieces import PieceBuilder
from game.campaigns.level_tiles import PaintedCell, read_terrain
from game.campaigns.manifest import own_lands
from game.kinds import kind_for
from game.kinds.base.piece import Piece
from game.kinds.base.properties import Property
from game.kinds.base.tiles import LooseTile
from game.sim.level import Level
from game.sim.rules import LATEST, Rules
from game.sim.terrain import SOLID
from game.sim.things import Role

_SUNK = 6  # pixels that a spawn or checkpoint placed by eye, or on a slope, may be in the floor


class MapClass:
    name = "level"
    meaning = "The map's own properties."

    @property
    def properties(self) -> dict[str, Property]:
        lands = tuple(own_lands())
        return {
            "title": Property("string", "", "shown in the level select"),
            "land": Property(
                "string", lands[0], "tune and weather, unless its campaign sets them", choices=lands
            ),
            "atlas": Property("file", None, "a packed atlas to take pictures from; optional"),
        }


@dataclass
class LevelFile:
    tilemap: TileMap
    level: Level
    title: str
    land: str  # one of the game's
    music: Path | None
    weather: str
    placed: list[Placed]
    pieces: list[Piece]
    links: list[tuple[Placed, Placed]]
    loose: dict[LooseTile, PaintedCell]
    findings: list[Finding]

    @property
    def path(self) -> Path:
        return self.tilemap.path

    @property
    def layers_around_hero(self) -> tuple[list[Layer], list[Layer]]:
        """The layers behind the hero and those in front: he is drawn on the layer that holds the spawn."""
        layers = self.tilemap.layers
        starts = (it for it in self.placed if it.kind.role is Role.START)
        split = next((layers.index(it.layer) + 1 for it in starts), len(layers))
        return layers[:split], layers[split:]

    def under(self, rules: Rules) -> "LevelFile":
        """The same level under other rules."""
        if rules is self.level.rules:
            return self
        return replace(build_level(self.tilemap, rules), music=self.music, weather=self.weather)

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """From the simulation's pixels to Tiled's."""
        return x, y

    def stance_at(self, object_id: int) -> tuple[int, int]:
        """Where the hero stands to start at an object."""
        for entry in self.placed:
            if entry.item.id == object_id:
                x, y = entry.box.stance
                for lift in range(entry.box.bottom - entry.box.top + 48):
                    if self.level.has_room(self.level.start((x, y - lift))):
                        return x, y - lift
                raise AssetError(self.path, "there is no room for the hero here", entry.place)
        raise AssetError(self.path, f"there is no object {object_id} of the game's classes to start at")


def load_level(path: Path, rules: Rules = LATEST) -> LevelFile:
    """Raises AssetError for the first mistake that makes the level unplayable."""
    file = build_level(load_map(path), rules)
    for finding in file.findings:
        if finding.fatal:
            raise finding.error()
    return file


def build_level(tilemap: TileMap, rules: Rules = LATEST) -> LevelFile:
    """The level, as far as it can be made, with all its mistakes in `findings`."""
    path = tilemap.path
    if tilemap.orientation != "orthogonal":
        raise AssetError(
            path, f"a level must be orthogonal, not {tilemap.orientation}; `quadhop view` shows any map"
        )
    findings: list[Finding] = []
    values = read_properties(tilemap.properties, MapClass(), path, "map properties", findings)
    terrain, loose = read_terrain(tilemap, findings)
    placed = read_placed(tilemap, findings)
    stances = [entry for entry in placed if entry.kind.role in (Role.START, Role.CHECKPOINT)]
    for entry in stances:
        x, y = entry.box.stance
        entry.item.y -= next((lift for lift in range(_SUNK + 1) if not terrain.at(x, y - lift) & SOLID), 0)
    builder = PieceBuilder(tilemap, placed, findings, rules)
    pieces = builder.build(terrain, list(loose))
    spawn = next((entry.box.stance for entry in stances if entry.kind.role is Role.START), (0, 0))
    level = Level(terrain, spawn, [*pieces, *loose], rules)
    findings += _mistakes_of_start_and_end(path, level, stances)
    land = own_lands()[values["land"]]
    return LevelFile(
        tilemap=tilemap,
        level=level,
        title=values["title"] or path.stem,
        land=values["land"],
        music=land.music,
        weather=land.weather,
        placed=placed,
        pieces=pieces,
        links=builder.links,
        loose=loose,
        findings=findings,
    )


def _mistakes_of_start_and_end(path: Path, level: Level, stances: list[Placed]) -> Iterator[Finding]:
    start, end = kind_for(Role.START).name, kind_for(Role.EXIT).name
    starts = [entry for entry in stances if entry.kind.role is Role.START]
    if not starts:
        yield Finding(
            "no-spawn", path, "", f"there is no {start}", f"Place an object of class {start}.", True
        )
    for extra in starts[1:]:
        problem = f"there are several {start}s: object {starts[0].item.id} is one too"
        yield Finding("several-spawns", path, extra.place, problem, "Keep one.")
    for entry in stances:
        if not level.has_room(level.start(entry.box.stance)):
            problem = f"the {entry.kind.name} is inside a wall or outside the map"
            yield Finding("spawn-in-wall", path, entry.place, problem, "Move it into the open.", True)
    if not level.with_role(Role.EXIT):
        yield Finding("no-exit", path, "", f"there is no {end}", f"Place an object of class {end}.")
