"""campaign.toml: a campaign's name, lands and levels."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from atlas_core import AssetError
from atlas_core.files import read_toml
from game.campaigns.manifest.custom_kinds import NO_CUSTOM_KINDS, CustomKinds, custom_kinds_of
from game.campaigns.manifest.kind_tables import read_variants
from game.campaigns.manifest.par import MOST_SECONDS, Par, par_from_gold
from game.campaigns.manifest.story import Story
from game.campaigns.manifest.story_tables import read_story
from game.campaigns.manifest.toml_table import Table
from game.campaigns.manifest.tunes import music_of, own_tunes
from game.kinds.weather import WEATHER
from game.paths import LEVELS

FORMAT = 1
MANIFEST = "campaign.toml"
MOST_LEVELS = 1000
_TOP_KEYS = (
    "format",
    "id",
    "title",
    "author",
    "music",
    "inserted",
    "ending",
    "land",
    "hero",
    "kind",
    "scene",
    "credit",
    "hat",
)
_HINTS = {
    **{f"('{key}',)": f"write [[{key}]] for each {key}" for key in ("land", "scene", "credit", "hat")},
    "('scene', 'actor')": "write [[scene.actor]] for each actor",
    **dict.fromkeys(("Unescaped", "Invalid hex value", "Escaped character"), "write / between folders"),
    "Invalid value": 'text goes in straight quotes, "so", and spaces should be plain ones',
}


class Land(NamedTuple):
    """Without music or weather of its own, each level has that of the game's land that its map names."""

    title: str = ""
    levels: tuple[Path, ...] = ()
    music: Path | None = None
    weather: str = ""
    par: Mapping[str, Par] = MappingProxyType({})  # by level id
    gems: Mapping[str, int] = MappingProxyType({})  # that open each side level, by its id


class Ending(NamedTuple):
    title: str = "The end"
    text: str = "Thank you for playing!"


@dataclass(frozen=True)
class Manifest:
    path: Path  # which does not exist for a plain folder of maps
    id: str
    title: str
    lands: tuple[Land, ...]
    author: str = ""
    ending: Ending = Ending()  # noqa: RUF009 - it is a tuple
    custom_kinds: CustomKinds = NO_CUSTOM_KINDS
    inserted: frozenset[str] = frozenset()  # the ids of levels that saves before version 4 had not met
    music: Path | None = None  # of the title screen and the map
    story: Story = Story()  # noqa: RUF009 - it is frozen


def read_manifest(path: Path) -> Manifest:
    document = _read_with_hints(path)
    top = Table(path, document, top_keys=_TOP_KEYS)
    version = document.get("format")
    if type(version) is int and version > FORMAT:  # first, as a later format has keys that this one lacks
        raise top.error("format", f"it is {version}, from a newer Quadhop; this one reads up to {FORMAT}")
    if "actor" in document:
        raise top.error("actor", "write [[scene.actor]], below its [[scene]]")
    top.allow(*_TOP_KEYS)
    tables = document.get("land")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise top.error("land", "each land should begin with a line [[land]], and there must be one")
    lands = tuple(_land(top.inner(table, f"land {number}")) for number, table in enumerate(tables, 1))
    ending = top.inner(top.get("ending", dict, {}), "ending")
    ending.allow(*Ending._fields, "scene", "music")
    if top.get("format", int) != FORMAT:
        raise top.error("format", f"it should be {FORMAT}")
    if not (campaign_id := top.get("id", str).strip()):
        raise top.error("id", "it is empty; progress is saved under it")
    check_levels(path, lands)
    ids = [level.stem for land in lands for level in land.levels]
    return Manifest(
        path,
        campaign_id,
        top.get("title", str, "") or campaign_id,
        lands,
        top.get("author", str, ""),
        Ending(*(ending.get(key, str, default) for key, default in Ending._field_defaults.items())),
        custom_kinds_of(path, read_variants(top)),
        frozenset(top.choices("inserted", ids, "a level's id: ")),
        music_of(top),
        read_story(top, ending, ids),
    )


def _read_with_hints(path: Path) -> dict[str, Any]:
    """tomllib's words for the commonest slips name no remedy."""
    try:
        return read_toml(path)
    except AssetError as error:
        for symptom, hint in _HINTS.items():
            if symptom in error.cause:
                raise AssetError(path, f"{error.cause}; {hint}") from error
        raise


def _land(table: Table) -> Land:
    table.allow(*Land._fields)
    weather = table.get("weather", str, "")
    levels = tuple(table.file("levels", reference, ".tmx") for reference in table.get("levels", list))
    ids = [level.stem for level in levels]
    return Land(
        table.get("title", str, ""),
        levels,
        music_of(table),
        weather and table.choice("weather", weather, WEATHER),
        _pars(table, ids),
        _side_levels(table, ids),
    )


def _side_levels(table: Table, ids: list[str]) -> dict[str, int]:
    wanted: dict[str, int] = table.get("gems", dict, {})
    for level, count in wanted.items():
        table.choice("gems", level, ids, "a level of this land: ")
        if type(count) is not int or count < 1:
            raise table.error(
                "gems", f"{level!r} should be a whole number above 0, but is {repr(count)[:40]}"
            )
    if wanted and wanted.keys() == set(ids):
        raise table.error("gems", "it names every level of the land; leave one to find the gems in")
    if early := [level for level in ids[: len(ids) - len(wanted)] if level in wanted]:
        raise table.error("gems", f"{early[0]!r} is off the main road, so list it at the end of 'levels'")
    return wanted


def _pars(table: Table, ids: list[str]) -> dict[str, Par]:
    pars = {}
    for level, seconds in table.get("par", dict, {}).items():
        table.choice("par", level, ids, "a level of this land: ")
        if type(seconds) not in (int, float) or not 0 < seconds <= MOST_SECONDS:
            cause = (
                f"{level!r} should be seconds, above 0 and up to {MOST_SECONDS}, but is {repr(seconds)[:40]}"
            )
            raise table.error("par", cause)
        pars[level] = par_from_gold(seconds)
    return pars


def check_levels(path: Path, lands: Iterable[Land]) -> None:
    by_id: dict[str, Path] = {}
    for number, land in enumerate(lands, 1):
        for level in land.levels:
            if level.stem in by_id:
                cause = f"two levels have the id {level.stem!r}, which is a file's name without its extension"
                raise AssetError(path, cause, f"land {number}, key 'levels'")
            by_id[level.stem] = level
    if not by_id:
        raise AssetError(path, "it lists no level", "key 'levels'")
    if len(by_id) > MOST_LEVELS:
        raise AssetError(path, f"it is over the limit of {MOST_LEVELS:,} levels")


def manifest_text(manifest: Manifest) -> str:
    """For a new campaign or a plain folder, which have one land. The optional keys are comments."""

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
# For levels that gems open, scenes, credits and hats, see docs/designing/campaigns.md.
"""


@cache
def own_manifest() -> Manifest:
    return read_manifest(LEVELS / MANIFEST)


@cache
def own_lands() -> dict[str, Land]:
    """The game's lands, by the names that a map's `land` property can have."""
    return {land.title.lower(): land for land in own_manifest().lands}
