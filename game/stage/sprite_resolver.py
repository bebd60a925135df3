"""Which pictures the hero and each thing of a level wear: the game's, repainted ones, or the designer's own."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from atlas_core import SpriteFrame, Tile
from game.campaigns.level.level_file import LevelFile
from game.campaigns.level.objects import Placed
from game.kinds import OBJECT_KINDS, kind_for
from game.kinds.base.piece import Piece
from game.sim.entity import Role
from game.sim.state import Box
from game.stage.own_pages import on_shared_pages
from game.stage.skin import Clip, Skin, mounted, of_tile_object
from game.ui.painter import frame, strip

_FINEST = 48  # pixels of a unit that a large window shows


class SpriteResolver:
    def __init__(self, file: LevelFile) -> None:
        self._file, self._repainted = file, file.art.repainted
        self.frame, self.strip = cache(self._frame), cache(self._strip)
        self._is_icon = cache(self._tile_is_icon)
        tiles = {it.item.tile for it in file.placed if it.item.tile and self._wears_its_tile(it)}
        steps = [picture for tile in tiles for picture, _ in _steps_of(tile)]
        posed = [picture for poses in file.art.poses.values() for clip in poses.values() for picture in clip]
        self._copies = on_shared_pages([*steps, *posed], max(int(file.unit // _FINEST), 1))
        shared = on_shared_pages(self._repainted.values(), 1)
        self._repainted = {name: shared[it] for name, it in self._repainted.items()}
        self._tile_clips = {tile: {"": self._clip(*zip(*_steps_of(tile), strict=True))} for tile in tiles}
        self._class_clips = {
            name: {pose: self._clip(clip, [it.duration for it in clip]) for pose, clip in poses.items()}
            for name, poses in file.art.poses.items()
        }
        self.skins: dict[Piece, Skin] = {
            piece: skin for piece, entry in file.entities.items() if (skin := self._costume(entry))
        }
        self.hero = self._hero_costume()

    def _frame(self, name: str) -> SpriteFrame:
        return self._repainted.get(name) or frame(name)

    def cycle(self, name: str, step: float) -> SpriteFrame:
        frames = self.strip(name)
        return frames[int(step) % len(frames)]

    def release(self) -> None:
        for page in {it.texture for it in (*self._copies.values(), *self._repainted.values())}:
            page.release()

    def _strip(self, name: str) -> list[SpriteFrame]:
        """A repainted frame is not mixed with the game's where the folder has no copies of the others."""
        names = [f"{name}_{number}" for number in range(len(strip(name)))]
        if self._repainted.keys().isdisjoint(names):
            return strip(name)
        return [self.frame(it) for it in names if it in self._repainted or it in self._file.art.unchanged]

    def _clip(self, frames: Sequence[SpriteFrame], seconds: Sequence[float | None]) -> Clip:
        return Clip(frames[0], [self._copies[it] for it in frames], seconds)

    def _tile_is_icon(self, tile: Tile) -> bool:
        """Whether it only stands for a kind in Tiled."""
        kind = OBJECT_KINDS.get(tile.class_name)
        if kind is None or kind.is_line or kind.is_area:
            return False
        icons = kind.icon, *(preset.icon for preset in kind.presets.values())
        return any(_look_alike(tile.frame, it) for icon in icons for it in (frame(icon), self._frame(icon)))

    def _wears_its_tile(self, entry: Placed) -> bool:
        """The tile of the hero, or of a class that was made for its art, is only a stand-in for that art."""
        if entry.item.tile is None or self._is_icon(entry.item.tile):
            return False
        is_plain_thing = entry.variant.name in OBJECT_KINDS and entry.kind.role is not Role.START
        return is_plain_thing or entry.variant.name not in self._file.art.poses

    def _costume(self, entry: Placed) -> Skin | None:
        if entry.item.tile and self._wears_its_tile(entry):
            return of_tile_object(self._tile_clips[entry.item.tile], entry)
        # A variant with no art of its own looks as the campaign's plain kind does.
        for variant in (entry.variant, self._file.custom_kinds.variant(entry.kind.name)):
            if variant and variant.name in self._class_clips:
                return mounted(self._class_clips[variant.name], variant, entry.box, entry.source.scale)
        return None

    def _hero_costume(self) -> Skin | None:
        if spawn := next((it for it in self._file.placed if it.kind.role is Role.START), None):
            return self._costume(spawn)
        hero = self._file.custom_kinds.variant(kind_for(Role.START).name)
        if hero is None or hero.name not in self._class_clips:
            return None
        return mounted(self._class_clips[hero.name], hero, Box(0, 0, 0, 0), self._file.maps[0].scale)


def _steps_of(tile: Tile) -> list[tuple[SpriteFrame, float | None]]:
    return [(picture, ms / 1000) for picture, ms in tile.animation] or [(tile.frame, None)]


def _look_alike(one: SpriteFrame, other: SpriteFrame) -> bool:
    if one.source_size != other.source_size:
        return False
    first, second = one.read(), other.read()
    return bool(np.all((first == second).all(axis=2) | (first[..., 3] | second[..., 3] == 0)))
