"""Sprite: one picture with a transform, which stands alone or is a row of a SpriteBatchNode."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import numpy as np

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc
from atlas_core.batch.quad import QUAD, Quads
from atlas_core.batch.sprite_batch import SpriteBatch
from atlas_core.batch.sprite_table import NO_ROW, SpriteRecord, SpriteTable, quads_of
from atlas_core.errors import AssetError, AssetWarning, StrPath
from atlas_core.frames.animation import Animation
from atlas_core.frames.cache import SpriteFrameCache, frame_cache
from atlas_core.frames.frame import Point, Rect, SpriteFrame
from atlas_core.frames.polygon import mesh_of
from atlas_core.textures.cache import texture_cache
from atlas_core.textures.placeholder import placeholder as placeholder_pixels
from atlas_core.textures.texture import WHITE, Texture2D

T = TypeVar("T")
_BLANK = SpriteFrame(WHITE, (0, 0, 2, 2))
_MISSING = Texture2D(placeholder_pixels())
_shared_batch = SpriteBatch()  # `draw_sprites` draws with this


class _RecordField(Generic[T]):
    """An attribute of a Sprite that is kept in its SpriteRecord, under the same name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, sprite: Sprite | None, owner: type) -> T:
        return self if sprite is None else sprite._record.get(self._name)  # type: ignore[return-value]

    def __set__(self, sprite: Sprite, value: T | float) -> None:
        sprite._record.set(self._name, value)


class _ArcadeName:
    """An attribute of arcade's sprites that does nothing here. It is stored, as a program may mean it as its own."""

    def __init__(self, instead: str) -> None:
        self._advice = f"this is not an arcade.Sprite, so use {instead!r}"

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, sprite: Sprite | None, owner: type) -> Any:
        try:
            return self if sprite is None else vars(sprite)[self._name]
        except KeyError:
            raise AttributeError(f"the sprite has no {self._name!r}; {self._advice}") from None

    def __set__(self, sprite: Sprite, value: object) -> None:
        if type(sprite) is Sprite and self._name not in vars(sprite):
            warnings.warn(f"{self._name!r} does not change what is drawn; {self._advice}", stacklevel=2)
        vars(sprite)[self._name] = value

    def __delete__(self, sprite: Sprite) -> None:
        vars(sprite).pop(self._name, None)


