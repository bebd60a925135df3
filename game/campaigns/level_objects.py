"""A map's objects, each with its kind and its checked properties."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any

from atlas_core import MapObject, ObjectLayer, TileMap
from game.campaigns.findings import Finding, read_properties, unknown_class
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.base.piece import Piece
from game.sim.state import Box


@dataclass
class Placed:
    """An object of one of the game's classes."""

    item: MapObject
    layer: ObjectLayer
    kind: type[Piece]
    values: dict[str, Any]

    @property
    def place(self) -> str:
        return _place(self.layer, self.item)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A point given from the object's position, in the level."""
        turn = radians(self.item.rotation)
        c, s = round(cos(turn), 9), round(sin(turn), 9)
        left, top = self.item.x + self.layer.offset[0], self.item.y + self.layer.offset[1]
        return left + x * c - y * s, top + x * s + y * c

    @property
    def points(self) -> list[tuple[float, float]]:
        return [self.point(x, y) for x, y in self.item.points]

    @property
    def is_closed(self) -> bool:
        return self.item.shape == "polygon"

    @property
    def box(self) -> Box:
        item = self.item
        if item.points or not (item.width and item.height):
            x, y = (round(value) for value in self.point(*(item.points or [(0, 0)])[0]))
            width, height = self.kind.size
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
    plain_line = next(name for name, kind in OBJECT_KINDS.items() if kind.is_line)
    for layer in (it for it in tilemap.layers if isinstance(it, ObjectLayer)):
        for item in layer.objects:
            name, place = item.class_name or (plain_line if item.points else ""), _place(layer, item)
            if kind := OBJECT_KINDS.get(name):
                values = read_properties(item.properties, kind, tilemap.path, place, findings)
                placed.append(Placed(item, layer, kind, values))
            elif name in TILE_KINDS:
                problem, remedy = f"{name} is a class of tiles", "Paint it on a tile layer."
                findings.append(Finding("misplaced", tilemap.path, place, problem, remedy))
            elif name:
                findings.append(unknown_class(name, OBJECT_KINDS, tilemap.path, place))
    return placed


def _place(layer: ObjectLayer, item: MapObject) -> str:
    return f"layer {layer.name!r}, object {item.id}"
