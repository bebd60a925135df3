"""A campaign, opened from a folder or a zip."""

import warnings
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from os.path import realpath
from pathlib import Path

from atlas_core import AssetError, AssetWarning
from atlas_core.files import full_path, note_inputs, read_bytes
from game.campaigns.level.level_file import LevelFile, load_level
from game.campaigns.level.maps import map_names, maps_in
from game.campaigns.level.overworld_map import OverworldMap, read_overworld_map
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds, custom_kinds_of
from game.campaigns.manifest.manifest import (
    MANIFEST,
    Land,
    Manifest,
    check_levels,
    manifest_in,
    own_manifest,
    read_manifest,
)
from game.campaigns.manifest.par import Par
from game.campaigns.manifest.story import Hat
from game.campaigns.manifest.tunes import TUNES
from game.campaigns.names import list_folder
from game.campaigns.origin.identity import claim_local_id, storage_name
from game.campaigns.origin.origin import Origin, SandboxedFolder
from game.campaigns.story_files import FigureArt, figure_art
from game.campaigns.summaries import Summary, digest_of, stored_summary
from game.export_info import designers_game
from game.kinds.rules.goals import Exit
from game.paths import EXPORTED_CAMPAIGN, LEVELS
from game.sim.entity import Role
from game.sim.level import Level
from game.sim.rules import LATEST, Rules


def exits_of(level: Level) -> list[Exit]:
    return [entity for entity in level.with_role(Role.EXIT) if isinstance(entity, Exit)]


EARLIER_LEVELS = LEVELS / "earlier"
_LAST_RULES_BEFORE_REMAKE = 4


@dataclass(eq=False)
class LevelEntry:
    """A level of a campaign, or one on its own. Its map is not read until it is needed."""

    path: Path
    land: Land = field(default_factory=Land)
    origin: Origin = field(default_factory=Origin)
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    is_own: bool = False  # whether it is one of the game's levels, whose summaries are stored

    @cached_property
    def known(self) -> Summary | None:
        """The summary from the last load, or else the stored one, or None if the level must be loaded first."""
        return stored_summary(self.path) if self.is_own else None

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def par(self) -> Par | None:
        return self.land.par.get(self.id)

    @property
    def gems_needed(self) -> int:
        """The number of its land's gems that opens the level, or 0 if gems do not open it."""
        return self.land.gems.get(self.id, 0)

    @property
    def is_side(self) -> bool:
        return self.is_secret or self.id in self.land.gems

    @property
    def is_secret(self) -> bool:
        return self.id in self.land.secret

    @property
    def summary(self) -> Summary:
        return self.known or self.load_summary()

    def as_played_under(self, rules: Rules) -> "LevelEntry":
        """Return the level that a replay with these rules was played on, which for a remade one is its released map."""
        earlier = EARLIER_LEVELS / self.path.name
        is_remade = earlier.exists() and realpath(self.path.parent) == realpath(LEVELS)
        return (
            replace(self, path=earlier) if is_remade and rules.number <= _LAST_RULES_BEFORE_REMAKE else self
        )

    def load_summary(self) -> Summary:
        """Load the level and return its summary, which holds the fault if it does not load."""
        with suppress(AssetError):
            self.load()
        assert self.known is not None
        return self.known

    def load(self, rules: Rules = LATEST, lenient: bool = False) -> LevelFile:
        """Load the level with its land's music and weather, and refresh its summary. Raises AssetError."""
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
        no_exit = next((str(finding) for finding in file.findings if finding.kind == "no-exit"), "")
        gems = tuple(gem.object_id for gem in file.level.with_role(Role.GEM))
        variants = self.custom_kinds.variants.values()
        classes = [(custom.name, custom.kind.name, custom.size, dict(custom.defaults)) for custom in variants]
        with self.origin.reading():
            # The game's own tilesets keep their meaning, so its levels are told apart by their maps alone.
            digest = digest_of([self.path]) if self.is_own else digest_of(file.files, repr(classes))
        maps = map_names(file.path, file.maps)
        opens = tuple(sorted({goal.opens for goal in exits_of(file.level) if goal.opens}))
        return Summary(file.title, file.land, gems, self.origin.shown(no_exit), maps, opens, digest)


