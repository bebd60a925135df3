"""The map's atlas, and which of its looks a land has."""

from functools import cache

from atlas_core import SpriteFrame, SpriteFrameCache
from game.campaigns.campaign import Entry, own_campaign
from game.paths import ASSETS


@cache
def _atlas() -> SpriteFrameCache:
    frames = SpriteFrameCache()
    frames.load(ASSETS / "atlases" / "overworld.plist")
    return frames


@cache
def picture(name: str) -> SpriteFrame:
    return _atlas()[f"{name}.png"]


@cache
def pictures(name: str) -> list[SpriteFrame]:
    """NAME_0, NAME_1 and so on: the steps of an animation, or things of one sort."""
    found: list[SpriteFrame] = []
    while following := _atlas().get(f"{name}_{len(found)}.png"):
        found.append(following)
    return found


def nth(name: str, number: float) -> SpriteFrame:
    found = pictures(name)
    return found[int(number) % len(found)]


@cache
def _looks() -> list[str]:
    """The game's lands that have a folder in the atlas."""
    titles = (land.title.lower() for land in own_campaign().manifest.lands)
    return [title for title in titles if pictures(f"{title}/ground")]


def look_of(first: Entry, land_number: int) -> str:
    """By the land's title, else by the land that its first map names. The rest take turns."""
    looks = _looks()
    if (title := first.land.title.lower()) in looks:
        return title
    return first.summary.land if first.summary.land in looks else looks[land_number % len(looks)]