class Sprite:
    """One picture with a position, a rotation and a scale. It stands alone, or belongs to a `SpriteBatchNode`.

    `source` is a frame, a texture or an image file. Without one, the sprite is 2×2 white pixels. `rect` is the x,
    y, width and height of the part of a texture or file to show, in pixels from its top left.

    A file that fails to load raises `AssetError`. With `placeholder`, it gives a chequered picture and an
    `AssetWarning` instead.

    It is not an `arcade.Sprite`, so it goes in no `SpriteList` or physics engine. You may keep attributes of your
    own on it. Setting one of arcade's that are listed below gives a warning, except in a subclass.
    """

    anchor: _RecordField[Point] = _RecordField()
    """The point that it is placed, turned and scaled by, in fractions of the untrimmed picture from the bottom left.

    The default is the frame's own anchor, or else the centre.
    """
    scale: _RecordField[Point] = _RecordField()
    """The factors for x and y. Assigning one number sets both. A negative factor mirrors it about its anchor."""
    rotation: _RecordField[float] = _RecordField()
    """Its angle, in degrees clockwise."""
    flip_x: _RecordField[bool] = _RecordField()
    """Whether the picture is mirrored left to right, in place. Its children are not."""
    flip_y: _RecordField[bool] = _RecordField()
    """Whether the picture is mirrored top to bottom, in place. Its children are not."""
    visible: _RecordField[bool] = _RecordField()
    """Whether it and its children are drawn."""
    z_order: _RecordField[float] = _RecordField()
    """Sprites with higher values are drawn in front. A child with a negative one is behind its parent."""
    if not TYPE_CHECKING:  # A type checker should report these as unknown.
        center_x = _ArcadeName("position")
        """This name of arcade's has no effect. Use `position`."""
        center_y = _ArcadeName("position")
        """This name of arcade's has no effect. Use `position`."""
        angle = _ArcadeName("rotation")
        """This name of arcade's has no effect. Use `rotation`."""
        alpha = _ArcadeName("opacity")
        """This name of arcade's has no effect. Use `opacity`."""

    def __init__(
        self,
        source: SpriteFrame | Texture2D | StrPath | None = None,
        rect: Rect | None = None,
        *,
        position: Point = (0, 0),
        placeholder: bool = False,
    ) -> None:
        self._record = SpriteRecord(_BLANK)
        self._parent: Sprite | None = None
        self._children: list[Sprite] = []
        self._animation: Animation | None = None
        self._clock = 0.0
        self.blend_func: BlendFunc = BLEND_NORMAL
        """How it is blended: `BLEND_NORMAL`, `BLEND_ADD` or `BLEND_SCREEN`. In a batch, the batch's is used instead."""
        self.frame = _frame_of(source, rect, placeholder)
        self.position = position

    @classmethod
    def from_frame_name(cls, name: str, cache: SpriteFrameCache | None = None) -> Self:
        """Return a sprite of a frame in `cache`, by default `frame_cache`. Raises `KeyError` for an unknown name."""
        return cls((frame_cache if cache is None else cache)[name])

    @classmethod
    def from_polygon(cls, source: Texture2D | StrPath, points: Sequence[Point]) -> Self:
        """Return a sprite of the part of a picture inside an outline, given in pixels from its top left.

        Raises `ValueError` if the outline crosses itself or has no area.
        """
        whole = _frame_of(source, rect=None, placeholder=False)
        return cls(SpriteFrame(whole.texture, whole.rect, mesh=mesh_of(points)))

    @property
    def position(self) -> Point:
        """Where its anchor is, in pixels with y up. A child's position counts from its parent's bottom left corner."""
        return self._record.get("position")  # type: ignore[no-any-return]

    @position.setter
    def position(self, position: Point) -> None:
        try:
            x, y = position.tolist() if type(position) is np.ndarray else position  # type: ignore[comparison-overlap]
        except (TypeError, ValueError):
            raise ValueError(f"a position is two numbers, for x and y, not {position!r}") from None
        # In a batch, writing the numbers one by one is faster than writing a tuple, and so pays for the check.
        if (table := (record := self._record).table) is not None:
            column, row = table.columns["position"], record.row
            column[row, 0], column[row, 1] = x, y
        else:
            record.set("position", position)

    @property
    def color(self) -> tuple[int, int, int]:
        """The red, green and blue by which the picture is multiplied, from 0 to 255.

        If you assign four values, such as `arcade.color.RED`, the fourth sets `opacity`.
        """
        return self._record.get("color")  # type: ignore[no-any-return]

    @color.setter
    def color(self, color: tuple[int, int, int] | tuple[int, int, int, int]) -> None:
        parts: Any = color.tolist() if type(color) is np.ndarray else color  # type: ignore[comparison-overlap]
        try:
            red, green, blue = parts[:3] if len(parts) == 4 else parts
        except (TypeError, ValueError):
            red = green = blue = -1
        if not (-1 < red < 256 and -1 < green < 256 and -1 < blue < 256):
            raise ValueError(f"a colour is 3 or 4 numbers from 0 to 255, not {color!r}")
        if len(parts) == 4:
            self.opacity = parts[3]
        if (table := (record := self._record).table) is not None:
            column, row = table.columns["color"], record.row
            column[row, 0], column[row, 1], column[row, 2] = red, green, blue
        else:
            record.set("color", (red, green, blue))

    @property
    def opacity(self) -> int:
        """How opaque it is, from 0 to 255. Assigning a number outside that range raises `ValueError`."""
        return self._record.get("opacity")  # type: ignore[no-any-return]

    @opacity.setter
    def opacity(self, opacity: float) -> None:
        if not -1 < opacity < 256:
            raise ValueError(f"an opacity is from 0 to 255, not {opacity!r}")
        self._record.set("opacity", opacity)

    @property
    def frame(self) -> SpriteFrame:
        """The picture that is shown. Setting a frame that has an anchor sets the sprite's anchor too."""
        return self._record.frame

    @frame.setter
    def frame(self, frame: SpriteFrame) -> None:
        self._record.frame = frame
        if frame.anchor is not None:
            self.anchor = frame.anchor

    @property
    def texture(self) -> Texture2D:
        """The page that its frame is on."""
        return self.frame.texture

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the untrimmed picture, in pixels before scaling."""
        return self.frame.source_size

    @property
    def parent(self) -> Sprite | None:
        """The sprite that this one is a child of, if any."""
        return self._parent

    @property
    def children(self) -> tuple[Sprite, ...]:
        """Its children, in the order that they were added."""
        return tuple(self._children)

    def add_child(self, child: Sprite) -> None:
        """Attach a child, which follows this sprite's transform and visibility and is drawn with it.

        Raises `ValueError` if the child already has a parent or a batch, or is this sprite or one of its ancestors.
        """
        if child._parent is not None or child._record.table is not None or self in child._subtree():
            raise ValueError("the child already has a parent or a batch, or is this sprite or above it")
        if self._record.table is not None:
            join_table(self._record.table, child, self._record.row)
        child._parent = self
        self._children.append(child)

    def remove_child(self, child: Sprite) -> None:
        """Detach a child, which also leaves its batch. Raises `ValueError` if it is not a child of this sprite."""
        if child._parent is not self:
            raise ValueError("the sprite is not a child of this one")
        if child._record.table is not None:
            child._record.table.remove(child._record.row)
        self._children.remove(child)
        child._parent = None

    def play(self, animation: Animation | None) -> None:
        """Start an animation from its first frame. None stops on the current frame."""
        self._animation, self._clock = animation, 0.0
        self._animate(0)

    def update(self, seconds: float) -> None:
        """Advance the animations of this sprite and its children by this many seconds."""
        for sprite in self._subtree():
            sprite._animate(seconds)

    def draw(self) -> None:
        """Draw this sprite and its children. `draw_sprites` shares draw calls between several sprites."""
        draw_sprites([self])

    def _animate(self, seconds: float) -> None:
        if self._animation is not None:
            self._clock += seconds
            self.frame = self._animation.frame_at(self._clock)

    def _subtree(self) -> Iterator[Sprite]:
        yield self
        for child in self._children:
            yield from child._subtree()

    def __repr__(self) -> str:
        return f"<Sprite {self.frame.name or self.texture!r} at {self.position}>"


def draw_sprites(sprites: Iterable[Sprite]) -> None:
    """Draw sprites and their children by z order, then as given, through the arcade camera in use.

    Neighbours in that order share a call while their texture and blend function are the same.
    """
    quads, owners = quads_with_children(sprites)
    materials = ((owner.texture, owner.blend_func) for owner in owners)
    start = 0
    with _shared_batch as batch:
        for (texture, blend_func), run in groupby(materials):
            stop = start + len(list(run))
            batch.blend_func = blend_func
            batch.draw_quads(texture, quads[start:stop])
            start = stop


def quads_with_children(sprites: Iterable[Sprite]) -> tuple[Quads, list[Sprite]]:
    """Return the quads of sprites and their children in paint order, and the sprite that owns each quad."""
    members = list(dict.fromkeys(member for sprite in sprites for member in sprite._subtree()))
    if not members:
        return np.zeros(0, QUAD), []
    rows: dict[Sprite | None, int] = {sprite: row for row, sprite in enumerate(members)}
    parents = [rows.get(sprite.parent, NO_ROW) for sprite in members]
    built = quads_of([sprite._record for sprite in members], parents)
    return built.quads, [members[row] for row in built.owners.tolist()]


def record_of(sprite: Sprite) -> SpriteRecord:
    """Return a sprite's record. This is a function, so that it is no part of Sprite's public surface."""
    return sprite._record


def join_table(table: SpriteTable[Sprite], root: Sprite, parent_row: int = NO_ROW) -> None:
    """Give a row of the table to a sprite that has none, and to each of its descendants."""
    subtree = list(root._subtree())
    for sprite in subtree:  # This refuses a frame of another texture before anything has changed.
        table.frame_id(sprite.frame)
    for sprite in subtree:
        table.add(sprite, sprite._record, sprite.parent._record.row if sprite.parent else parent_row)


def _frame_of(
    source: SpriteFrame | Texture2D | StrPath | None, rect: Rect | None, placeholder: bool
) -> SpriteFrame:
    if source is None or isinstance(source, SpriteFrame):
        if rect is not None:
            raise ValueError("rect goes with a texture or a file")
        return source or _BLANK
    if not isinstance(source, Texture2D):
        try:
            source = texture_cache.load(Path(source))
        except AssetError as error:
            if not placeholder:
                raise
            warnings.warn(f"{error}; a placeholder is drawn", AssetWarning, stacklevel=3)
            source, rect = _MISSING, None
    return SpriteFrame(source, rect or (0, 0, *source.size))
