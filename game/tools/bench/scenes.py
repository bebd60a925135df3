"""What is measured. A scene says what is drawn and how the camera moves; an engine draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from random import Random

from atlas_core.files import full_path
from game.campaigns.campaign import own_campaign
from game.campaigns.sharing.lookup import find_level

WIDTH, HEIGHT = 1280, 720
OURS, CACHED, PEERS = "quadhop", "cached", ("arcade", "pyscroll")
SPRITES, OBJECTS = 50_000, 10_000
_START_X, _START_Y = 101, 61  # off the map's corner and its grid, where a still view would be unusually cheap
MINIMAP = 200  # pixels a side
ZOOMS = {"1": 1, "1:2": 1 / 2, "1:3": 1 / 3, "1:4": 1 / 4, "1:8": 1 / 8, "whole": HEIGHT / (1024 * 16)}
READY = "ready"  # what a worker says between turns
NO_DISPLAY = 3  # a worker's exit status
_LEAST_TRAVEL = 320  # pixels, which is more than ScrollCache and pyscroll keep beside the view
_RESOURCES = ":resources:"


@dataclass(frozen=True)
class Scene:
    name: str
    kind: str = "map"  # worker.py lists the kinds
    engines: tuple[str, ...] = (OURS, CACHED, *PEERS)
    path: str = ""  # the map's file; if empty, a map is generated from the next three fields
    side: int = 256  # cells, or maps for a streamed world
    orientation: str = "orthogonal"
    animated: bool = False
    step: tuple[int, int] | None = (5, 3)  # the camera's move in screen pixels a frame; None jumps
    zoom: float = 1
    edits: int = 0  # cells a frame
    group: str = ""  # scenes of one group take turns, so that a drift in speed does not skew their ratios
    map: str = ""  # the report's name for a map that was given on the command line
    least_travel: int = 0  # pixels that the camera may move each way, even if that takes it off a small map
    repeat_load: bool = False  # whether to time the load in several new processes, as one load is noisy

    def camera_path(self, width: float, height: float) -> Iterator[tuple[int, int]]:
        """Yield the view's centre for each frame, from the map's bottom left. It bounces off the edges."""
        # The corners of a diamond are empty, so there the camera keeps to the middle.
        share = 0.5 if self.orientation == "isometric" else 1
        room_x = max(int(width * share - WIDTH / self.zoom), self.least_travel)
        room_y = max(int(height * share - HEIGHT / self.zoom), self.least_travel)
        rng = Random(0)
        for frame in count():
            if self.step is None:
                x, y = rng.randrange(1 << 30), rng.randrange(1 << 30)
            else:
                x = _START_X + round(frame * self.step[0] / self.zoom)
                y = _START_Y + round(frame * self.step[1] / self.zoom)
            x, y = _bounced(x, room_x), _bounced(y, room_y)
            yield int((width - room_x) / 2 + x), int((height - room_y) / 2 + y)


def _bounced(distance: int, room: int) -> int:
    """Return where something is after going this far back and forth between 0 and `room`."""
    return room - abs(distance % (2 * room or 1) - room)


def _find_map(name: str) -> Path:
    """Return a map's path. arcade's `:resources:` names work too, without the second that importing it takes."""
    if name.startswith(_RESOURCES) and (arcade := find_spec("arcade")) and arcade.origin:
        assets = Path(arcade.origin).with_name("resources") / "assets"
        return assets / name.removeprefix(_RESOURCES).lstrip("/")
    return full_path(find_level(name))


def _short_name(path: Path, paths: Sequence[Path]) -> str:
    """Return the file's name, after as many folders as tell it from the others."""
    length = 1
    while any(other != path and other.parts[-length:] == path.parts[-length:] for other in paths):
        length += 1
    return Path(*path.parts[-length:]).as_posix()


def of_maps(names: Sequence[str]) -> Iterator[Scene]:
    """Yield three scenes for each of a designer's maps. The camera moves fast enough to cross a large one."""
    paths = list(dict.fromkeys(map(_find_map, names)))
    for path in paths:
        name = _short_name(path, paths)
        scene = Scene(name, path=str(path), step=(13, 7), group=name, map=name, repeat_load=True)
        yield replace(scene, engines=(OURS, CACHED, "pyscroll"))
        scene = replace(scene, least_travel=_LEAST_TRAVEL)
        scrolling = replace(scene, name=f"{name} scroll", kind="scroll", repeat_load=False)
        yield replace(scrolling, engines=(CACHED, "pyscroll"))
        yield replace(scene, name=f"{name} drop-in", kind="drop-in", engines=(OURS, "arcade"))


def standard_scenes() -> list[Scene]:
    return [
        Scene("256", group="sizes"),
        Scene("1024", side=1024, group="sizes"),
        # The peers would need minutes and, in arcade's case, tens of gigabytes.
        Scene("4096", side=4096, engines=(OURS, CACHED), group="sizes"),
        Scene("still", step=(0, 0), group="sizes"),
        Scene("slow", step=(1, 0)),
        Scene("jumps", step=None),
        Scene("zoomed-out", zoom=0.5),
        *(
            Scene(f"zoom-{name}", side=1024, zoom=zoom, engines=(OURS,), group="zooms")
            for name, zoom in ZOOMS.items()
        ),
        Scene("minimap", "minimap", (OURS,), side=1024, group="zooms"),
        Scene("stubbed", "stubbed", (OURS, "arcade"), group="stubbed"),
        Scene("colors", "colors", (OURS,), group="stubbed"),
        Scene("animated", animated=True),
        Scene("edits", edits=20),
        Scene("isometric", orientation="isometric", engines=(OURS, CACHED, "arcade")),
        Scene("sprites", "sprites", (OURS, "arcade")),
        Scene("physics", "physics", (OURS, "arcade"), side=1024),
        Scene("objects", "objects", (OURS, "arcade")),
        Scene("cells", "cells", (OURS, "arcade"), side=128),
        Scene("save", "save", (OURS,), side=1024),
        Scene("terrain", "terrain", (OURS,), side=1024),
        Scene("pack", "pack", (OURS,)),
        Scene("reload", "reload", (OURS,)),
        Scene("world", "world", (OURS,), repeat_load=True),
        Scene("stream-25", "stream", (OURS,), side=5, step=(13, 10), group="streams", repeat_load=True),
        Scene("stream-2500", "stream", (OURS,), side=50, step=(13, 10), group="streams", repeat_load=True),
        Scene("startup", "startup", (OURS, "arcade"), repeat_load=True),
        *(Scene(f"level-{entry.id}", "replay", (OURS,), str(entry.path)) for entry in own_campaign().entries),
    ]
