"""A campaign's variants of the game's kinds, the hero included, with their own art and sounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.kinds import OBJECT_KINDS
from game.kinds.kind import Kind
from game.kinds.properties import Properties
from game.paths import SPRITES


@dataclass(frozen=True)
class Variant:
    """A class of objects in a campaign's maps, which behaves like one of the game's kinds."""

    name: str
    kind: Kind
    own_size: tuple[int, int] | None = None
    defaults: Mapping[str, Any] = field(default_factory=dict)  # of its properties
    art: Path | None = None  # an image, a folder of images or an atlas
    frame: tuple[int, int] | None = None  # the size of one frame, if the pictures are strips or grids
    faces_left: bool = False  # whether the art is drawn facing left
    sounds: Mapping[str, Path] = field(default_factory=dict)  # by the name of the game's sound

    @property
    def meaning(self) -> str:
        return self.kind.meaning

    @property
    def size(self) -> tuple[int, int]:
        return self.own_size or self.kind.size

    @cached_property
    def properties(self) -> Properties:
        rules = self.kind.properties
        return {
            name: replace(rule, default=self.defaults.get(name, rule.default)) for name, rule in rules.items()
        }


@dataclass(frozen=True)
class CustomKinds:
    variants: Mapping[str, Variant] = field(default_factory=dict)  # by class, which may be a built-in one
    sprites: Path | None = None  # a folder of repainted copies of the game's frames
    manifest: Path | None = None

    @property
    def sounds(self) -> list[Path]:
        files = (file for variant in self.variants.values() for file in variant.sounds.values())
        return list(dict.fromkeys(files))

    def variant(self, name: str) -> Variant | None:
        return self.variants.get(name) or _BUILT_IN.get(name)


def custom_kinds_of(manifest: Path, variants: Mapping[str, Variant] | None = None) -> CustomKinds:
    """Return these variants with the repainted sprites of the manifest's folder. The manifest need not exist."""
    sprites = manifest.parent / SPRITES
    return CustomKinds(variants or {}, sprites if sprites.is_dir() else None, manifest)


_BUILT_IN = {name: Variant(name, kind) for name, kind in OBJECT_KINDS.items()}
NO_CUSTOM_KINDS = CustomKinds()
