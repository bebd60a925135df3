"""LayerOptions: the arguments of `load_tilemap` as they apply to one layer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

import arcade
from arcade.hitbox import HitBoxAlgorithm
from arcade.texture_atlas import TextureAtlasBase

from atlas_core.frames.frame import Point


@dataclass(frozen=True, kw_only=True)
class LayerOptions:
    scaling: float
    use_spatial_hash: bool
    hit_box_algorithm: HitBoxAlgorithm | None
    offset: Point
    texture_atlas: TextureAtlasBase | None
    lazy: bool
    custom_class: type[Any] | None = None
    custom_class_args: Mapping[str, Any] = field(default_factory=dict)

    def overridden(self, own: Mapping[str, Any]) -> Self:
        """Return a copy with an entry of `layer_options` applied. As in arcade, `lazy` and unknown keys are ignored."""
        if not own:
            return self
        known = {option.name for option in fields(self)} - {"lazy"}
        return replace(self, **{name: value for name, value in own.items() if name in known})

    def sprite_class(self, usual: type[arcade.Sprite]) -> type[Any]:
        """Return the custom class, which must derive from `usual`, or else `usual`."""
        chosen = self.custom_class or usual
        if not issubclass(chosen, usual):
            raise RuntimeError(f"custom_class {chosen.__name__} must derive from arcade.{usual.__name__}")
        return chosen
