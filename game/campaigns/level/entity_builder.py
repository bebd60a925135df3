"""Building an entity for each placed object, and following the references between them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from atlas_core import MapObject, ObjectLayer
from atlas_core.errors import nearest_hint
from game.campaigns.findings import Finding
from game.campaigns.level.level_ground import LevelGround
from game.campaigns.level.logic.flags import LevelFlags
from game.campaigns.level.maps import LevelMap
from game.campaigns.level.objects import PlacedObject
from game.kinds import OBJECT_KINDS
from game.sim.conditions import NEVER, Condition
from game.sim.entity import Entity
from game.sim.map_entity import MapEntity
from game.sim.rules import Rules
from game.sim.tracks import Floors


class EntityBuilder:
    def __init__(
        self,
        maps: Sequence[LevelMap],
        placed: Sequence[PlacedObject],
        flags: LevelFlags,
        findings: list[Finding],
        rules: Rules,
    ) -> None:
        self.rules, self.flags = rules, flags
        self._maps, self._placed, self.findings = maps, placed, findings
        self.placed_by_id = {entry.id: entry for entry in placed}
        self.entities_by_id: dict[int, MapEntity] = {}
        self.links: list[tuple[PlacedObject, PlacedObject]] = []  # an object, and one that it points at
        self.conditions: list[Condition] = []  # those that rules have asked for, such as a door's

    @cached_property
    def objects_by_name(self) -> dict[str, list[tuple[LevelMap, ObjectLayer, MapObject]]]:
        """Every object of the level that has a name, whatever its class."""
        named: dict[str, list[tuple[LevelMap, ObjectLayer, MapObject]]] = {}
        for source in self._maps:
            for layer in (layer for layer in source.tilemap.layers if isinstance(layer, ObjectLayer)):
                for item in (item for item in layer.objects if item.name.strip()):
                    named.setdefault(item.name.strip(), []).append((source, layer, item))
        return named

    def build(self, ground: LevelGround, others: Sequence[Entity]) -> dict[Entity, PlacedObject]:
        """Return the objects' entities. They take the first indices, and the `others` take the rest."""
        classes = self.rules.classes
        active = [entry for entry in self._placed if classes is None or entry.kind.name in classes]
        walls = [entry.box for entry in active if entry.kind.rule.turns_walkers]
        floors = Floors(ground.all_ground, walls + [tile.box for tile in ground.loose], ground.terrain)
        placements: dict[MapEntity, _Placement] = {}
        for entry in active:
            if not entry.kind.is_marker:
                placement = _Placement(self, entry, floors)
                entity = entry.kind.rule(placement)
                entity.when = self.flags.when_of_placed(entry)
                placements[entity] = placement
        entities = list(placements)
        for index, each in enumerate([*entities, *others]):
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
        self.values: Mapping[str, Any] = {**entry.kind.parts, **entry.variant.defaults, **entry.values}
        self.label = entry.item.name.strip()
        self.is_tile_object = entry.item.tile is not None
        self.text = entry.item.text.text if entry.item.text else ""

    def shape(self, name: str) -> PlacedObject:
        return self._follow(name) or self.entry

    def entity(self, name: str) -> MapEntity | None:
        target = self._follow(name)
        return self._builder.entities_by_id.get(target.id) if target else None

    def condition(self, name: str) -> Condition | None:
        text = self.values[name]
        if not (self.rules.logic and text.strip()):
            return None
        condition = self._builder.flags.condition(text, name, self.entry.file, self.entry.place) or NEVER
        self._builder.conditions.append(condition)
        return condition

    def named(self, name: str) -> PlacedObject | None:
        """Of several objects with the name, one in the same map is meant. An object never means itself."""
        entry, wanted, known = self.entry, self.values[name].strip(), self._builder.objects_by_name
        found = [each for each in known.get(wanted, ()) if each[2] is not entry.item]
        found = [each for each in found if each[0] is entry.source] or found
        if len(found) == 1:
            [(source, layer, item)] = found
            target = self._builder.placed_by_id.get(source.first_id + item.id)
            # An object with no class has its own size or, if it is a point, this one's.
            target = target or PlacedObject(source, layer, item, entry.variant, {})
            self._builder.links.append((entry, target))
            return target
        if found:
            places = " and ".join(
                f"object {item.id} of {source.tilemap.path.name}" for source, _, item in found[:3]
            )
            self.report(
                "broken-reference",
                f"it leads to {wanted[:40]!r}, which is the name of {places}",
                "Give each its own name.",
            )
        else:
            cause = f"no other object is named {wanted[:40]!r}" if wanted else f"{name!r} is not set"
            hint = nearest_hint(wanted, known.keys() - {self.label}) if wanted else ""
            remedy = f"Give its property {name!r} the Name of an object in any map of the world{hint or '.'}"
            self.report("broken-reference", f"the {self.name} leads nowhere: {cause}", remedy)
        return None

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
