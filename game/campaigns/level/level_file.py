"""A Tiled map, or a world of them, as a level."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from atlas_core import AssetError, AssetWarning, TileMap
from atlas_core.files import each_spelling, full_path, note_inputs
from game.campaigns.art.art_files import ArtFiles, read_art
from game.campaigns.findings import Finding
from game.campaigns.level.atmosphere import Atmosphere, atmosphere_of
from game.campaigns.level.entity_builder import EntityBuilder
from game.campaigns.level.foreign_pickups import adopt_pickups
from game.campaigns.level.level_ground import LevelGround, Reading, way_of_reading
from game.campaigns.level.map_class import read_map_properties
from game.campaigns.level.maps import IDS_A_MAP, UNIT, LevelMap, read_maps
from game.campaigns.level.name_clashes import name_clashes
from game.campaigns.level.objects import read_placed
from game.campaigns.level.start import find_spawn, mistakes_of_start, named_start
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds
from game.campaigns.manifest.manifest import Land, own_lands
from game.kinds import kind_for
from game.sim.entity import Role
from game.sim.level import Level
from game.sim.rules import LATEST, Rules
from game.sim.terrain import Terrain

_LARGE_TILE = 24  # pixels, from which the hero looks small


class LevelFile:
    """The level, as far as it can be made, with all its mistakes in `findings`."""

    def __init__(
        self,
        path: Path,
        maps: Sequence[LevelMap],
        rules: Rules = LATEST,
        custom_kinds: CustomKinds = NO_CUSTOM_KINDS,
        without: Collection[str] = (),
        art: ArtFiles | None = None,
    ) -> None:
        """The classes named in `without` are left out."""
        self.path, self.custom_kinds, self.art = path, custom_kinds, art or ArtFiles()
        self._under: dict[Rules, LevelFile] = {}
        self.findings: list[Finding] = []
        self.notes = list(self.art.notes)  # for the designer, and no mistakes
        self._values = read_map_properties([it.tilemap for it in maps], self.findings)
        values = self._values[0]
        self.title: str = values["title"] or path.stem
        self.land: str = values["land"]  # one of the game's
        self.listed_in: Land | None = None  # the land of its campaign

        reading = way_of_reading([it.tilemap for it in maps], rules)
        has_foreign_ground = self.has_foreign_ground = reading.habit.solid is not None
        self._unit_is_chosen = bool(values["unit"]) or has_foreign_ground
        self.unit: float = values["unit"] or (maps[0].tilemap.tile_height if has_foreign_ground else UNIT)
        self.maps = [replace(it, scale=UNIT / self.unit) for it in maps]
        if has_foreign_ground:
            for source in self.maps:
                adopt_pickups(source.tilemap)
        terrain = self._read_objects_and_ground(reading, without, rules.cautious_reading)
        self._build(terrain, rules, reading.habit.is_foreign)

    def _read_objects_and_ground(self, reading: Reading, without: Collection[str], cautious: bool) -> Terrain:
        doubts: list[str] = []
        tilemaps = [it.tilemap for it in self.maps]
        left_out = (
            name_clashes(tilemaps, self.custom_kinds, doubts)
            if cautious and self.has_foreign_ground
            else set()
        )
        of_objects: list[Finding] = []
        placed = [
            entry
            for it in self.maps
            for entry in read_placed(it, reading.habit, self.custom_kinds, of_objects, left_out)
        ]
        if start := named_start(self.maps, placed, self.custom_kinds, cautious):
            placed.append(start)
        self.placed = [it for it in placed if it.kind.name not in without and it.variant.name not in without]
        ground = LevelGround(self.path, self.maps, reading, placed, without, left_out)
        self.findings += ground.findings + of_objects
        self.notes += ground.notes + doubts
        self.loose = ground.loose
        return ground.terrain

    def _build(self, terrain: Terrain, rules: Rules, is_foreign: bool) -> None:
        spawn = find_spawn(self.placed, terrain, is_foreign, self.notes)
        builder = EntityBuilder(self.placed, self.findings, rules)
        self.entities, self.links = builder.build(terrain, list(self.loose)), builder.links
        self.level = Level(terrain, spawn or (0, 0), [*self.entities, *self.loose], rules)
        self.findings += mistakes_of_start(self.path, self.level, self.placed, has_spawn=spawn is not None)
        if not self.level.with_role(Role.EXIT):
            end = kind_for(Role.EXIT).name
            remedy = f"Place an object of class {end}."
            self.findings.append(Finding("no-exit", self.path, "", f"there is no {end}", remedy))

    @property
    def tilemap(self) -> TileMap:
        """The only one, or the first of a world."""
        return self.maps[0].tilemap

    def atmospheres(self) -> list[Atmosphere]:
        """Return the light, weather and tune of each map."""
        has_land = not self.has_foreign_ground or any("land" in it.tilemap.properties for it in self.maps)
        lands = {name: it if has_land else it._replace(weather="clear") for name, it in own_lands().items()}
        return [
            atmosphere_of(source, values, lands[values["land"]], self.listed_in)
            for source, values in zip(self.maps, self._values, strict=True)
        ]

    @property
    def music(self) -> Path | None:
        """The tune of its land, for a menu that shows the level."""
        return (self.listed_in and self.listed_in.music) or own_lands()[self.land].music

    @property
    def files(self) -> list[Path]:
        """Everything that it was read from."""
        of_maps = (file for it in self.maps for file in it.tilemap.files)
        return each_spelling([self.path, *of_maps, *self.art.files])

    @property
    def watched(self) -> list[Path]:
        """Everything whose change could change it."""
        return [
            *self.files,
            *self.art.spare,
            *self.custom_kinds.sounds,
            *filter(None, [self.custom_kinds.manifest]),
        ]

    @property
    def unit_hint(self) -> str:
        """For a level that cannot be won, if its scale may be why."""
        height = self.tilemap.tile_height
        if self._unit_is_chosen or height < _LARGE_TILE:
            return ""
        return (
            f"The tiles are {height} pixels high, and the hero is made for {UNIT}. "
            f"To make him fit, set the map property unit to {height}."
        )

    def under(self, rules: Rules) -> LevelFile:
        """The same level under other rules."""
        if rules is self.level.rules:
            return self
        if rules not in self._under:
            file = self._under[rules] = LevelFile(
                self.path, self.maps, rules, self.custom_kinds, art=self.art
            )
            file.listed_in = self.listed_in
        return self._under[rules]

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """From the simulation's pixels to Tiled's."""
        return x * self.unit / UNIT, y * self.unit / UNIT

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Of a point of the simulation. In a world, cells count from the world's origin."""
        x, y = self.to_map(x, y)
        return int(x // self.tilemap.tile_width), int(y // self.tilemap.tile_height)

    def place_of(self, object_id: int) -> str:
        if len(self.maps) == 1:
            return f"object {object_id}"
        number, own_id = divmod(object_id, IDS_A_MAP)
        return f"object {own_id} of {self.maps[min(number, len(self.maps) - 1)].tilemap.path.name}"

    def stance_at(self, object_id: int, in_map: Path | None = None) -> tuple[int, int]:
        """Where the hero stands to start at an object, by default one of the first map."""
        object_id += next((it.first_id for it in self.maps if in_map and it.tilemap.path.samefile(in_map)), 0)
        for entry in self.placed:
            if entry.id == object_id:
                x, y = entry.box.stance
                for lift in range(entry.box.bottom - entry.box.top + 48):
                    if self.level.has_room(self.level.start((x, y - lift))):
                        return x, y - lift
                raise AssetError(entry.file, "there is no room for the hero here", entry.place)
        raise AssetError(
            self.path, f"there is no {self.place_of(object_id)} of the game's classes to start at"
        )


def read_level(
    path: Path,
    rules: Rules = LATEST,
    without: Collection[str] = (),
    faults: list[AssetError] | None = None,
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS,
) -> LevelFile:
    """With its mistakes. `faults` is as for `load_map`."""
    maps = read_maps(path, faults)
    path = full_path(path)
    file = LevelFile(path, maps, rules, custom_kinds, without, read_art(custom_kinds, faults))
    note_inputs([*file.files, *custom_kinds.sounds])  # an image may have come from an atlas, unread
    return file


def load_level(
    path: Path, rules: Rules = LATEST, custom_kinds: CustomKinds = NO_CUSTOM_KINDS, lenient: bool = False
) -> LevelFile:
    """Raises AssetError for the first mistake that makes the level unplayable.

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
        file.findings.insert(
            0, Finding("missing-file", fault.path, fault.place, fault.cause, "A placeholder is drawn.")
        )
    return file
