"""The pictures of the map. A "look" is the folder of them that one land uses, such as `meadow`."""

from functools import cache

from atlas_core import SpriteFrame
from game.campaigns.campaign import LevelEntry
from game.campaigns.manifest.manifest import own_lands
from game.ui.painter import cycle, load_atlas, numbered_frames


@cache
def picture(name: str) -> SpriteFrame:
    return load_atlas("overworld")[f"{name}.png"]


@cache
def pictures(name: str) -> list[SpriteFrame]:
    """Return NAME_0, NAME_1 and so on: the steps of an animation, or the variants of one thing."""
    return numbered_frames(load_atlas("overworld"), name)


def nth(name: str, number: float) -> SpriteFrame:
    """Return the picture NAME_number, starting again at 0 after the last."""
    return cycle(pictures(name), number)


@cache
def _looks() -> list[str]:
    """Return the names of the game's lands that have a folder in the atlas."""
    return [name for name in own_lands() if pictures(f"{name}/ground")]


def look_of(first: LevelEntry, land_number: int) -> str:
    """Return the look that a land's title names, else the one its first map names, else the next in turn."""
    looks = _looks()
    if (title := first.land.title.lower()) in looks:
        return title
    return first.summary.land if first.summary.land in looks else looks[land_number % len(looks)]
