"""load_tilemap: the entry point, which takes the arguments of arcade's function of that name."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from atlas_core.tiled.tilemap import TileMap

if TYPE_CHECKING:
    from arcade.hitbox import HitBoxAlgorithm
    from arcade.texture_atlas import TextureAtlasBase

    from atlas_core.dropin.tilemap import ArcadeMap


def load_tilemap(
    map_file: str | Path | TileMap,
    scaling: float = 1.0,
    layer_options: dict[str, dict[str, Any]] | None = None,
    use_spatial_hash: bool = False,
    hit_box_algorithm: HitBoxAlgorithm | None = None,
    offset: tuple[float, float] = (0, 0),
    texture_atlas: TextureAtlasBase | None = None,
    lazy: bool = False,
    *,
    layout: Literal["arcade", "tiled"] = "arcade",
) -> ArcadeMap:
    """Load a map as `arcade.load_tilemap` does, but make a tile layer's sprites only when they are asked for.

    The arguments are arcade's, except that `map_file` may also be a `TileMap`. Where arcade and Tiled read a map
    differently, `layout` says which to follow. See docs/programming/arcade.md.

    Raises `FileNotFoundError` if there is no such map, and `AssetError` if it cannot be read.
    """
    if not isinstance(map_file, str | PathLike | TileMap):
        raise TypeError(f"expected a path or an atlas_core.TileMap, not {type(map_file).__name__}")
    if layout not in ("arcade", "tiled"):
        raise ValueError(f'layout is "arcade" or "tiled", not {layout!r}')
    # These are imported here, so that importing atlas_core does not import arcade.
    from atlas_core.dropin.options import LayerOptions
    from atlas_core.dropin.tilemap import ArcadeMap

    defaults = LayerOptions(
        scaling=scaling,
        use_spatial_hash=use_spatial_hash,
        hit_box_algorithm=hit_box_algorithm,
        offset=offset,
        texture_atlas=texture_atlas,
        lazy=lazy,
    )
    return ArcadeMap(map_file, defaults, layer_options or {}, as_arcade=layout == "arcade")
