"""A Tiled map as a level."""

from dataclasses import dataclass
from pathlib import Path

from atlas_core import AssetError, Layer, TileMap, load_map
from game.campaigns.findings import Finding, read_properties
from game.campaigns.level_objects import Placed, ThingBuilder, read_placed
from game.campaigns.level_tiles import LooseTile, read_terrain
from game.kinds.classes import LEVEL_CLASS
from game.sim.level import Level
from game.sim.terrain import SOLID
from game.sim.things import Breakable, Crumble, Thing

_SUNK = 6  # pixels that a spawn or checkpoint placed by eye, or on a slope, may be in the floor


@dataclass
class LevelFile:
    tilemap: TileMap
    level: Level
    title: str
    land: str
    placed: list[Placed]
    links: list[tuple[Placed, Placed]]
    loose: dict[Thing, LooseTile]
    findings: list[Finding]

    @property
    def path(self) -> Path:
        return self.tilemap.path

    @property
    def layers_around_hero(self) -> tuple[list[Layer], list[Layer]]:
        """The layers behind the hero and those in front: he is drawn on the layer that holds the spawn."""
        layers = self.tilemap.layers
        split = next((layers.index(it.layer) + 1 for it in self.placed if it.kind == "spawn"), len(layers))
        return layers[:split], layers[split:]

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


def load_level(path: Path) -> LevelFile:
    """Raises AssetError for the first mistake that makes the level unplayable."""
    file = build_level(load_map(path))
    for finding in file.findings:
        if finding.fatal:
            raise finding.error()
    return file


def build_level(tilemap: TileMap) -> LevelFile:
    """The level, as far as it can be made, with all its mistakes in `findings`."""
    path = tilemap.path
    if tilemap.orientation != "orthogonal":
        raise AssetError(
            path, f"a level must be orthogonal, not {tilemap.orientation}; `quadhop view` shows any map"
        )
    findings: list[Finding] = []
    values = read_properties(tilemap.properties, LEVEL_CLASS, path, "map properties", findings)
    terrain, loose_tiles = read_terrain(tilemap, findings)
    loose: dict[Thing, LooseTile] = {
        (Crumble if it.kind == "crumble" else Breakable)(it.kind, it.box): it for it in loose_tiles
    }
    placed = read_placed(tilemap, findings)
    for entry in placed:
        if entry.kind in ("spawn", "checkpoint"):
            x, y = entry.box.stance
            entry.item.y -= next(
                (lift for lift in range(_SUNK + 1) if not terrain.at(x, y - lift) & SOLID), 0
            )
    builder = ThingBuilder(tilemap, placed, findings)
    spawns = [entry for entry in placed if entry.kind == "spawn"]
    level = Level(terrain, spawns[0].box.stance if spawns else (0, 0), builder.build(terrain, list(loose)))

    if not spawns:
        findings.append(
            Finding("no-spawn", path, "", "there is no spawn", "Place an object of class spawn.", True)
        )
    for extra in spawns[1:]:
        problem = f"there are several spawns: object {spawns[0].item.id} is one too"
        findings.append(Finding("several-spawns", path, extra.place, problem, "Keep one."))
    for entry in placed:
        if entry.kind in ("spawn", "checkpoint") and not level.has_room(level.start(entry.box.stance)):
            problem, remedy = (
                f"the {entry.kind} is inside a wall or outside the map",
                "Move it into the open.",
            )
            findings.append(Finding("spawn-in-wall", path, entry.place, problem, remedy, True))
    if not level.of_kind("exit"):
        findings.append(Finding("no-exit", path, "", "there is no exit", "Place an object of class exit."))
    return LevelFile(
        tilemap, level, values["title"] or path.stem, values["land"], placed, builder.links, loose, findings
    )
