"""A map's objects as the simulation's things."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any

from atlas_core import MapObject, ObjectLayer, TileMap
from game.campaigns.findings import Finding, read_properties, unknown_class
from game.kinds.classes import OBJECT_CLASSES, TILE_CLASSES
from game.sim import things
from game.sim import tuning as t
from game.sim.moving import Enemy, Platform
from game.sim.state import Box
from game.sim.terrain import Terrain
from game.sim.things import Door, Switch, Thing, bits_of
from game.sim.tracks import STILL, Floors, Hops, PathTrack, Patrol, Track

# What each touches, as width and height, where that is not its whole picture.
_STANDING = {"spring": (14, 6), "switch": (14, 8), "walker": (12, 12), "hopper": (12, 12), "exit": (16, 40)}
_PLAIN = {"exit": things.Exit, "checkpoint": things.Checkpoint, "dash_refill": things.DashRefill}


@dataclass
class Placed:
    """An object of one of the game's classes, or a path."""

    item: MapObject
    layer: ObjectLayer
    kind: str
    values: dict[str, Any]

    @property
    def place(self) -> str:
        return f"layer {self.layer.name!r}, object {self.item.id}"

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A point given from the object's position, in the level."""
        turn = radians(self.item.rotation)
        c, s = round(cos(turn), 9), round(sin(turn), 9)
        return self.item.x + self.layer.offset[0] + x * c - y * s, self.item.y + self.layer.offset[
            1
        ] + x * s + y * c

    @property
    def points(self) -> list[tuple[float, float]]:
        return [self.point(x, y) for x, y in self.item.points]

    @property
    def box(self) -> Box:
        item = self.item
        if item.points or not (item.width and item.height):
            x, y = (round(value) for value in self.point(*(item.points or [(0, 0)])[0]))
            width, height = OBJECT_CLASSES[self.kind].size
            # A point is where it stands; a line runs through the middle of what follows it.
            return Box(0, 0, width, height).moved(
                x - width // 2, y - (height // 2 if item.points else height)
            )
        across, down = item.alignment
        corners = [
            self.point((i - across) * item.width, (j - down) * item.height) for i in (0, 1) for j in (0, 1)
        ]
        xs, ys = zip(*corners, strict=True)
        return Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))


def read_placed(tilemap: TileMap, findings: list[Finding]) -> list[Placed]:
    """Hidden objects and layers count too: designers hide them to see what is behind."""
    placed = []
    for layer in tilemap.layers:
        for item in layer.objects if isinstance(layer, ObjectLayer) else ():
            assert isinstance(layer, ObjectLayer)
            entry = Placed(item, layer, item.class_name or "path" * bool(item.points), {})
            if entry.kind in OBJECT_CLASSES:
                definition = OBJECT_CLASSES[entry.kind]
                entry.values = read_properties(
                    item.properties, definition, tilemap.path, entry.place, findings
                )
                placed.append(entry)
            elif entry.kind in TILE_CLASSES:
                problem, remedy = f"{entry.kind} is a class of tiles", "Paint it on a tile layer."
                findings.append(Finding("misplaced", tilemap.path, entry.place, problem, remedy))
            elif entry.kind:
                findings.append(unknown_class(entry.kind, OBJECT_CLASSES, tilemap.path, entry.place))
    return placed


