"""A campaign, opened from a folder or a zip."""

import warnings
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from os.path import realpath
from pathlib import Path

from atlas_core import AssetError, AssetWarning, load_world
from atlas_core.files import full_path, note_inputs, read_bytes
from game.campaigns.level.level_file import LevelFile, load_level
from game.campaigns.level.maps import is_world, map_names
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds, custom_kinds_of
from game.campaigns.manifest.manifest import (
    MANIFEST,
    Land,
    Manifest,
    check_levels,
    own_manifest,
    read_manifest,
)
from game.campaigns.manifest.par import Par
from game.campaigns.manifest.story import Hat
from game.campaigns.manifest.tunes import TUNES
from game.campaigns.names import listing, natural_order
from game.campaigns.origin.identity import claim_local_id, storage_name
from game.campaigns.origin.origin import Origin, SandboxedFolder
from game.campaigns.story_files import FigureArt, figure_art
from game.campaigns.summaries import Summary, digest_of, stored_summary
from game.paths import LEVELS
from game.sim.entity import Role
from game.sim.rules import LATEST, Rules

_MAP_SUFFIXES = (".tmj", ".tmx", ".world")  # of two with one name, the later is taken: the other is an export


@dataclass(eq=False)
class Entry:
    """A level of a campaign, or one on its own. Its map is not read until it is needed."""

    path: Path
    land: Land = field(default_factory=Land)
    origin: Origin = field(default_factory=Origin)
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    is_own: bool = False  # whether it is one of the game's levels, whose summaries are stored

    @cached_property
    def known(self) -> Summary | None:
        """The summary as of the last load, or before that the stored one."""
        return stored_summary(self.path) if self.is_own else None

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def par(self) -> Par | None:
        return self.land.par.get(self.id)

    @property
    def gems_wanted(self) -> int:
        """Of its land's, to open it. A level of the main road wants none."""
        return self.land.gems.get(self.id, 0)

    @property
    def is_side(self) -> bool:
        return self.id in self.land.gems

    @property
    def summary(self) -> Summary:
        return self.known or self.study()

    def study(self) -> Summary:
        with suppress(AssetError):
            self.load()
        assert self.known is not None
        return self.known

    def load(self, rules: Rules = LATEST, lenient: bool = False) -> LevelFile:
        """With its land's music and weather. Raises AssetError."""
        try:
            with self.origin.reading():
                file = load_level(self.path, rules, self.custom_kinds, lenient)
        except AssetError as error:
            self.known = Summary(self.id, fault=str(error))
            raise
        file.listed_in = self.land
        note_inputs(filter(None, [file.music]))
        self.known = self._summary_of(file)
        return file

    def _summary_of(self, file: LevelFile) -> Summary:
        fault = next((self.origin.shown(str(it)) for it in file.findings if it.kind == "no-exit"), "")
        gems = tuple(gem.object_id for gem in file.level.with_role(Role.GEM))
        classes = [
            (it.name, it.kind.name, it.size, dict(it.defaults)) for it in self.custom_kinds.variants.values()
        ]
        with self.origin.reading():
            # The game's own tilesets keep their meaning, so its levels are told apart by their maps alone.
            digest = digest_of([self.path]) if self.is_own else digest_of(file.files, repr(classes))
        return Summary(file.title, file.land, gems, fault, map_names(file.path, file.maps), digest)


class Campaign:
    def __init__(self, manifest: Manifest, origin: Origin) -> None:
        self.manifest, self.origin = manifest, origin
        self.entries = [
            Entry(path, land, origin, manifest.custom_kinds)
            for land in manifest.lands
            for path in land.levels
        ]
        self.road = [entry for entry in self.entries if not entry.is_side]
        self._hat_art: dict[Hat, FigureArt | None] = {}

    @property
    def first(self) -> Entry:
        """The level with which play begins."""
        return self.entries[self.playable_from(0) or 0]

    def entry(self, level_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == level_id), None)

    def hat_art(self, hat: Hat | None) -> FigureArt | None:
        """None for no hat, and for one whose art does not load."""
        if hat and hat not in self._hat_art:
            self._hat_art[hat] = None
            with suppress(AssetError), self.origin.reading():
                self._hat_art[hat] = figure_art(hat.figure, self.manifest.path)
        return self._hat_art[hat] if hat else None

    @property
    def save_name(self) -> str:
        """Of the file that holds its progress, in the player's folder."""
        return "save.json" if self.is_own else f"saves/{storage_name(self.local_id)}.json"

    @property
    def is_own(self) -> bool:
        """Whether it is the game's. A copy with the same id is not."""
        return realpath(self.manifest.path.parent) == realpath(LEVELS)

    @cached_property
    def local_id(self) -> str:
        """Its id on this machine, which has a number added if a different campaign had the id first."""
        return claim_local_id(self.manifest, self.origin)

    def claim_nothing(self) -> None:
        """Call this first when it is only previewed, so that nothing about it is stored."""
        self.local_id = claim_local_id(self.manifest, self.origin, only_asks=True)

    def claim_saves(self) -> None:
        """Call this when it is played or added: any progress under its local id is its own from then on."""
        if not self.is_own:
            self.local_id = claim_local_id(self.manifest, self.origin, takes_saves=True)

    @property
    def own_tunes(self) -> list[Path]:
        """The files of music and sound that it brings."""
        tunes = self.manifest.music, *(land.music for land in self.manifest.lands), *self.manifest.story.audio
        own = [tune for tune in tunes if tune and tune.parent != TUNES]
        return list(dict.fromkeys(own + self.manifest.custom_kinds.sounds))

    def playable_from(self, index: int) -> int | None:
        """The first level of the main road, from here on, that is not broken."""
        ahead = enumerate(self.entries[index:], index)
        return next((i for i, entry in ahead if not entry.is_side and not entry.summary.fault), None)

    def road_after(self, passed: Container[str]) -> list[Entry]:
        """What is left of the main road beyond the last of these levels."""
        places = (place for place, entry in enumerate(self.road, 1) if entry.id in passed)
        return self.road[max(places, default=0) :]

    def road_of(self, land: Land) -> list[Entry]:
        """The levels whose gems open its side levels."""
        return [entry for entry in self.road if entry.land is land]


