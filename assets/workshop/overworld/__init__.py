"""This package draws the overworld, the map on which a level is chosen. Each land's pictures have a folder."""

from ..toolkit.canvas import Sprites
from ..toolkit.sheets import prefixed
from . import caverns, islet, markers, meadow, sea, sky, skyworks, summit

_FOLDERS = {"meadow/": meadow, "caverns/": caverns, "summit/": summit, "skyworks/": skyworks, "islet/": islet}


def sprites() -> Sprites:
    for folder, module in _FOLDERS.items():
        yield from prefixed(folder, module.sprites())
    yield from sea.sprites()
    yield from sky.sprites()
    yield from markers.sprites()
