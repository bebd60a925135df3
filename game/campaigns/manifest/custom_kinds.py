"""A campaign's own hero and things: their art, their sounds and their variants of the game's kinds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.kinds import OBJECT_KINDS
from game.kinds.base.kind import Kind
from game.kinds.base.properties import Properties
from game.paths import SPRITES


@dataclass(frozen=True)
class Variant:
    """A class of objects. It follows the rule of its kind."""

    name: str
    kind: Kind
    own_size: tuple[int, int] | None = None
    defaults: Mapping[str, Any] = field(default_factory=dict)
    art: Path | None = None  # an image, a folder of images or an atlas
    frame: tuple[int, int] | None = None  # the size of one, where its pictures are strips or grids
    faces_left: bool = False  # in its art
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
    variants: Mapping[str, Variant] = field(default_factory=dict)  # by class, the game's own among them
    sprites: Path | None = None  # a folder of repainted copies of the game's frames
    manifest: Path | None = None

    @property
    def sounds(self) -> list[Path]:
        return list(dict.fromkeys(file for it in self.variants.values() for file in it.sounds.values()))

    def variant(self, name: str) -> Variant | None:
        return self.variants.get(name) or _PLAIN.get(name)


def custom_kinds_of(manifest: Path, variants: Mapping[str, Variant] | None = None) -> CustomKinds:
    """Of the folder that this manifest is in, or would be."""
    sprites = manifest.parent / SPRITES
    return CustomKinds(variants or {}, sprites if sprites.is_dir() else None, manifest)


_PLAIN = {name: Variant(name, kind) for name, kind in OBJECT_KINDS.items()}
NO_CUSTOM_KINDS = CustomKinds()