@cache
def own_campaign() -> Campaign:
    campaign = Campaign(own_manifest(), Origin())
    for entry in campaign.entries:
        entry.is_own = True
    note_inputs(entry.path for entry in campaign.entries)
    return campaign


def is_campaign(path: Path) -> bool:
    """Whether a path is meant as one, and not as a map."""
    return path.is_dir() or path.suffix.lower() in (".zip", ".toml")


def open_campaign(path: Path) -> Campaign:
    """A folder, its manifest, or a zip. Raises AssetError, but not for a broken level."""
    path = full_path(path)
    if path.is_dir():
        return Campaign(_manifest_of(path, path.name), Origin())
    if path.suffix.lower() == ".toml":
        return Campaign(read_manifest(path), Origin())
    if path.exists() and not is_campaign(path):
        raise AssetError(path, "it is not a campaign, which is a folder or a zip")
    return open_sealed(SandboxedFolder.unpacking(path, read_bytes(path)))


def open_sealed(origin: SandboxedFolder) -> Campaign:
    """The campaign may lie some folders down, as when a folder is zipped whole."""
    with origin.reading():
        folders = _folders_by_depth(origin.root)
        found = [it for it in folders if manifest_in(it)] or [it for it in folders if maps_in(it)]
        folder, *others = found or [origin.root]
        if others and len(others[0].parts) == len(folder.parts):
            raise AssetError(origin.root, f"it holds several campaigns: {folder.name} and {others[0].name}")
        manifest = _manifest_of(folder, origin.name.stem if folder == origin.root else folder.name)
        campaign = Campaign(manifest, origin)
        art = [it.art for it in manifest.custom_kinds.variants.values() if it.art]
        art += [
            it.art for it in manifest.story.figures if isinstance(it.art, Path)
        ] + manifest.story.backdrops
        for file in (*(entry.path for entry in campaign.entries), *campaign.own_tunes, *art):
            if not file.is_relative_to(origin.root):
                raise AssetError(manifest.path, f"it names a file outside the zip: {file}")
    return campaign


def _folders_by_depth(root: Path) -> list[Path]:
    folders = [root]
    for folder in folders:
        folders += [it for it in listing(folder) if it.is_dir() and it.name != "__MACOSX"]
    return folders


def manifest_in(folder: Path) -> Path | None:
    # Notepad adds .txt, and Windows then hides it.
    return next((it for it in listing(folder) if it.name.lower() in (MANIFEST, f"{MANIFEST}.txt")), None)


def maps_in(folder: Path) -> dict[str, Path]:
    """By id, in natural order. The maps of a world are one level, so only the world is listed."""
    files = [path for path in listing(folder) if path.suffix.lower() in _MAP_SUFFIXES]
    parts = {part for path in files for part in maps_of_world(path)}
    files.sort(key=lambda path: (natural_order(path.stem), path.suffix.lower()))
    return {path.stem: path for path in files if realpath(path) not in parts}


def maps_of_world(path: Path) -> list[str]:
    """Their real paths. None of a map, or of a world that does not load."""
    with suppress(AssetError):
        return [realpath(it.path) for it in load_world(path)] if is_world(path) else []
    return []


def _manifest_of(folder: Path, name: str) -> Manifest:
    """With no manifest, a folder is one land of its maps, and `name` is its id and title."""
    if path := manifest_in(folder):
        return read_manifest(path)
    if not (maps := maps_in(folder)):
        raise AssetError(folder, f"it is not a campaign: it holds no {MANIFEST} and no .tmx or .tmj map")
    for stray in (path for path in listing(folder) if ".toml" in path.name.lower()):
        warnings.warn(f"{stray} is not read: a manifest is named {MANIFEST}", AssetWarning, stacklevel=2)
    lands = (Land(levels=tuple(maps.values())),)
    check_levels(folder, lands)
    return Manifest(folder / MANIFEST, name, name, lands, custom_kinds=custom_kinds_of(folder / MANIFEST))