class Campaign:
    """A manifest's levels in order. The main road is all of them but the side levels, which gems or exits open."""

    def __init__(self, manifest: Manifest, origin: Origin) -> None:
        self.manifest, self.origin = manifest, origin
        self.entries = [
            LevelEntry(path, land, origin, manifest.custom_kinds)
            for land in manifest.lands
            for path in land.levels
        ]
        self.road = [entry for entry in self.entries if not entry.is_side]
        self._hat_art: dict[Hat, FigureArt | None] = {}

    @property
    def first(self) -> LevelEntry:
        """The level with which play begins."""
        return self.entries[self.playable_from(0) or 0]

    def entry(self, level_id: str) -> LevelEntry | None:
        return next((entry for entry in self.entries if entry.id == level_id), None)

    def hat_art(self, hat: Hat | None) -> FigureArt | None:
        """Return a hat's art, or None for no hat and for one whose art does not load."""
        if hat and hat not in self._hat_art:
            self._hat_art[hat] = None
            with suppress(AssetError), self.origin.reading():
                self._hat_art[hat] = figure_art(hat.figure, self.manifest.path)
        return self._hat_art[hat] if hat else None

    def overworld_map(self) -> OverworldMap | None:
        """Read its own map of the lands, if it has one. Raises AssetError."""
        if self.manifest.map is None:
            return None
        with self.origin.reading():
            return read_overworld_map(self.manifest.map, [entry.id for entry in self.entries])

    @property
    def save_name(self) -> str:
        """The path of the file that holds its progress, relative to the player's folder."""
        return "save.json" if self.is_own else f"saves/{storage_name(self.local_id)}.json"

    @property
    def is_own(self) -> bool:
        """Whether this is the built-in campaign. A copy of that, with the same id, is not."""
        return realpath(self.manifest.path.parent) == realpath(LEVELS)

    @cached_property
    def local_id(self) -> str:
        """The id on this machine, which has a number added if a different campaign had the id first."""
        return claim_local_id(self.manifest, self.origin)

    def claim_nothing(self) -> None:
        """Call this first when it is only previewed, so that nothing about it is stored."""
        self.local_id = claim_local_id(self.manifest, self.origin, read_only=True)

    def claim_saves(self) -> None:
        """Call this when it is played or added: any progress under its local id is its own from then on."""
        if not self.is_own:
            self.local_id = claim_local_id(self.manifest, self.origin, takes_saves=True)

    @property
    def own_tunes(self) -> list[Path]:
        """The music and sound files that come with the campaign."""
        tunes = self.manifest.music, *(land.music for land in self.manifest.lands), *self.manifest.story.audio
        own = [tune for tune in tunes if tune and tune.parent != TUNES]
        return list(dict.fromkeys(own + self.manifest.custom_kinds.sounds))

    def playable_from(self, start: int) -> int | None:
        """Return the index of the first level of the main road, from `start` on, that is not broken."""
        ahead = enumerate(self.entries[start:], start)
        return next((index for index, entry in ahead if not entry.is_side and not entry.summary.fault), None)

    def road_after(self, passed: Container[str]) -> list[LevelEntry]:
        """Return what is left of the main road after the last of these levels."""
        places = (place for place, entry in enumerate(self.road, 1) if entry.id in passed)
        return self.road[max(places, default=0) :]

    def road_of(self, land: Land) -> list[LevelEntry]:
        """Return a land's part of the main road, whose gems open its side levels."""
        return [entry for entry in self.road if entry.land is land]


@cache
def own_campaign() -> Campaign:
    campaign = Campaign(own_manifest(), Origin())
    for entry in campaign.entries:
        entry.is_own = True
    note_inputs(entry.path for entry in campaign.entries)
    return campaign


@cache
def main_campaign() -> Campaign:
    """Return the campaign that the program opens on: the designer's in their export, or else the game's own."""
    return open_sandboxed(SandboxedFolder(EXPORTED_CAMPAIGN)) if designers_game() else own_campaign()


def is_campaign(path: Path) -> bool:
    """Say whether a path is meant as a campaign, and not as a map."""
    return path.is_dir() or path.suffix.lower() in (".zip", ".toml")


def open_campaign(path: Path) -> Campaign:
    """Open a folder, a manifest or a zip. Raises AssetError, but not for a broken level."""
    path = full_path(path)
    if path.is_dir():
        return Campaign(_manifest_of(path, path.name), Origin())
    if path.suffix.lower() == ".toml":
        return Campaign(read_manifest(path), Origin())
    if path.exists() and not is_campaign(path):
        raise AssetError(path, "it is not a campaign, which is a folder or a zip")
    return open_sandboxed(SandboxedFolder.unpacking(path, read_bytes(path)))


def open_sandboxed(origin: SandboxedFolder) -> Campaign:
    """Open the campaign of an unpacked zip. It may lie some folders down, as when a folder is zipped whole."""
    with origin.reading():
        folders = _folders_by_depth(origin.root)
        found = list(filter(manifest_in, folders)) or list(filter(maps_in, folders))
        folder, *others = found or [origin.root]
        if others and len(others[0].parts) == len(folder.parts):
            raise AssetError(origin.root, f"it holds several campaigns: {folder.name} and {others[0].name}")
        manifest = _manifest_of(folder, origin.name.stem if folder == origin.root else folder.name)
        campaign = Campaign(manifest, origin)
        files = [entry.path for entry in campaign.entries] + campaign.own_tunes
        files += [variant.art for variant in manifest.custom_kinds.variants.values() if variant.art]
        files += [figure.art for figure in manifest.story.figures if isinstance(figure.art, Path)]
        for file in files + manifest.story.backdrops + manifest.menu_art:
            if not file.is_relative_to(origin.root):
                raise AssetError(manifest.path, f"it names a file outside the zip: {file}")
    return campaign


def _folders_by_depth(root: Path) -> list[Path]:
    folders = [root]
    for folder in folders:
        folders += [path for path in list_folder(folder) if path.is_dir() and path.name != "__MACOSX"]
    return folders


def _manifest_of(folder: Path, name: str) -> Manifest:
    """Read a folder's manifest. If it has none, make one land of its maps, with `name` as id and title."""
    if path := manifest_in(folder):
        return read_manifest(path)
    if not (maps := maps_in(folder)):
        raise AssetError(folder, f"it is not a campaign: it holds no {MANIFEST} and no .tmx or .tmj map")
    for stray in (path for path in list_folder(folder) if ".toml" in path.name.lower()):
        warnings.warn(f"{stray} is not read: a manifest is named {MANIFEST}", AssetWarning, stacklevel=2)
    lands = (Land(levels=tuple(maps.values())),)
    check_levels(folder, lands)
    return Manifest(folder / MANIFEST, name, name, lands, custom_kinds=custom_kinds_of(folder / MANIFEST))
