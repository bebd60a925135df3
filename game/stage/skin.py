"""A designer's own pictures for one entity or the hero, and where they go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from atlas_core import FLIP_X, FLIP_Y, Animation, SpriteFrame
from game.anchors import Pair
from game.campaigns.art.pose_names import animation_for, usual_animation
from game.campaigns.level.ground.outlines import as_drawn
from game.campaigns.level.objects import PlacedObject
from game.campaigns.manifest.custom_kinds import Variant
from game.kinds.looks.pose import Pose
from game.palette import WHITE, Color
from game.sim.state import Box
from game.sim.tuning import DT
from game.ui.painter import HEIGHT, WIDTH, Painter


class Clip:
    """An animation, whose frames may be shrunken copies."""

    def __init__(
        self, first: SpriteFrame, frames: Sequence[SpriteFrame], seconds: Sequence[float | None]
    ) -> None:
        """`first` is the first frame before it was shrunk."""
        self.size = first.source_size
        self.shrunk = self.size[0] / frames[0].source_size[0], self.size[1] / frames[0].source_size[1]
        rows = np.flatnonzero(first.read()[..., 3].any(axis=1))
        self.rows_under_feet = self.size[1] - 1 - int(rows[-1]) if len(rows) else 0
        self.still = frames[0]
        self._animation = Animation(
            replace(frame, duration=time) for frame, time in zip(frames, seconds, strict=True)
        )

    def frame(self, ticks: int, once: bool = False) -> SpriteFrame:
        is_over = once and ticks * DT >= self._animation.duration
        return self._animation.frames[-1] if is_over else self._animation.frame_at(ticks * DT)


@dataclass
class Skin:
    clips: Mapping[str, Clip]
    position: Pair  # The picture's anchor is here in the level.
    anchor: Pair
    scale: Pair  # This applies to the picture before it was shrunk.
    rotation: float = 0
    opacity: float = 1

    def __post_init__(self) -> None:
        self.usual = self.clips[usual_animation(self.clips)]
        self._by_pose: dict[str, Clip | None] = {}

    @property
    def bounds(self) -> Box:
        """All that the picture can cover while the entity is where it was placed."""
        side = max(max(clip.size) for clip in self.clips.values()) * max(map(abs, self.scale))
        x, y = map(round, self.position)
        return Box(x, y, x, y).grown(round(side) + 2)

    def clip_for(self, pose: str) -> Clip | None:
        if pose not in self._by_pose:
            name = animation_for(pose, self.clips)
            self._by_pose[pose] = None if name is None else self.clips[name]
        return self._by_pose[pose]

    def draw(
        self,
        painter: Painter,
        x: float,
        y: float,
        pose: Pose,
        clock: int,
        squash: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 1,
    ) -> None:
        """Draw a pose with its anchor at a point of the canvas."""
        if clip := self.clip_for(pose.name):
            picture = clip.frame(clock) if pose.age is None else clip.frame(pose.age, once=True)
            pose = Pose(facing=pose.facing)  # The animation needs no squash or fade to stand in for it.
        else:
            clip = self.usual
            picture = clip.frame(clock)
        across = self.scale[0] * clip.shrunk[0] * pose.squash[0] * squash[0] * (pose.facing or 1)
        down = self.scale[1] * clip.shrunk[1] * pose.squash[1] * squash[1]
        reach = abs(picture.source_size[0] * across) + abs(picture.source_size[1] * down)
        # One quad far off screen would take all the sprites of its call off llvmpipe's fast path.
        if not (-reach < x < WIDTH + reach and -reach < y < HEIGHT + reach):
            return
        opacity *= pose.opacity * self.opacity
        painter.add(picture, x, y, self.anchor, (across, down), color, opacity, self.rotation)


def skin_of_tile_object(clips: Mapping[str, Clip], entry: PlacedObject) -> Skin:
    """Return a skin that shows where Tiled shows the object. It is flipped and squashed about its foot."""
    item = entry.item
    assert item.tile is not None
    fitting = as_drawn(item.tile, item.gid & ~(FLIP_X | FLIP_Y), item.width, item.height)
    x, y = fitting.place(fitting.size[0] / 2, fitting.size[1])
    place = entry.point(x - item.alignment[0] * item.width, y - item.alignment[1] * item.height)
    flips = (-1 if item.gid & flip else 1 for flip in (FLIP_X, FLIP_Y))
    across, down = (side * entry.source.scale * flip for side, flip in zip(fitting.scale, flips, strict=True))
    anchor = 0.5, float(down < 0)
    return Skin(clips, place, anchor, (across, down), item.rotation, item.opacity * entry.layer.opacity)


def skin_of_class(clips: Mapping[str, Clip], variant: Variant, box: Box, scale: float) -> Skin:
    """Return a skin of a class's art, mounted on a box. `scale` turns the map's pixels into the level's."""
    usual = clips[usual_animation(clips)]
    way = -1 if variant.faces_left else 1
    width, height = usual.size
    if variant.kind.mount == "box":
        stretch = way * box.width / width, box.height / height
        return Skin(clips, (box.left, box.bottom), (float(way < 0), 0), stretch)
    # The anchor is between two of its pixels, so that they stay on the screen's.
    middle = width // 2 / width
    if variant.kind.mount == "middle":
        return Skin(clips, box.center, (middle, height // 2 / height), (way * scale, scale))
    return Skin(clips, box.foot, (middle, usual.rows_under_feet / height), (way * scale, scale))
