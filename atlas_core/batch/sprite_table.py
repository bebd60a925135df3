"""Where a sprite's values are kept: in its own record, or in a row of the table that it has joined.

A Sprite and a SpriteBatchNode both work through these, so neither needs the other's insides.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atlas_core.batch.sprite_arrays import COLUMNS, FrameTable, SpriteQuads, build_quads
from atlas_core.frames.frame import SpriteFrame
from atlas_core.textures.texture import Texture2D

Owner = TypeVar("Owner")
NO_ROW = -1
_DEFAULTS = {name: default for name, (_, default) in COLUMNS.items() if name not in ("frame", "parent")}


class SpriteRecord:
    """One sprite's values, whether they are kept here or in a row of a table."""

    def __init__(self, frame: SpriteFrame) -> None:
        self.table: SpriteTable[Any] | None = None
        self.row = NO_ROW
        self._frame = frame
        self._values = dict(_DEFAULTS)

    def get(self, name: str) -> Any:
        if self.table is None:
            return self._values[name]
        value = self.table.columns[name][self.row].tolist()
        return tuple(value) if isinstance(value, list) else value

    def set(self, name: str, value: Any) -> None:
        if self.table is not None:
            self.table.columns[name][self.row] = value
            return
        dtype, default = COLUMNS[name]
        checked: NDArray[Any] = np.empty(len(default) if type(default) is tuple else (), dtype)
        checked[...] = value
        self._values[name] = tuple(checked.tolist()) if checked.ndim else checked.item()

    def values(self) -> dict[str, Any]:
        return self._values if self.table is None else {name: self.get(name) for name in _DEFAULTS}

    @property
    def frame(self) -> SpriteFrame:
        return self._frame if self.table is None else self.table.frames.frames[self.get("frame")]

    @frame.setter
    def frame(self, frame: SpriteFrame) -> None:
        if self.table is not None:
            self.set("frame", self.table.frame_id(frame))
        self._frame = frame

    def leave_table(self) -> None:
        """Copy the row's values into this record, and let go of the table."""
        self._values, self._frame = self.values(), self.frame
        self.table, self.row = None, NO_ROW


class SpriteTable(Generic[Owner]):
    """Sprites of one texture, a row each. A row from `add_rows` has no owner or record until `assign` gives it them."""

    def __init__(self, texture: Texture2D, capacity: int) -> None:
        self.texture = texture
        self.frames = FrameTable()
        self.owners: dict[int, Owner] = {}  # by row
        self._records: dict[int, SpriteRecord] = {}
        self._arrays: dict[str, NDArray[Any]] = {}
        for name, (dtype, default) in COLUMNS.items():
            self._arrays[name] = np.zeros((capacity, *np.shape(default)), dtype)
        self._set_count(0)

    def frame_id(self, frame: SpriteFrame) -> int:
        if frame.texture is not self.texture:
            raise ValueError(f"this batch draws {self.texture!r}; the sprite uses another, {frame.texture!r}")
        return self.frames.number(frame)

    def add_rows(self, frame: SpriteFrame, count: int) -> slice:
        given = {"frame": self.frame_id(frame), "anchor": frame.anchor}
        rows = slice(self.count, self.count + count)
        for name, array in self._arrays.items():
            if rows.stop > len(array):
                array = self._arrays[name] = np.resize(array, ((rows.stop + 1) * 4 // 3, *array.shape[1:]))
            array[rows] = given.get(name) or COLUMNS[name][1]
        self._set_count(rows.stop)
        return rows

    def add(self, owner: Owner, record: SpriteRecord, parent_row: int) -> None:
        """Move the values of a record that is in no table into a new row."""
        row = self.add_rows(record.frame, 1).start
        for name, value in record.values().items():
            self.columns[name][row] = value
        self.columns["parent"][row] = parent_row
        self.assign(row, owner, record)

    def assign(self, row: int, owner: Owner, record: SpriteRecord) -> None:
        """Make the record read and write this row."""
        record.table, record.row = self, row
        self.owners[row], self._records[row] = owner, record

    def remove(self, rows: slice | ArrayLike) -> list[Owner]:
        """Remove rows with their children, and close the gaps. Return the removed owners whose parents stay."""
        gone = np.zeros(self.count, bool)
        gone[rows] = True  # type: ignore[index]
        detached = []
        for row in sorted(self._records):  # A parent's row comes before its children's.
            parent = self.columns["parent"][row]
            if parent != NO_ROW and gone[parent]:
                gone[row] = True
            elif parent != NO_ROW and gone[row]:
                detached.append(self.owners[row])
            if gone[row]:
                self._records.pop(row).leave_table()
        self._keep(~gone)
        return detached

    def _keep(self, staying: NDArray[np.bool_]) -> None:
        kept = np.flatnonzero(staying)
        for array in self._arrays.values():
            array[: len(kept)] = array[kept]
        self._set_count(len(kept))
        owners, records = self.owners, self._records
        self.owners, self._records = {}, {}
        if records:
            new_rows = np.append(np.cumsum(staying) - 1, NO_ROW)
            self.columns["parent"][:] = new_rows[self.columns["parent"]]
            for row, record in records.items():
                self.assign(int(new_rows[row]), owners[row], record)

    def _set_count(self, count: int) -> None:
        self.count = count
        self.columns = {name: array[:count] for name, array in self._arrays.items()}


def quads_of(records: Sequence[SpriteRecord], parents: Sequence[int]) -> SpriteQuads:
    """Return the quads of records of any textures. Each parent is an index into `records`, or NO_ROW."""
    frames, values = FrameTable(), [record.values() for record in records]
    columns: dict[str, NDArray[Any]] = {
        name: np.array([own[name] for own in values], COLUMNS[name][0]) for name in _DEFAULTS
    }
    columns["frame"] = np.array([frames.number(record.frame) for record in records], np.int32)
    columns["parent"] = np.array(parents, np.int32)
    return build_quads(columns, frames)
