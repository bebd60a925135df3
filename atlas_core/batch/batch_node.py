"""SpriteBatchNode: many sprites of one texture, drawn in one call."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core.batch.draw_state import BLEND_NORMAL, BlendFunc
from atlas_core.batch.quad import corner_points
from atlas_core.batch.sprite import Sprite, join_table, record_of
from atlas_core.batch.sprite_arrays import Indices, SpriteQuads, build_quads
from atlas_core.batch.sprite_table import SpriteTable
from atlas_core.batch.texture_atlas import TextureAtlas
from atlas_core.errors import StrPath
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.cache import texture_cache
from atlas_core.textures.texture import WHITE, Filter, Texture2D


class _ColumnView:
    """A live view of one column of the sprite table. Get it again after adding or removing sprites."""

    def __init__(self, column: str) -> None:
        self._column = column

    def __get__(self, batch: SpriteBatchNode | None, owner: type) -> NDArray[Any]:
        return self if batch is None else batch._table.columns[self._column]  # type: ignore[return-value]

    def __set__(self, batch: SpriteBatchNode, values: ArrayLike) -> None:
        batch._table.columns[self._column][...] = values


class SpriteBatchNode:
    """Sprites whose state lives in arrays: `batch.positions += velocities * seconds` moves them all.

    Changes are found by comparison at each draw, so nothing needs marking. The capacity grows by itself.
    """

    positions = _ColumnView("position")
    anchors = _ColumnView("anchor")
    scales = _ColumnView("scale")
    rotations = _ColumnView("rotation")
    colors = _ColumnView("color")
    opacities = _ColumnView("opacity")
    flips_x = _ColumnView("flip_x")
    flips_y = _ColumnView("flip_y")
    visible = _ColumnView("visible")
    z_orders = _ColumnView("z_order")
    frame_ids = _ColumnView("frame")

    def __init__(
        self, texture: Texture2D | StrPath | None, capacity: int = 29, *, blend_func: BlendFunc = BLEND_NORMAL
    ) -> None:
        texture = texture or WHITE
        self._texture = texture if isinstance(texture, Texture2D) else texture_cache.load(texture)
        self.blend_func = blend_func
        self.atlas = TextureAtlas(self._texture, capacity)
        self._table: SpriteTable[Sprite] = SpriteTable(self._texture, capacity)
        self._last_snapshot: dict[str, object] = {}
        self._built: SpriteQuads | None = None
        # While only positions change, this keeps each corner's offset and the row that each quad follows.
        self._motion_shortcut: tuple[NDArray[np.complex64], Indices | slice] | None = None

    @property
    def texture(self) -> Texture2D:
        return self._texture

    @property
    def filter(self) -> Filter:
        return self._texture.filter

    @filter.setter
    def filter(self, value: Filter) -> None:
        self._texture.filter = value

    def frame_id(self, frame: SpriteFrame) -> int:
        """Return the number that stands for a frame in `frame_ids`."""
        return self._table.frame_id(frame)

    def add(self, sprite: Sprite) -> Sprite:
        """Add a sprite and its children, and return it."""
        if record_of(sprite).table is not None or sprite.parent is not None:
            raise ValueError("the sprite already has a batch or a parent")
        join_table(self._table, sprite)
        return sprite

    def add_many(self, frame: SpriteFrame, count: int) -> slice:
        """Add `count` sprites without making an object for each, and return their rows of the arrays."""
        if count < 0:
            raise ValueError(f"cannot add {count} sprites")
        return self._table.add_rows(frame, count)

    def remove(self, which: Sprite | slice | ArrayLike) -> None:
        """Remove a sprite, or rows given as a slice, mask or indices, with their children. The rest close up."""
        if isinstance(which, Sprite):
            if record_of(which).table is not self._table:
                raise ValueError("the sprite is not in this batch")
            which = record_of(which).row
        for sprite in self._table.remove(which):
            assert sprite.parent is not None
            sprite.parent.remove_child(sprite)

    def clear(self) -> None:
        self.remove(slice(None))

    def update(self, seconds: float) -> None:
        """Advance the sprites' animations."""
        for sprite in self._table.owners.values():
            if sprite.parent is None:  # A parent updates its children.
                sprite.update(seconds)

    def draw(self) -> None:
        """Draw by z order, then as added, through the arcade camera in use."""
        if self._table.count:
            self._write_quads()
            self.atlas.blend_func = self.blend_func
            self.atlas.draw_quads()

    def release(self) -> None:
        """Free the GPU's buffers now. Drawing makes them again."""
        self.atlas.release()

    def _write_quads(self) -> None:
        columns = self._table.columns
        snapshot: dict[str, object] = {name: array.tobytes() for name, array in columns.items()}
        snapshot["page"] = self._texture.size
        changed = [name for name, value in snapshot.items() if self._last_snapshot.get(name) != value]
        if changed == ["position"] and self._built is not None and not self._built.nested:
            if self._motion_shortcut is None:
                rows = self._built.owners
                in_order = np.array_equal(rows, np.arange(self._table.count))
                self._motion_shortcut = self._built.offsets.T.copy(), slice(None) if in_order else rows
            offsets, owners = self._motion_shortcut
            positions = columns["position"].view(np.complex64)[owners, 0]
            points = corner_points(self.atlas.quads)[: len(positions)]
            for corner in range(4):
                np.add(offsets[corner], positions, out=points[:, corner])
        elif changed:
            self._built, self._motion_shortcut = build_quads(columns, self._table.frames), None
            self.atlas.quads = self._built.quads
        self._last_snapshot = snapshot

    def __len__(self) -> int:
        return self._table.count

    def __getitem__(self, row: int) -> Sprite:
        row = range(self._table.count)[row]
        if row not in self._table.owners:
            sprite = Sprite()
            self._table.assign(row, sprite, record_of(sprite))
        return self._table.owners[row]

    def __iter__(self) -> Iterator[Sprite]:
        return iter([self[row] for row in range(self._table.count)])

    def __repr__(self) -> str:
        return f"<SpriteBatchNode {self._table.count} sprites, texture={self._texture!r}>"
