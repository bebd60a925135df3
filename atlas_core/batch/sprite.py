"""Sprite: one picture with a transform, loose or a row of a SpriteBatchNode."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

import numpy as np

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc
from atlas_core.batch.loose import draw_sprites
from atlas_core.batch.sprite_arrays import COLUMNS
from atlas_core.errors import AssetError, AssetWarning, StrPath
from atlas_core.frames.animation import Animation
from atlas_core.frames.cache import SpriteFrameCache, frame_cache
from atlas_core.frames.frame import Point, Rect, SpriteFrame
from atlas_core.frames.polygon import mesh_of
from atlas_core.textures.cache import texture_cache
from atlas_core.textures.placeholder import placeholder as placeholder_pixels
from atlas_core.textures.texture import WHITE, Texture2D

if TYPE_CHECKING:
    from atlas_core.batch.batch_node import SpriteBatchNode

T = TypeVar("T")
_BLANK = SpriteFrame(WHITE, (0, 0, 2, 2))
_MISSING = Texture2D(placeholder_pixels())


class _Column(Generic[T]):
    """An attribute kept by the sprite while it is loose, and in its batch's array otherwise."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, sprite: None, owner: type) -> Self: ...
    @overload
    def __get__(self, sprite: Sprite, owner: type) -> T: ...
    def __get__(self, sprite: Sprite | None, owner: type) -> Any:
        if sprite is None:
            return self
        if sprite._batch is None:
            return sprite._state[self._name]
        value = sprite._batch._arrays[self._name][sprite._row].tolist()
        return tuple(value) if isinstance(value, list) else value

    def __set__(self, sprite: Sprite, value: T | float) -> None:
        if sprite._batch is not None:
            sprite._batch._arrays[self._name][sprite._row] = value
            return
        kind, default = COLUMNS[self._name]
        checked = np.empty(np.shape(default), kind)
        checked[...] = value
        sprite._state[self._name] = tuple(checked.tolist()) if checked.ndim else checked.item()


class Sprite:
    """A frame, a texture or an image file (cut to `rect`, from the top left), or by default 2×2 white.

    With `placeholder`, a file that fails to load gives a checked picture and an AssetWarning.
    """

    position = _Column[Point]()  # of the anchor; for a child, from its parent's bottom left
    anchor = _Column[Point]()  # fractions of the untrimmed picture, from the bottom left
    scale = _Column[Point]()  # one number sets both; a negative one mirrors about the anchor
    rotation = _Column[float]()  # degrees clockwise
    color = _Column[tuple[int, int, int]]()
    opacity = _Column[int]()  # 0 to 255
    flip_x = _Column[bool]()  # mirrors the picture in place
    flip_y = _Column[bool]()
    visible = _Column[bool]()
    z_order = _Column[float]()

    def __init__(
        self,
        source: SpriteFrame | Texture2D | StrPath | None = None,
        rect: Rect | None = None,
        *,
        position: Point = (0, 0),
        placeholder: bool = False,
    ) -> None:
        self._batch: SpriteBatchNode | None = None
        self._row = -1
        self._state = {
            name: default for name, (_, default) in COLUMNS.items() if name not in ("frame", "parent")
        }
        self._frame = _BLANK
        self._parent: Sprite | None = None
        self._children: list[Sprite] = []
        self._animation: Animation | None = None
        self._clock = 0.0
        self.blend_func: BlendFunc = BLEND_NORMAL  # in a batch, the batch's is used
        self.frame = _frame_of(source, rect, placeholder)
        self.position = position

    @classmethod
    def from_frame_name(cls, name: str, cache: SpriteFrameCache | None = None) -> Self:
        """A sprite of a frame in `cache`, by default the shared `frame_cache`."""
        return cls((frame_cache if cache is None else cache)[name])

    @classmethod
    def from_polygon(cls, source: Texture2D | StrPath, points: Sequence[Point]) -> Self:
        """The part of a picture inside an outline, given in pixels from its top left."""
        whole = _frame_of(source, None, False)
        return cls(SpriteFrame(whole.texture, whole.rect, mesh=mesh_of(points)))

    @property
    def frame(self) -> SpriteFrame:
        """Setting a frame that has an anchor sets the sprite's too."""
        if self._batch is None:
            return self._frame
        return self._batch._table.frames[int(self._batch._arrays["frame"][self._row])]

    @frame.setter
    def frame(self, frame: SpriteFrame) -> None:
        if self._batch is not None:
            self._batch._arrays["frame"][self._row] = self._batch.frame_id(frame)
        self._frame = frame
        if frame.anchor is not None:
            self.anchor = frame.anchor

    @property
    def texture(self) -> Texture2D:
        return self.frame.texture

    @property
    def size(self) -> tuple[int, int]:
        """Of the untrimmed picture, before scaling."""
        return self.frame.source_size

    @property
    def parent(self) -> Sprite | None:
        return self._parent

    @property
    def children(self) -> tuple[Sprite, ...]:
        return tuple(self._children)

    def add_child(self, child: Sprite) -> None:
        """The child follows this sprite's transform and visibility, and is drawn with it."""
        if child._parent is not None or child._batch is not None or self in child._family():
            raise ValueError("the child already has a parent or a batch, or is this sprite or above it")
        if self._batch is not None:
            self._batch._adopt(child, self._row)
        child._parent = self
        self._children.append(child)

    def remove_child(self, child: Sprite) -> None:
        if child._parent is not self:
            raise ValueError("the sprite is not a child of this one")
        if self._batch is not None:
            self._batch.remove(child)
        else:
            child._leave_parent()

    def play(self, animation: Animation | None) -> None:
        """Start an animation from its first frame, or with None stop on the present one."""
        self._animation, self._clock = animation, 0.0
        self._animate(0)

    def update(self, seconds: float) -> None:
        """Advance the animations of this sprite and its children."""
        for sprite in self._family():
            sprite._animate(seconds)

    def draw(self) -> None:
        """Draw it and its children. `draw_sprites` shares calls between several."""
        draw_sprites([self])

    def _animate(self, seconds: float) -> None:
        if self._animation is not None:
            self._clock += seconds
            self.frame = self._animation.frame_at(self._clock)

    def _family(self) -> Iterator[Sprite]:
        yield self
        for child in self._children:
            yield from child._family()

    def _leave_parent(self) -> None:
        if self._parent is not None:
            self._parent._children.remove(self)
            self._parent = None

    def _values(self) -> dict[str, Any]:
        return self._state if self._batch is None else {name: getattr(self, name) for name in self._state}

    def __repr__(self) -> str:
        return f"<Sprite {self.frame.name or self.texture!r} at {self.position}>"


def _frame_of(
    source: SpriteFrame | Texture2D | StrPath | None, rect: Rect | None, forgiving: bool
) -> SpriteFrame:
    if source is None or isinstance(source, SpriteFrame):
        if rect is not None:
            raise ValueError("rect goes with a texture or a file")
        return source or _BLANK
    if not isinstance(source, Texture2D):
        try:
            source = texture_cache.load(Path(source))
        except AssetError as error:
            if not forgiving:
                raise
            warnings.warn(f"{error}; a placeholder is drawn", AssetWarning, stacklevel=3)
            source, rect = _MISSING, None
    return SpriteFrame(source, rect or (0, 0, *source.size))
