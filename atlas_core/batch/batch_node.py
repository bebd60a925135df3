"""SpriteBatchNode: many sprites of one texture, drawn in one call."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Self, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc
from atlas_core.batch.quad import corner_points
from atlas_core.batch.sprite import Sprite
from atlas_core.batch.sprite_arrays import COLUMNS, Built, FrameTable, Indices, build_quads
from atlas_core.batch.texture_atlas import TextureAtlas
from atlas_core.errors import StrPath
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.cache import texture_cache
from atlas_core.textures.texture import WHITE, Filter, Texture2D


class _Array:
    """A live view of one column, a row per sprite. Get it again after adding or removing sprites."""

    def __init__(self, column: str) -> None:
        self._column = column

    @overload
    def __get__(self, batch: None, owner: type) -> Self: ...
    @overload
    def __get__(self, batch: SpriteBatchNode, owner: type) -> NDArray[Any]: ...
    def __get__(self, batch: SpriteBatchNode | None, owner: type) -> Any:
        return self if batch is None else batch._columns[self._column]

    def __set__(self, batch: SpriteBatchNode, values: ArrayLike) -> None:
        batch._columns[self._column][...] = values


class SpriteBatchNode:
    """Sprites whose state lives in arrays: `batch.positions += velocities * seconds` moves them all.

    Changes are found by comparison at each draw, so nothing needs marking. The capacity grows by itself.
    """

    positions = _Array("position")
    anchors = _Array("anchor")
    scales = _Array("scale")
    rotations = _Array("rotation")
    colors = _Array("color")
    opacities = _Array("opacity")
    flips_x = _Array("flip_x")
    flips_y = _Array("flip_y")
    visible = _Array("visible")
    z_orders = _Array("z_order")
    frame_ids = _Array("frame")

    def __init__(
        self, texture: Texture2D | StrPath | None, capacity: int = 29, *, blend_func: BlendFunc = BLEND_NORMAL
    ) -> None:
        texture = texture or WHITE
        self._texture = texture if isinstance(texture, Texture2D) else texture_cache.load(texture)
        self.blend_func = blend_func
        self.atlas = TextureAtlas(self._texture, capacity)
        self._table = FrameTable()
        self._arrays = {n: np.zeros((capacity, *np.shape(d)), kind) for n, (kind, d) in COLUMNS.items()}
        self._set_count(0)
        self._sprites: dict[int, Sprite] = {}  # by row; rows of a crowd get one only when asked for
        self._drawn: dict[str, object] = {}
        self._built: Built | None = None
        # While nothing but positions changes: each corner's offsets, and which row each quad follows.
        self._moving: tuple[NDArray[np.complex64], Indices | slice] | None = None

    @property
    def texture(self) -> Texture2D:
        return self._texture

    @property
    def filter(self) -> Filter:
        """The texture's filter."""
        return self._texture.filter

    @filter.setter
    def filter(self, value: Filter) -> None:
        self._texture.filter = value

    def frame_id(self, frame: SpriteFrame) -> int:
        """The number that stands for a frame in `frame_ids`."""
        if frame.texture is not self._texture:
            raise ValueError(
                f"this batch draws {self._texture!r}; the sprite uses another, {frame.texture!r}"
            )
        return self._table.number(frame)

    def add(self, sprite: Sprite) -> Sprite:
        """Add a sprite and its children, and return it."""
        if sprite._batch is not None or sprite.parent is not None:
            raise ValueError("the sprite already has a batch or a parent")
        self._adopt(sprite, -1)
        return sprite

    def add_many(self, frame: SpriteFrame, count: int) -> slice:
        """Add a crowd without making an object for each, and return its rows of the arrays."""
        if count < 0:
            raise ValueError(f"cannot add {count} sprites")
        given = {"frame": self.frame_id(frame), "anchor": frame.anchor}
        rows = slice(self._count, self._count + count)
        for name, array in self._arrays.items():
            if rows.stop > len(array):
                array = self._arrays[name] = np.resize(array, ((rows.stop + 1) * 4 // 3, *array.shape[1:]))
            array[rows] = given.get(name) or COLUMNS[name][1]
        self._set_count(rows.stop)
        return rows

    def remove(self, which: Sprite | slice | ArrayLike) -> None:
        """Remove a sprite, or rows given as a slice, mask or indices, with their children. The rest close up."""
        if isinstance(which, Sprite) and which._batch is not self:
            raise ValueError("the sprite is not in this batch")
        gone = np.zeros(self._count, bool)
        gone[which._row if isinstance(which, Sprite) else which] = True  # type: ignore[index]
        leaving = [sprite for row, sprite in self._sprites.items() if gone[row]]
        for sprite in dict.fromkeys(member for root in leaving for member in root._family()):
            gone[sprite._row] = True
            sprite._state, sprite._frame, sprite._batch = sprite._values(), sprite.frame, None
        for sprite in leaving:
            if sprite.parent is not None and sprite.parent._batch is self:
                sprite._leave_parent()
        kept = np.flatnonzero(~gone)
        self._set_count(len(kept))
        for array in self._arrays.values():
            array[: len(kept)] = array[kept]
        if self._sprites:
            new_rows = np.append(np.cumsum(~gone) - 1, -1)
            self._arrays["parent"][: len(kept)] = new_rows[self._arrays["parent"][: len(kept)]]
            self._sprites = {int(new_rows[row]): it for row, it in self._sprites.items() if not gone[row]}
            for row, sprite in self._sprites.items():
                sprite._row = row

    def clear(self) -> None:
        self.remove(slice(None))

    def update(self, seconds: float) -> None:
        """Advance the sprites' animations."""
        for sprite in self._sprites.values():
            sprite._animate(seconds)

    def draw(self) -> None:
        """Draw by z order, then as added, through the arcade camera in use."""
        if self._count:
            self._write_quads()
            self.atlas.blend_func = self.blend_func
            self.atlas.draw_quads()

    def release(self) -> None:
        """Free the GPU's buffers now. Drawing makes them again."""
        self.atlas.release()

    def _set_count(self, count: int) -> None:
        self._count = count
        self._columns = {name: array[:count] for name, array in self._arrays.items()}

    def _adopt(self, root: Sprite, parent_row: int) -> None:
        family = list(root._family())
        for sprite in family:  # refuse before anything has changed
            self.frame_id(sprite.frame)
        for sprite in family:
            row = self.add_many(sprite.frame, 1).start
            for name, value in sprite._state.items():
                self._arrays[name][row] = value
            self._arrays["parent"][row] = (
                parent_row if sprite is root or not sprite.parent else sprite.parent._row
            )
            sprite._batch, sprite._row = self, row
            self._sprites[row] = sprite

    def _write_quads(self) -> None:
        columns = self._columns
        now: dict[str, object] = {name: array.tobytes() for name, array in columns.items()}
        now["page"] = self._texture.size
        changed = [name for name, value in now.items() if self._drawn.get(name) != value]
        if changed == ["position"] and self._built is not None and not self._built.nested:
            if self._moving is None:
                rows = self._built.owners
                in_order = np.array_equal(rows, np.arange(self._count))
                self._moving = self._built.offsets.T.copy(), slice(None) if in_order else rows
            offsets, owners = self._moving
            positions = columns["position"].view(np.complex64)[owners, 0]
            points = corner_points(self.atlas.quads)[: len(positions)]
            for corner in range(4):
                np.add(offsets[corner], positions, out=points[:, corner])
        elif changed:
            self._built, self._moving = build_quads(columns, self._table), None
            self.atlas.quads = self._built.quads
        self._drawn = now

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, row: int) -> Sprite:
        row = range(self._count)[row]
        if row not in self._sprites:
            sprite = self._sprites[row] = Sprite()
            sprite._batch, sprite._row = self, row
        return self._sprites[row]

    def __iter__(self) -> Iterator[Sprite]:
        return iter([self[row] for row in range(self._count)])

    def __repr__(self) -> str:
        return f"<SpriteBatchNode {self._count} sprites, texture={self._texture!r}>"
