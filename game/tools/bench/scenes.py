"""What is measured. A scene says what is drawn and how the camera moves; an engine draws it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

from game.campaigns.campaign import own_campaign

WIDTH, HEIGHT = 1280, 720
OURS, CACHED, PEERS = "quadhop", "cached", ("arcade", "pyscroll")
SPRITES, OBJECTS = 50_000, 10_000
_START = 101, 61  # off the map's corner and off the grid, where a still view would be unusually cheap
MINIMAP = 200  # pixels a side
ZOOMS = {"1": 1, "1:2": 1 / 2, "1:3": 1 / 3, "1:4": 1 / 4, "1:8": 1 / 8, "whole": HEIGHT / (1024 * 16)}
READY = "ready"  # what a worker says between turns


@dataclass(frozen=True)
class Scene:
    name: str
    kind: str = "map"  # or minimap, stubbed, sprites, physics, objects, cells, replay, pack, reload
    engines: tuple[str, ...] = (OURS, CACHED, *PEERS)
    path: str = ""  # of the map; made from the next three if empty
    side: int = 256
    orientation: str = "orthogonal"
    animated: bool = False
    step: tuple[int, int] | None = (5, 3)  # of the target's pixels a frame; None jumps anywhere
    zoom: float = 1
    edits: int = 0  # cells a frame
    group: str = ""  # scenes of one group take turns, so that a drift in speed spares their ratios

    def camera_path(self, width: float, height: float) -> Iterator[tuple[int, int]]:
        """The view's centre in each frame, from the map's bottom left. It turns back at the edges."""
        view = WIDTH / self.zoom, HEIGHT / self.zoom
        # The corners of a diamond are empty, so there it keeps to the middle.
        share = 0.5 if self.orientation == "isometric" else 1
        room = [max(int(side * share - seen), 0) for side, seen in zip((width, height), view, strict=True)]
        rng = Random(0)
        for frame in count():
            gone = (
                [rng.randrange(1 << 30) for _ in room]
                if self.step is None
                else [
                    start + round(frame * n / self.zoom) for start, n in zip(_START, self.step, strict=True)
                ]
            )
            x, y = (span - abs(n % (2 * span or 1) - span) for n, span in zip(gone, room, strict=True))
            yield int((width - room[0]) / 2 + x), int((height - room[1]) / 2 + y)


def of_map(path: Path) -> Scene:
    """A designer's own map. The camera moves fast enough to cross a large one."""
    return Scene(path.name, engines=(OURS, CACHED), path=str(path.absolute()), step=(13, 7))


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
        Scene("stubbed", "stubbed", (OURS, "arcade")),
        Scene("animated", animated=True),
        Scene("edits", edits=20),
        Scene("isometric", orientation="isometric", engines=(OURS, CACHED, "arcade")),
        Scene("sprites", "sprites", (OURS, "arcade")),
        Scene("physics", "physics", (OURS, "arcade"), side=1024),
        Scene("objects", "objects", (OURS, "arcade")),
        Scene("cells", "cells", (OURS, "arcade"), side=128),
        Scene("pack", "pack", (OURS,)),
        Scene("reload", "reload", (OURS,)),
        *(Scene(f"level-{entry.id}", "replay", (OURS,), str(entry.path)) for entry in own_campaign().entries),
    ]
