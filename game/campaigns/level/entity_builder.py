"""Building each placed object as its kind says, and following the references between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from game.campaigns.findings import Finding
from game.campaigns.level.objects import Placed
from game.kinds import OBJECT_KINDS
from game.kinds.base.piece import Piece
from game.sim.entity import Entity
from game.sim.rules import Rules
from game.sim.terrain import Terrain
from game.sim.tracks import Floors


class EntityBuilder:
    def __init__(self, placed: Sequence[Placed], findings: list[Finding], rules: Rules) -> None:
        self.rules = rules
        self._placed, self._findings = placed, findings
        self._by_id = {entry.id: entry for entry in placed}
        self.pieces_by_id: dict[int, Piece] = {}
        self.links: list[tuple[Placed, Placed]] = []

    def build(self, terrain: Terrain, loose_tiles: Sequence[Entity]) -> dict[Piece, Placed]:
        """The pieces take the first indices, and the loose tiles the rest."""
        classes = self.rules.classes
        acting = [it for it in self._placed if classes is None or it.kind.name in classes]
        walls = [entry.box for entry in acting if entry.kind.turns_walkers]
        floors = Floors(terrain, walls + [tile.box for tile in loose_tiles])
        placements: dict[Piece, _Placement] = {}
        for entry in acting:
            if not entry.kind.is_marker:
                placement = _Placement(self, entry, floors)
                placements[entry.kind(placement)] = placement
        pieces = list(placements)
        for index, entity in enumerate([*pieces, *loose_tiles]):
            entity.index = index
        self.pieces_by_id = {piece.object_id: piece for piece in pieces}
        for piece in pieces:
            piece.link(placements[piece])
        for kind in dict.fromkeys(type(piece) for piece in pieces):
            kind.settle({piece: placements[piece] for piece in pieces if type(piece) is kind}, pieces)
        return {piece: placement.entry for piece, placement in placements.items()}

    def report(self, entry: Placed, finding: str, problem: str, remedy: str) -> None:
        self._findings.append(Finding(finding, entry.file, entry.place, problem, remedy))

    def follow(self, entry: Placed, name: str) -> Placed | None:
        """The object that a property points at, if it is of a kind that will do."""
        reference, wanted = entry.values[name], entry.kind.properties[name].points_at
        if not reference:
            return None
        target = self._by_id.get(entry.source.first_id + reference)
        if target and issubclass(target.kind, wanted) and (target.item.points or not target.kind.is_line):
            self.links.append((entry, target))
            return target
        kinds = [kind for kind in OBJECT_KINDS.values() if issubclass(kind, wanted)]
        what = " or ".join(sorted("polyline or polygon" if kind.is_line else kind.name for kind in kinds))
        exists = any(item.id == reference for item in entry.source.tilemap.objects)
        fault = f"is not a {what}" if exists else "does not exist"
        problem = f"{name} refers to object {reference}, which {fault}"
        self.report(entry, "broken-reference", problem, f"Point it at a {what}.")
        return None


class _Placement:
    def __init__(self, builder: EntityBuilder, entry: Placed, floors: Floors) -> None:
        self._builder, self.entry = builder, entry
        self.box, self.object_id, self.floors = entry.box, entry.id, floors
        self.rules = builder.rules
        self.values: Mapping[str, Any] = entry.values
        self.has_picture = entry.item.tile is not None
        self.text = entry.item.text.text if entry.item.text else ""

    def line(self, name: str) -> Placed:
        return self._builder.follow(self.entry, name) or self.entry

    def piece(self, name: str) -> Piece | None:
        target = self._builder.follow(self.entry, name)
        return self._builder.pieces_by_id.get(target.id) if target else None

    def report(self, finding: str, problem: str, remedy: str) -> None:
        self._builder.report(self.entry, finding, problem, remedy)
