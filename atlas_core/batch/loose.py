"""Drawing sprites that are in no batch."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from atlas_core.batch.sprite_arrays import COLUMNS, FrameTable, build_quads
from atlas_core.batch.texture_atlas import TextureAtlas

if TYPE_CHECKING:
    from atlas_core.batch.sprite import Sprite

_shared = TextureAtlas(None, 0)


def draw_sprites(sprites: Iterable[Sprite]) -> None:
    """Draw sprites and their children by z order, then as given, through the arcade camera in use.

    Neighbours in that order share a call while their texture and blend function are the same.
    """
    everyone = list(dict.fromkeys(member for sprite in sprites for member in sprite._family()))
    if not everyone:
        return
    table, rows = FrameTable(), {sprite: row for row, sprite in enumerate(everyone)}
    states = [sprite._values() for sprite in everyone]
    columns: dict[str, NDArray[Any]] = {
        name: np.array([state[name] for state in states], COLUMNS[name][0]) for name in states[0]
    }
    columns["frame"] = np.array([table.number(sprite.frame) for sprite in everyone])
    columns["parent"] = np.array(
        [rows.get(sprite.parent, -1) if sprite.parent else -1 for sprite in everyone]
    )
    _shared.quads, owners, _, _ = build_quads(columns, table)
    start = 0
    for look, run in groupby((everyone[row].texture, everyone[row].blend_func) for row in owners.tolist()):
        count = len(list(run))
        _shared.texture, _shared.blend_func = look
        _shared.draw_quads(count, start)
        start += count
    _shared.texture = None  # or the last texture would never count as unused