class ThingBuilder:
    def __init__(self, tilemap: TileMap, placed: Sequence[Placed], findings: list[Finding]) -> None:
        self._tilemap, self._placed, self._findings = tilemap, placed, findings
        self._by_id = {entry.item.id: entry for entry in placed}
        self.links: list[tuple[Placed, Placed]] = []

    def build(self, terrain: Terrain, loose: Sequence[Thing]) -> list[Thing]:
        # Enemies take doors and loose rock for what they are at the start.
        obstacles = [
            *(entry.box for entry in self._placed if entry.kind == "door"),
            *(it.box for it in loose),
        ]
        floors = Floors(terrain, obstacles)
        built = {
            id(entry): self._thing(entry, floors)
            for entry in self._placed
            if entry.kind not in ("spawn", "path")
        }
        everything = [*built.values(), *loose]
        for index, thing in enumerate(everything):
            thing.index = index
        self._link([(entry, built[id(entry)]) for entry in self._placed if id(entry) in built])
        return everything

    def _report(self, kind: str, entry: Placed, problem: str, remedy: str) -> None:
        self._findings.append(Finding(kind, self._tilemap.path, entry.place, problem, remedy))

    def _follow(self, entry: Placed, name: str) -> Placed | None:
        reference, wanted = entry.values[name], OBJECT_CLASSES[entry.kind].properties[name].targets
        if not reference:
            return None
        target = self._by_id.get(reference)
        if target and target.kind in wanted and (target.kind != "path" or target.item.points):
            self.links.append((entry, target))
            return target
        what = "polyline or polygon" if name == "path" else " or ".join(wanted)
        exists = any(item.id == reference for item in self._tilemap.objects)
        problem = (
            f"{name} refers to object {reference}, which {f'is not a {what}' if exists else 'does not exist'}"
        )
        self._report("broken-reference", entry, problem, f"Point it at a {what}.")
        return None

    def _path(self, entry: Placed) -> Track:
        path = self._follow(entry, "path") or entry
        if not path.item.points:
            return STILL
        values = entry.values
        return PathTrack(
            path.points, path.item.shape == "polygon", values["speed"], values["wait"], values["phase"]
        )

    def _thing(self, entry: Placed, floors: Floors) -> Thing:
        kind, values, box, number = entry.kind, entry.values, entry.box, entry.item.id
        if kind in _STANDING and (kind != "exit" or entry.item.tile):
            (width, height), middle = _STANDING[kind], box.center[0]
            box = Box(middle - width // 2, box.bottom - height, middle + width // 2, box.bottom)
        match kind:
            case "door":
                return Door(kind, box, number)
            case "switch":
                ticks = max(round(values["seconds"] * t.RATE), 2) if values["seconds"] else 0
                return Switch(kind, box, number, ticks=ticks)
            case "spring":
                return things.Spring(kind, box, number, height=values["height"])
            case "sign":
                return things.Sign(
                    kind, box, number, text=values["text"] or getattr(entry.item.text, "text", "")
                )
            case "platform":
                return Platform(kind, box, number, track=self._path(entry), one_way=values["one_way"])
            case "flyer" | "saw":
                shorter = min(box.right - box.left, box.bottom - box.top)
                return Enemy(kind, box.grown(-shorter // 6), number, track=self._path(entry))
            case "walker" | "hopper":
                walk = (
                    floors,
                    box.stance,
                    1 if values["facing"] == "right" else -1,
                    values["speed"],
                    values["range"],
                )
                if kind == "walker":
                    return Enemy(kind, box, number, track=Patrol(*walk))
                track = Hops(*walk, values["height"], round(values["wait"] * t.RATE))
                return Enemy(kind, box, number, track=track)
        return _PLAIN.get(kind, things.Pickup)(kind, box, number)

    def _link(self, built: list[tuple[Placed, Thing]]) -> None:
        by_id = {thing.object_id: thing for _, thing in built}
        for entry, thing in built:
            if isinstance(thing, Switch):
                target = self._follow(entry, "target")
                worked = by_id.get(target.item.id) if target else None
                if isinstance(worked, Door | Platform):
                    worked.switches.append(thing)
                    if isinstance(worked, Platform):
                        thing.ticks = 0  # a platform, once started, keeps going
                elif not entry.values["target"]:
                    self._report(
                        "broken-reference", entry, "the switch has no target", "Set it to a door or platform."
                    )
            elif isinstance(thing, Door) and (key := self._follow(entry, "key")):
                thing.keys = 1 << by_id[key.item.id].index

        doors = [(entry, thing) for entry, thing in built if isinstance(thing, Door)]
        spare = bits_of(it for _, it in built if it.kind == "key")
        for _, door in doors:
            spare &= ~door.keys
        plain = [(entry, door) for entry, door in doors if not entry.values["key"] and not door.switches]
        for count, (entry, door) in enumerate(plain):
            door.keys, door.rivals = spare, bits_of(other for _, other in plain)
            if count >= spare.bit_count():
                remedy = "Place a key, set the door's key property, or point a switch at it."
                self._report("door-without-key", entry, "the door has no key", remedy)
