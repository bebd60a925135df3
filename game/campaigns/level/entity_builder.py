"""Building an entity for each placed object, and following the references between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from game.campaigns.findings import Finding
from game.campaigns.level.objects import PlacedObject
from game.kinds import OBJECT_KINDS
from game.sim.entity import Entity
from game.sim.map_entity import MapEntity
from game.sim.rules import Rules
from game.sim.terrain import Terrain
from game.sim.tracks import Floors


class EntityBuilder:
    def __init__(self, placed: Sequence[PlacedObject], findings: list[Finding], rules: Rules) -> None:
        self.rules = rules
        self._placed, self.findings = placed, findings
        self.placed_by_id = {entry.id: entry for entry in placed}
        self.entities_by_id: dict[int, MapEntity] = {}
        self.links: list[tuple[PlacedObject, PlacedObject]] = []  # an object, and one that it points at

    def build(self, terrain: Terrain, loose_tiles: Sequence[Entity]) -> dict[Entity, PlacedObject]:
        """Return the objects' entities. They take the first indices, and the loose tiles take the rest."""
        classes = self.rules.classes
        active = [entry for entry in self._placed if classes is None or entry.kind.name in classes]
        walls = [entry.box for entry in active if entry.kind.rule.turns_walkers]
        floors = Floors(terrain, walls + [tile.box for tile in loose_tiles])
        placements: dict[MapEntity, _Placement] = {}
        for entry in active:
            if not entry.kind.is_marker:
                placement = _Placement(self, entry, floors)
                placements[entry.kind.rule(placement)] = placement
        entities = list(placements)
        for index, each in enumerate([*entities, *loose_tiles]):
            each.index = index
        self.entities_by_id = {entity.object_id: entity for entity in entities}
        for entity in entities:
            entity.link(placements[entity])
        for rule in dict.fromkeys(type(entity) for entity in entities):
            alike = {entity: placements[entity] for entity in entities if type(entity) is rule}
            rule.link_all(alike, entities)
        return {entity: placement.entry for entity, placement in placements.items()}


class _Placement:
    """The `Placement` that a rule is built from."""

    def __init__(self, builder: EntityBuilder, entry: PlacedObject, floors: Floors) -> None:
        self._builder, self.entry = builder, entry
        self.name, self.usual_size = entry.kind.name, entry.kind.size
        self.box, self.object_id = entry.box, entry.id
        self.floors, self.rules = floors, builder.rules
        self.values: Mapping[str, Any] = entry.values
        self.is_tile_object = entry.item.tile is not None
        self.text = entry.item.text.text if entry.item.text else ""

    def shape(self, name: str) -> PlacedObject:
        return self._follow(name) or self.entry

    def entity(self, name: str) -> MapEntity | None:
        target = self._follow(name)
        return self._builder.entities_by_id.get(target.id) if target else None

    def report(self, finding: str, problem: str, remedy: str) -> None:
        self._builder.findings.append(Finding(finding, self.entry.file, self.entry.place, problem, remedy))

    def _follow(self, name: str) -> PlacedObject | None:
        """Return the object that a property points at. If that is missing or of the wrong kind, report it."""
        entry = self.entry
        reference, wanted = entry.values[name], entry.kind.properties[name].points_at
        if not reference:
            return None
        target = self._builder.placed_by_id.get(entry.source.first_id + reference)
        if target and issubclass(target.kind.rule, wanted) and (target.points or not target.kind.is_line):
            self._builder.links.append((entry, target))
            return target
        kinds = [kind for kind in OBJECT_KINDS.values() if issubclass(kind.rule, wanted)]
        what = " or ".join(sorted("polyline or polygon" if kind.is_line else kind.name for kind in kinds))
        exists = any(item.id == reference for item in entry.source.tilemap.objects)
        fault = f"is not a {what}" if exists else "does not exist"
        problem = f"{name} refers to object {reference}, which {fault}"
        self.report("broken-reference", problem, f"Point it at a {what}.")
        return None
