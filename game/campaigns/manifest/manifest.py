"""campaign.toml: a campaign's name, lands and levels."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from atlas_core import AssetError
from atlas_core.files import read_toml
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds, custom_kinds_of
from game.campaigns.manifest.kind_tables import read_variants
from game.campaigns.manifest.par import Par, par_from_gold
from game.campaigns.manifest.story import Story, read_story
from game.campaigns.manifest.toml_table import Table, Text
from game.campaigns.manifest.tunes import music_of, own_tunes
from game.campaigns.names import list_folder
from game.campaigns.schema import checked
from game.kinds.weather import WEATHER
from game.paths import LEVELS

FORMAT = 1
MANIFEST = "campaign.toml"
MANIFEST_NAMES = MANIFEST, f"{MANIFEST}.txt"  # Notepad adds .txt, and Windows then hides it
MOST_LEVELS = 1000
COMPANIONS = "star", "spark"
_ART_SUFFIXES = {"logo": ".png", "icon": ".png", "map": ".tmx"}  # each key's usual kind of file
_TOP_VALUES = "format", "id", "title", "author", "music", "inserted", *_ART_SUFFIXES
_TOP_TABLES = "ending", "land", "hero", "kind", "scene", "credit", "hat"
_BAD_LANDS = "each land should begin with a line [[land]], and there must be one"
_BAD_PAR = "{name!r} should be seconds, above 0 and up to 3600, but is {value!r:.40}"
_BAD_GEMS = "{name!r} should be a whole number above 0, but is {value!r:.40}"
_LandTables = Annotated[Sequence[dict[str, Any]], Meta(description=_BAD_LANDS)]
_ParSeconds = Annotated[float, Meta(gt=0, le=3600, description=_BAD_PAR)]
_GemCount = Annotated[int, Meta(ge=1, description=_BAD_GEMS)]
# The remedy for each of the commonest slips, by words from tomllib's message about it.
_HINTS = {
    **{f"('{key}',)": f"write [[{key}]] for each {key}" for key in ("land", "scene", "credit", "hat")},
    "('scene', 'actor')": "write [[scene.actor]] for each actor",
    **dict.fromkeys(("Unescaped", "Invalid hex value", "Escaped character"), "write / between folders"),
    "Invalid value": 'text goes in straight quotes, "so", and spaces should be plain ones',
}


class Land(NamedTuple):
    """A [[land]] table. Without music or weather, each level has that of the game's land that its map names."""

    title: Text = ""
    levels: tuple[Path, ...] = ()
    music: Path | None = None
    weather: Text = ""
    par: Mapping[str, Par] = MappingProxyType({})  # by level id
    gems: Mapping[str, int] = MappingProxyType({})  # the number that opens a side level, by its id
    secret: frozenset[str] = frozenset()  # the ids of the side levels that an exit opens
    companion: Text = ""  # what follows the hero while he has the dash, if anything

    @property
    def side_levels(self) -> frozenset[str]:
        """The ids of its levels that are off the main road."""
        return self.secret.union(self.gems)


class Ending(NamedTuple):
    title: Text = "The end"
    text: Text = "Thank you for playing!"


class Manifest(NamedTuple):
    path: Path  # the file does not exist for a plain folder of maps
    id: str
    title: str
    lands: tuple[Land, ...]
    author: Text = ""
    ending: Ending = Ending()
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    inserted: frozenset[str] = frozenset()  # the ids of levels that are newer than saves before version 4
    music: Path | None = None  # for the title screen and the map
    story: Story = Story()
    logo: Path | None = None  # for the title screen
    icon: Path | None = None  # for the window and the program of an export
    map: Path | None = None  # a Tiled map, shown in place of the generated map of the lands

    @property
    def menu_art(self) -> list[Path]:
        return [path for path in (self.logo, self.icon, self.map) if path]


def manifest_in(folder: Path) -> Path | None:
    return next((path for path in list_folder(folder) if path.name.lower() in MANIFEST_NAMES), None)


def read_manifest(path: Path) -> Manifest:
    # A missing land is reported in the same words as a misshapen one.
    top = Table(path, {"land": None} | _read_with_hints(path), top_keys=_TOP_VALUES + _TOP_TABLES)
    version = top.values.get("format")
    if type(version) is int and version > FORMAT:  # first, as a later format has keys that this one lacks
        raise top.error("format", f"it is {version}, from a newer Quadhop; this one reads up to {FORMAT}")
    if "actor" in top.values:
        raise top.error("actor", "write [[scene.actor]], below its [[scene]]")
    top.allow(*top.top_keys)
    with top.checking():
        manifest = _manifest(top)
    top.raise_mistakes()
    return manifest


def _manifest(top: Table) -> Manifest:
    """Read each part by itself. A part with a mistake is left out, and the mistake is noted in `top`."""
    fields: dict[str, Any] = {
        "id": "",
        "ending": Ending(),
        "inserted": frozenset(),
        "music": None,
        "story": Story(),
        **dict.fromkeys(_ART_SUFFIXES),
    }
    lands, tables = [], []
    with top.checking():
        tables = top.get("land", _LandTables)
    for number, values in enumerate(tables, 1):
        with top.checking():
            lands.append(_land(top.inner(values, f"land {number}")))
    ending = top.inner({}, "ending")
    with top.checking():
        ending.values = top.get("ending", dict, {})
        ending.allow(*Ending._fields, "scene", "music")
        fields["ending"] = ending.build(Ending)
    with top.checking():
        if top.get("format", int) != FORMAT:
            raise top.error("format", f"it should be {FORMAT}")
    with top.checking():
        fields["id"] = top.get("id", Text).strip()
        if not fields["id"]:
            raise top.error("id", "it is empty; progress is saved under it")
    with top.checking():
        fields["music"] = music_of(top)
    for key, suffix in _ART_SUFFIXES.items():
        if key in top.values:
            with top.checking():
                fields[key] = top.path(key, top.values[key], suffix)
    fields["custom_kinds"] = custom_kinds_of(top.manifest, read_variants(top))
    # If a land could not be read, each mention of its levels would be reported as a mistake too.
    if tables and len(lands) == len(tables):
        level_ids = [level.stem for land in lands for level in land.levels]
        with top.checking():
            check_levels(top.manifest, lands)
            fields["inserted"] = frozenset(top.level_ids("inserted", level_ids))
        with top.checking():
            fields["story"] = read_story(top, ending, level_ids)
    elif not top.mistakes:
        check_levels(top.manifest, lands)
    title = top.get("title", Text, "") or fields["id"]
    return top.build(Manifest, path=top.manifest, title=title, lands=tuple(lands), **fields)


