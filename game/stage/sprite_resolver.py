"""Which pictures the hero and each entity are drawn with: the game's, repainted ones, or the designer's own."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from atlas_core import SpriteFrame, Tile
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.objects import PlacedObject
from game.kinds import OBJECT_KINDS, kind_for
from game.sim.entity import Entity, Role
from game.sim.state import Box
from game.stage.shared_pages import SharedPagePainter, actors_page, on_shared_pages
from game.stage.skin import Clip, Skin, skin_of_class, skin_of_tile_object
from game.ui.painter import Painter, frame, strip

_FINEST = 48  # A large window shows this many pixels for a tile, so finer art is shrunk.


class SpriteResolver:
    def __init__(self, file: LevelFile) -> None:
        self._file, self._repainted = file, file.art.repainted
        self.frame, self.strip = cache(self._frame), cache(self._strip)
        self.is_repainted = cache(self._is_repainted)
        self._is_icon = cache(self._tile_is_icon)
        tiles = {entry.item.tile for entry in file.placed if entry.item.tile and self._shows_own_tile(entry)}
        steps = [picture for tile in tiles for picture, _ in _steps_of(tile)]
        posed = [picture for poses in file.art.poses.values() for clip in poses.values() for picture in clip]
        own, shrunk_by = [*steps, *posed], int(file.unit // _FINEST)
        # Shrunken art is filtered linearly, so it cannot share a page with pixel art.
        sharp = [*self._repainted.values(), *(() if shrunk_by > 1 else own)]
        self._sharp = on_shared_pages([actors_page(), *sharp], 1) if sharp else {}
        self._copies = on_shared_pages(own, shrunk_by) if shrunk_by > 1 else self._sharp
        self._repainted = {name: self._sharp[picture] for name, picture in self._repainted.items()}
        self._tile_clips = {tile: {"": self._clip(*zip(*_steps_of(tile), strict=True))} for tile in tiles}
        self._class_clips = {
            name: {pose: self._clip(clip, [step.duration for step in clip]) for pose, clip in poses.items()}
            for name, poses in file.art.poses.items()
        }
        self.skins: dict[Entity, Skin] = {
            entity: skin for entity, entry in file.entities.items() if (skin := self._skin(entry))
        }
        self.hero = self._hero_skin()

    def painter(self) -> Painter:
        """Return a painter that draws the game's pictures and the campaign's pixel art in one call."""
        return SharedPagePainter(self._sharp[actors_page()]) if self._sharp else Painter()

    def _frame(self, name: str) -> SpriteFrame:
        return self._repainted.get(name) or frame(name)

    def cycle(self, name: str, step: float) -> SpriteFrame:
        frames = self.strip(name)
        return frames[int(step) % len(frames)]

    def _is_repainted(self, prefix: str) -> bool:
        """Return whether the campaign has repainted any frame whose name begins like this."""
        return any(name.startswith(prefix) for name in self._repainted)

    def release(self) -> None:
        for page in {copy.texture for copy in (*self._copies.values(), *self._sharp.values())}:
            page.release()

    def _strip(self, name: str) -> list[SpriteFrame]:
        """Return an animation's frames. If any is repainted, only those in the campaign's folder are used."""
        names = [f"{name}_{number}" for number in range(len(strip(name)))]
        if self._repainted.keys().isdisjoint(names):
            return strip(name)
        return [
            self.frame(each) for each in names if each in self._repainted or each in self._file.art.unchanged
        ]

    def _clip(self, frames: Sequence[SpriteFrame], seconds: Sequence[float | None]) -> Clip:
        return Clip(frames[0], [self._copies[picture] for picture in frames], seconds)

    def _tile_is_icon(self, tile: Tile) -> bool:
        """Return whether a tile is only the icon that stands for a kind in Tiled."""
        kind = OBJECT_KINDS.get(tile.class_name)
        if kind is None or kind.is_line or kind.is_area:
            return False
        icons = kind.icon, *(preset.icon for preset in kind.presets.values())
        return any(_look_alike(tile.frame, art) for icon in icons for art in (frame(icon), self._frame(icon)))

    def _shows_own_tile(self, entry: PlacedObject) -> bool:
        """Return whether an object is drawn as its tile. The art of the hero or of a new class wins over a tile."""
        if entry.item.tile is None or self._is_icon(entry.item.tile):
            return False
        is_game_class = entry.variant.name == entry.kind.name and entry.kind.role is not Role.START
        return is_game_class or entry.variant.name not in self._file.art.poses

    def _skin(self, entry: PlacedObject) -> Skin | None:
        if entry.item.tile and self._shows_own_tile(entry):
            return skin_of_tile_object(self._tile_clips[entry.item.tile], entry)
        # A variant with no art of its own looks as the campaign's plain kind does.
        for variant in (entry.variant, self._file.custom_kinds.variant(entry.kind.name)):
            if variant and variant.name in self._class_clips:
                return skin_of_class(self._class_clips[variant.name], variant, entry.box, entry.source.scale)
        return None

    def _hero_skin(self) -> Skin | None:
        if spawn := next((entry for entry in self._file.placed if entry.kind.role is Role.START), None):
            return self._skin(spawn)
        hero = self._file.custom_kinds.variant(kind_for(Role.START).name)
        if hero is None or hero.name not in self._class_clips:
            return None
        return skin_of_class(self._class_clips[hero.name], hero, Box(0, 0, 0, 0), self._file.maps[0].scale)


def _steps_of(tile: Tile) -> list[tuple[SpriteFrame, float | None]]:
    return [(picture, ms / 1000) for picture, ms in tile.animation] or [(tile.frame, None)]


def _look_alike(one: SpriteFrame, other: SpriteFrame) -> bool:
    if one.source_size != other.source_size:
        return False
    first, second = one.read(), other.read()
    return bool(np.all((first == second).all(axis=2) | (first[..., 3] | second[..., 3] == 0)))
