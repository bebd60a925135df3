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
    """Many sprites of one texture, drawn in one call.

    Their state is kept in numpy arrays with a row for each sprite, so `batch.positions += velocities * seconds`
    moves them all. The arrays are live views: get them again after adding or removing sprites. Changes are found at
    each draw, which is fastest when only `positions` has changed.

    `texture` may be an image file, or None for plain white. The `capacity` grows by itself.
    """

    positions = _ColumnView("position")
    """Each sprite's `position`, as a row of x and y."""
    anchors = _ColumnView("anchor")
    """Each sprite's `anchor`, as a row of two fractions."""
    scales = _ColumnView("scale")
    """Each sprite's `scale`, as a row of two factors."""
    rotations = _ColumnView("rotation")
    """Each sprite's `rotation`, in degrees clockwise."""
    colors = _ColumnView("color")
    """Each sprite's `color`, as a row of three bytes."""
    opacities = _ColumnView("opacity")
    """Each sprite's `opacity`, from 0 to 255."""
    flips_x = _ColumnView("flip_x")
    """Whether each sprite is mirrored left to right."""
    flips_y = _ColumnView("flip_y")
    """Whether each sprite is mirrored top to bottom."""
    visible = _ColumnView("visible")
    """Whether each sprite is drawn."""
    z_orders = _ColumnView("z_order")
    """Each sprite's `z_order`."""
    frame_ids = _ColumnView("frame")
    """Each sprite's frame, as the number that `frame_id` gives."""

    def __init__(
        self, texture: Texture2D | StrPath | None, capacity: int = 29, *, blend_func: BlendFunc = BLEND_NORMAL
    ) -> None:
        texture = texture or WHITE
        self._texture = texture if isinstance(texture, Texture2D) else texture_cache.load(texture)
        self.blend_func: BlendFunc = blend_func
        """How all its sprites are blended: `BLEND_NORMAL`, `BLEND_ADD` or `BLEND_SCREEN`."""
        self.atlas: TextureAtlas = TextureAtlas(self._texture, capacity)
        """The buffer that holds the sprites' quads."""
        self._table: SpriteTable[Sprite] = SpriteTable(self._texture, capacity)
        self._last_snapshot: dict[str, object] = {}
        self._built: SpriteQuads | None = None
        # While only positions change, this keeps each corner's offset and the row that each quad follows.
        self._motion_shortcut: tuple[NDArray[np.complex64], Indices | slice] | None = None

    @property
    def texture(self) -> Texture2D:
        """The page that all its sprites' frames must be on."""
        return self._texture

    @property
    def filter(self) -> Filter:
        """The filter of its texture. Setting it affects everything that is drawn from that texture."""
        return self._texture.filter

    @filter.setter
    def filter(self, value: Filter) -> None:
        self._texture.filter = value

    def frame_id(self, frame: SpriteFrame) -> int:
        """Return the number that stands for a frame in `frame_ids`. Raises `ValueError` if it is on another texture."""
        return self._table.frame_id(frame)

    def add(self, sprite: Sprite) -> Sprite:
        """Add a sprite and its children, and return it.

        Raises `ValueError` if it already has a batch or a parent, or uses another texture.
        """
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
        """Remove every sprite."""
        self.remove(slice(None))

    def update(self, seconds: float) -> None:
        """Advance the sprites' animations by this many seconds."""
        for sprite in self._table.owners.values():
            if sprite.parent is None:  # A parent updates its children.
                sprite.update(seconds)

    def draw(self) -> None:
        """Draw the sprites through the arcade camera in use, by z order and then in the order that they were added."""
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
        """Return the number of sprites, children included."""
        return self._table.count

    def __getitem__(self, row: int) -> Sprite:
        """Return the sprite of a row. One from `add_many` gets its object at the first request."""
        row = range(self._table.count)[row]
        if row not in self._table.owners:
            sprite = Sprite()
            self._table.assign(row, sprite, record_of(sprite))
        return self._table.owners[row]

    def __iter__(self) -> Iterator[Sprite]:
        """Iterate over the sprites, row by row."""
        return iter([self[row] for row in range(self._table.count)])

    def __repr__(self) -> str:
        return f"<SpriteBatchNode {self._table.count} sprites, texture={self._texture!r}>"
