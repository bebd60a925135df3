"""Reading a Tiled map, or a world of them, as a level. `load_level` and `read_level` are the entry points."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from atlas_core import AssetError, AssetWarning, TileMap
from atlas_core.files import full_path, note_inputs, unique_paths
from game.campaigns.art.art_files import ArtFiles, read_art
from game.campaigns.findings import Finding
from game.campaigns.level.atmosphere import Atmosphere, atmosphere_of
from game.campaigns.level.entity_builder import EntityBuilder
from game.campaigns.level.foreign_pickups import adopt_pickups
from game.campaigns.level.ground.reader import GroundMode
from game.campaigns.level.level_ground import LevelGround, ground_mode
from game.campaigns.level.logic.flags import LevelFlags
from game.campaigns.level.logic.notes import logic_notes
from game.campaigns.level.logic.presence import read_presence
from game.campaigns.level.map_class import read_map_properties, starting_abilities
from game.campaigns.level.maps import IDS_PER_MAP, UNIT, LevelMap, read_maps
from game.campaigns.level.name_clashes import name_clashes
from game.campaigns.level.objects import read_placed
from game.campaigns.level.start import find_spawn, mistakes_of_start, named_start
from game.campaigns.level.start_names import EXIT
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds
from game.campaigns.manifest.manifest import Land, own_lands
from game.kinds.rules.zones import GravityZone
from game.sim.entity import Entity, Role
from game.sim.level import Level
from game.sim.rules import LATEST, Rules
from game.sim.terrain import HEADROOM

_LARGE_TILE = 24  # pixels; beside tiles this large the hero looks small


class LevelFile:
    """A level as far as it can be built. `level` is what the simulation runs, and `findings` has its mistakes."""

    def __init__(
        self,
        path: Path,
        maps: Sequence[LevelMap],
        rules: Rules = LATEST,
        custom_kinds: CustomKinds = NO_CUSTOM_KINDS,
        without: Collection[str] = (),
        art: ArtFiles | None = None,
    ) -> None:
        """The classes and abilities named in `without` are left out."""
        self.path, self.custom_kinds, self.art = path, custom_kinds, art or ArtFiles()
        self.findings: list[Finding] = []
        self.notes = list(self.art.notes)  # remarks for the designer that are not mistakes
        self.listed_in: Land | None = None  # the land of its campaign that lists it
        self._by_rules: dict[Rules, LevelFile] = {}
        tilemaps = [source.tilemap for source in maps]
        mode = ground_mode(tilemaps, rules)
        self._map_properties = read_map_properties(
            tilemaps, self.findings, rules.logic, mode.convention.is_foreign
        )
        values = self._map_properties[0]
        self.title: str = values["title"] or path.stem
        self.land: str = values["land"]  # one of the game's own lands

        self.has_foreign_ground = mode.convention.is_solid is not None
        self._unit_is_chosen = bool(values["unit"]) or self.has_foreign_ground
        # This many of Tiled's pixels stand for UNIT of the simulation's.
        self.unit: float = values["unit"] or (tilemaps[0].tile_height if self.has_foreign_ground else UNIT)
        self.maps = [replace(source, scale=UNIT / self.unit) for source in maps]
        if self.has_foreign_ground:
            for tilemap in tilemaps:
                adopt_pickups(tilemap)
        ground = self._read_objects_and_ground(mode, without, rules)
        self._build(
            ground, rules, mode.convention.is_foreign, starting_abilities(values["abilities"], without)
        )
        if not without:
            self.notes += logic_notes(self.flags, self.entities, self.place_of)
        if not (without or mode.convention.is_foreign):  # Another engine's lines have uses of their own.
            self._note_unused_paths()

    def _read_objects_and_ground(
        self, mode: GroundMode, without: Collection[str], rules: Rules
    ) -> LevelGround:
        # The objects are read first, but what is found in the ground is reported first.
        object_findings: list[Finding] = []
        object_notes: list[str] = []
        scenery = set()
        if rules.cautious_reading and self.has_foreign_ground:
            scenery = name_clashes([source.tilemap for source in self.maps], self.custom_kinds, object_notes)
        placed = []
        for source in self.maps:
            placed += read_placed(
                source, mode.convention, self.custom_kinds, object_findings, scenery, rules.logic
            )
        if start := named_start(self.maps, placed, self.custom_kinds, rules.cautious_reading):
            placed.append(start)
        self.placed = [entry for entry in placed if {entry.kind.name, entry.variant.name}.isdisjoint(without)]
        for entry in self.placed:
            # The pickup of an ability that is left out stays, since it may set a flag too.
            if {**entry.kind.parts, **entry.values}.get("grants") in without:
                entry.values["grants"] = ""
        self.flags = LevelFlags(placed, object_findings, rules.logic)
        ground = LevelGround(self.path, self.maps, mode, placed, without, scenery, self.flags)
        self.islands = ground.islands
        # This comes before the entities are built, so that the flags know of every condition by then.
        self.presence = (
            read_presence(self.maps, placed, self.flags, ground.conditional) if rules.logic else {}
        )
        self.findings += ground.findings + object_findings
        self.flags.findings = self.findings
        self.notes += ground.notes + object_notes
        self.loose = ground.loose
        return ground

    def _build(self, ground: LevelGround, rules: Rules, is_foreign: bool, abilities: int) -> None:
        spawn = find_spawn(self.placed, ground.terrain, is_foreign, self.notes)
        builder = EntityBuilder(self.maps, self.placed, self.flags, self.findings, rules)
        others = [
            *self.loose,
            *ground.conditional.values(),
            *ground.true_walls.values(),
            *self._gravity_of_maps(ground),
        ]
        self.entities = builder.build(ground, others)
        self.links = builder.links
        everything = [*self.entities, *others]
        self.flags.add_setters(
            self.entities, [*builder.conditions, *filter(None, (each.when for each in everything))]
        )
        self.level = Level(ground.terrain, spawn or (0, 0), everything, rules, abilities)
        self.findings += mistakes_of_start(self.path, self.level, self.placed, has_spawn=spawn is not None)
        if not self.level.with_role(Role.EXIT):
            remedy = f"Place an object of class {EXIT}."
            self.findings.append(Finding("no-exit", self.path, "", f"there is no {EXIT}", remedy))

    def _gravity_of_maps(self, ground: LevelGround) -> list[Entity]:
        """Return a zone for each map, and then for the sky above each, unless all have the usual gravity."""
        factors = [
            (area, values["gravity"]) for area, values in zip(ground.areas, self._map_properties, strict=True)
        ]
        if all(factor == 1 for _, factor in factors):
            return []
        skies = [
            (area._replace(top=area.top - HEADROOM, bottom=area.top), factor) for area, factor in factors
        ]
        return [GravityZone(area, factor) for area, factor in factors + skies]

    def _note_unused_paths(self) -> None:
        used = {target for _, target in self.links}
        unused = [
            self.place_of(entry.id) for entry in self.placed if entry.kind.is_line and entry not in used
        ]
        if unused:
            remedy = "To move an object along a path, point its property path at it."
            self.notes.append(f"Nothing uses the path of {', '.join(unused)}. {remedy}")

    @property
    def tilemap(self) -> TileMap:
        """The level's only map, or the first map of a world."""
        return self.maps[0].tilemap

    def atmospheres(self) -> list[Atmosphere]:
        """Return the light, weather and tune of each map."""
        lands = own_lands()
        if self.has_foreign_ground and not any("land" in source.tilemap.properties for source in self.maps):
            lands = {name: land._replace(weather="clear") for name, land in lands.items()}
        return [
            atmosphere_of(source, values, lands[values["land"]], self.listed_in)
            for source, values in zip(self.maps, self._map_properties, strict=True)
        ]

    @property
    def music(self) -> Path | None:
        """The tune of its land, for a menu that shows the level."""
        return (self.listed_in and self.listed_in.music) or own_lands()[self.land].music

    @property
    def files(self) -> list[Path]:
        """Every file that the level was read from."""
        of_maps = (file for source in self.maps for file in source.tilemap.files)
        return unique_paths([self.path, *of_maps, *self.art.files])

    @property
    def watched(self) -> list[Path]:
        """Every file whose change could change the level."""
        manifest = [self.custom_kinds.manifest] if self.custom_kinds.manifest else []
        return [*self.files, *self.art.watched, *self.custom_kinds.sounds, *manifest]

    @property
    def unit_hint(self) -> str:
        """Advice for a level that cannot be won, if its scale may be the reason. Otherwise it is empty."""
        height = self.tilemap.tile_height
        if self._unit_is_chosen or height < _LARGE_TILE:
            return ""
        return (
            f"The tiles are {height} pixels high, and the hero is made for {UNIT}. "
            f"To make him fit, set the map property unit to {height}."
        )

    def with_rules(self, rules: Rules) -> LevelFile:
        """Return the same level, built under other rules."""
        if rules is self.level.rules:
            return self
        if rules not in self._by_rules:
            self._by_rules[rules] = LevelFile(self.path, self.maps, rules, self.custom_kinds, art=self.art)
            self._by_rules[rules].listed_in = self.listed_in
        return self._by_rules[rules]

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point from the simulation's pixels to Tiled's."""
        return x * self.unit / UNIT, y * self.unit / UNIT

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return Tiled's cell at a point of the simulation. In a world, cells count from the world's origin."""
        x, y = self.to_map(x, y)
        return int(x // self.tilemap.tile_width), int(y // self.tilemap.tile_height)

    def place_of(self, object_id: int) -> str:
        """Return the words by which a message names an object."""
        if len(self.maps) == 1:
            return f"object {object_id}"
        number, own_id = divmod(object_id, IDS_PER_MAP)
        return f"object {own_id} of {self.maps[min(number, len(self.maps) - 1)].tilemap.path.name}"

    def stance_at(self, object_id: int, in_map: Path | None = None) -> tuple[int, int]:
        """Return the top left of the hero's body if he starts at an object, by default one of the first map."""
        matching = (source for source in self.maps if in_map and source.tilemap.path.samefile(in_map))
        object_id += next(matching, self.maps[0]).first_id
        for entry in self.placed:
            if entry.id == object_id:
                x, y = entry.box.stance
                for lift in range(entry.box.height + 48):
                    if self.level.has_room(self.level.start((x, y - lift))):
                        return x, y - lift
                raise AssetError(entry.file, "there is no room for the hero here", entry.place)
        cause = f"there is no {self.place_of(object_id)} of the game's classes to start at"
        raise AssetError(self.path, cause)


def read_level(
    path: Path,
    rules: Rules = LATEST,
    without: Collection[str] = (),
    faults: list[AssetError] | None = None,
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS,
) -> LevelFile:
    """Read a level, keeping its mistakes as findings. Given `faults`, a fault that it survives goes there."""
    maps = read_maps(path, faults)
    path = full_path(path)
    file = LevelFile(path, maps, rules, custom_kinds, without, read_art(custom_kinds, faults))
    note_inputs([*file.files, *custom_kinds.sounds])  # an image may have come from an atlas, unread
    return file


def load_level(
    path: Path, rules: Rules = LATEST, custom_kinds: CustomKinds = NO_CUSTOM_KINDS, lenient: bool = False
) -> LevelFile:
    """Read a level to play it, and raise AssetError for the first mistake that makes it unplayable.

    If `lenient`, a missing picture is a placeholder, a warning and the first of the findings.
    """
    faults: list[AssetError] = []
    file = read_level(path, rules, faults=faults if lenient else None, custom_kinds=custom_kinds)
    for fault in faults:
        if not fault.kind.has_placeholder:
            raise fault
    for finding in file.findings:
        if finding.fatal:
            raise finding.error()
    for fault in faults:
        warnings.warn(f"{fault}; a placeholder is drawn", AssetWarning, stacklevel=2)
        finding = Finding("missing-file", fault.path, fault.place, fault.cause, "A placeholder is drawn.")
        file.findings.insert(0, finding)
    return file