def _read_with_hints(path: Path) -> dict[str, Any]:
    """Read the TOML, and add a remedy to tomllib's message for the commonest slips."""
    try:
        return read_toml(path)
    except AssetError as error:
        for symptom, hint in _HINTS.items():
            if symptom in error.cause:
                raise AssetError(path, f"{error.cause}; {hint}", kind=error.kind) from error
        raise


def _land(table: Table) -> Land:
    table.allow(*Land._fields)
    levels = tuple(table.path("levels", reference, ".tmx") for reference in table.get("levels", list))
    ids = [level.stem for level in levels]
    fields: dict[str, Any] = {"music": None, "par": {}, "gems": {}, "secret": frozenset()}
    with table.checking():
        golds = _by_level(table, "par", ids, _ParSeconds)
        fields["par"] = {level: par_from_gold(gold) for level, gold in golds.items()}
    with table.checking():
        fields["gems"] = _by_level(table, "gems", ids, _GemCount)
    with table.checking():
        fields["secret"] = frozenset(table.level_ids("secret", ids))
    with table.checking():
        fields["music"] = music_of(table)
    land = table.build(Land, levels=levels, **fields)
    # If either key could not be read, the levels that it names would be taken for the main road.
    if all(fields[key] or not table.values.get(key) for key in ("gems", "secret")):
        with table.checking():
            _check_side_levels(table, land, ids)
    if land.weather:
        with table.checking():
            table.choice("weather", land.weather, WEATHER)
    if land.companion:
        with table.checking():
            table.choice("companion", land.companion, COMPANIONS)
    return land


def _check_side_levels(table: Table, land: Land, ids: list[str]) -> None:
    sides = land.side_levels
    if sides and sides == set(ids):
        if land.secret:
            raise table.error("secret", "every level of the land is off the main road; leave one on it")
        raise table.error("gems", "it names every level of the land; leave one to find the gems in")
    if early := [level for level in ids[: len(ids) - len(sides)] if level in sides]:
        key = "gems" if early[0] in land.gems else "secret"
        raise table.error(key, f"{early[0]!r} is off the main road, so list it at the end of 'levels'")


def _by_level(table: Table, key: str, ids: list[str], annotation: Any) -> dict[str, Any]:
    """Return an inner table whose keys are among these ids, and whose values fit the annotation."""
    values = {}
    for level, value in table.get(key, dict, {}).items():
        table.choice(key, level, ids, "a level of this land: ")
        try:
            values[level] = checked(value, annotation, level)
        except ValueError as error:
            raise table.error(key, str(error)) from error
    return values


def check_levels(path: Path, lands: Iterable[Land]) -> None:
    """Raise AssetError unless there are levels, not too many, and each has an id of its own."""
    ids: set[str] = set()
    for number, land in enumerate(lands, 1):
        for level in land.levels:
            if level.stem in ids:
                cause = f"two levels have the id {level.stem!r}, which is a file's name without its extension"
                raise AssetError(path, cause, f"land {number}, key 'levels'")
            ids.add(level.stem)
    if not ids:
        raise AssetError(path, "it lists no level", "key 'levels'")
    if len(ids) > MOST_LEVELS:
        raise AssetError(path, f"it is over the limit of {MOST_LEVELS:,} levels")


def manifest_text(manifest: Manifest) -> str:
    """Return the manifest for a new campaign or a plain folder, with one land. Optional keys are comments."""

    def quoted(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)  # JSON's strings and lists are TOML's too

    [land] = manifest.lands
    tunes = ", ".join(own_tunes())
    return f"""\
format = {FORMAT}
id = {quoted(manifest.id)}  # players' progress is saved under it, so keep it once you have shared
title = {quoted(manifest.title)}
author = ""

[[land]]  # copy this block for another land
title = {quoted(land.title)}
# music = "music/my-tune.ogg"  # OGG, MP3, FLAC or WAV, or one of: {tunes}
# weather = "clear"  # one of: {", ".join(WEATHER)}
levels = {quoted([level.name for level in land.levels])}  # in the order of play
# par = {{ {quoted(land.levels[0].stem)} = 30 }}  # seconds for a gold medal, by level

# For a hero and enemies of your own, see docs/designing/own-art.md.
# For a logo, an icon, a map of your lands and a game that needs no Python, see docs/designing/exporting.md.
# For levels that gems open, secret exits, scenes, credits and hats, see docs/designing/campaigns.md.
"""


@cache
def own_manifest() -> Manifest:
    return read_manifest(LEVELS / MANIFEST)


@cache
def own_lands() -> dict[str, Land]:
    """Return the game's lands, by the names that a map's `land` property can have."""
    return {land.title.lower(): land for land in own_manifest().lands}
