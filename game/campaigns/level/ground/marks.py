"""What makes something ground: one of the game's classes, or the habits of other engines' maps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from atlas_core import Layer, MapObject, ObjectLayer, Tile, TileLayer, TileMap
from game.campaigns.level.ground.outlines import has_outline
from game.campaigns.level.start_names import hero_spawns
from game.campaigns.names import words_of
from game.kinds import OBJECT_KINDS, TILE_KINDS, kind_for
from game.kinds.base.tiles import TileKind
from game.kinds.ground import COLLISION_NAMES, PLAIN_GROUND, SOLID_PROPERTIES
from game.sim.entity import Role
from game.sim.terrain import LADDER

Holder = MapObject | Tile | Layer
# A bit of a map and all that it is in, innermost first: a collision shape, its object, its tile, its layers.
Nest = Sequence[Holder]


class Mark(NamedTuple):
    kind: TileKind
    holder: Holder  # whose properties are the kind's
    is_traced: bool = False  # whether a tile with no shapes collides as its picture looks


_SENSOR = frozenset({"sensor"})  # beside `collidable`, LÖVE's word for what is not solid after all
_SCENERY_NAMES = {"back", "background", "bg", "far", "fore", "decor", "deco", "decoration", "no", "non"}
# Many games have their ground on a layer named Foreground.
_DECOR_NAMES = _SCENERY_NAMES - {"fore"} | {"backgrounds", "backdrop", "decorations", "decorative", "scenery"}
# These hold beside any habit of marking solid ground, and win over it.
_OTHER_KINDS = [kind for kind in TILE_KINDS.values() if kind.other_names and kind is not PLAIN_GROUND]


def _is_named(holder: Holder, wanted: frozenset[str]) -> bool:
    for words in map(words_of, (holder.class_name, "" if isinstance(holder, Tile) else holder.name)):
        pairs = map(str.__add__, words, words[1:])
        if not wanted.isdisjoint((*words, *pairs)) and _SCENERY_NAMES.isdisjoint(words):
            return True
    return False


def _property(holder: Holder, wanted: frozenset[str]) -> bool | None:
    """None if it has no such property. libGDX only asks whether one is there, so an empty one is true."""
    found = [
        str(value).strip().lower() not in ("false", "0", "0.0", "no", "none")
        for name, value in holder.properties.items()
        if "".join(words_of(name)).removeprefix("is") in wanted
    ]
    return any(found) if found else None


def _by_property(nest: Nest) -> Holder | None:
    return next((it for it in nest if _property(it, SOLID_PROPERTIES)), None)


def _by_name(nest: Nest) -> Holder | None:
    # An object's name counts only on a plain shape: a picture called "wall torch" is no wall.
    named = (it for it in nest if not (isinstance(it, MapObject) and it.tile))
    return next((it for it in named if _is_named(it, PLAIN_GROUND.other_names)), None)


def _by_shapes(nest: Nest) -> Holder | None:
    return next((it for it in nest if isinstance(it, Tile) and any(map(has_outline, it.shapes))), None)


def _by_class(nest: Nest) -> Mark | None:
    """Designers hide a layer of ground to try the level without it, unless the layer itself is marked."""
    marks = [Mark(TILE_KINDS[it.class_name], it) for it in nest if it.class_name in TILE_KINDS]
    is_hidden = any(isinstance(it, TileLayer) and not it.visible for it in nest)
    return marks[0] if marks and (not is_hidden or isinstance(marks[-1].holder, Layer)) else None


def _is_decoration(nest: Nest) -> bool:
    """Whether it is a picture on a layer such as Background, which is not itself marked as ground."""
    if not any(isinstance(it, Tile) for it in nest):
        return False
    for layer in (it for it in nest if isinstance(it, Layer)):
        if _property(layer, SOLID_PROPERTIES) or _is_named(layer, PLAIN_GROUND.other_names):
            return False
        if not _DECOR_NAMES.isdisjoint(words_of(layer.name)):
            return True
    return False


class CollisionConvention(NamedTuple):
    """A way of telling ground from scenery."""

    solid: Callable[[Nest], Holder | None] | None = None  # beside the game's classes
    note: str = ""  # that says so to the designer
    is_foreign: bool = True
    has_spawn: bool = True  # without one, a map's classes may only happen to be spelt as the game's are
    skips_decoration: bool = False  # whether a tile that is ground elsewhere is scenery on a background layer

    def may_be_ground(self, item: MapObject) -> bool:
        is_namesake = not self.has_spawn and item.tile is None and _is_named(item, PLAIN_GROUND.other_names)
        return has_outline(item) and (item.class_name not in OBJECT_KINDS or is_namesake)

    def mark_of(self, nest: Nest) -> Mark | None:
        if (mark := _by_class(nest)) or self.solid is None:
            return mark
        mark = self._foreign_mark_of(nest, self.solid)
        # Ladders are often painted behind the hero, and never block him.
        is_scenery = mark and self.skips_decoration and mark.kind.flags != LADDER and _is_decoration(nest)
        return None if is_scenery else mark

    @staticmethod
    def _foreign_mark_of(nest: Nest, find_solid: Callable[[Nest], Holder | None]) -> Mark | None:
        for holder in nest:
            for kind in _OTHER_KINDS:
                words = kind.other_names
                if _property(holder, words) or (_is_named(holder, words) and not _is_mixed(holder)):
                    return Mark(kind, holder)
        said = next((value for it in nest if (value := _property(it, SOLID_PROPERTIES)) is not None), None)
        if said is False or any(_property(it, _SENSOR) for it in nest):
            return None
        solid = find_solid(nest)
        return Mark(PLAIN_GROUND, solid, not any(map(_holds_markers, nest))) if solid else None


def _holds_markers(holder: Holder) -> bool:
    """Whether it is a layer whose tiles only mark cells, and are not meant to be seen."""
    return isinstance(holder, Layer) and (
        not holder.visible or holder.opacity < 1 or _is_named(holder, COLLISION_NAMES)
    )


def is_named_for_collision(layer: Layer) -> bool:
    return _is_named(layer, COLLISION_NAMES | {"meta"})  # Meta is its name in cocos2d games


def _is_mixed(holder: Holder) -> bool:
    """Whether it is a layer such as "Walls and ladders", which is better solid than all ladder."""
    is_list = isinstance(holder, Layer) and "and" in words_of(holder.name)
    return is_list and _is_named(holder, PLAIN_GROUND.other_names)


OWN = CollisionConvention(is_foreign=False)
_FOREIGN = (
    CollisionConvention(
        _by_property, "Nothing is solid by class, so the ground is taken from a property such as collides"
    ),
    CollisionConvention(_by_name, "Nothing is solid by class or property, so the ground is taken by name"),
    CollisionConvention(
        _by_shapes,
        "Nothing is solid by class, property or name, so the ground is the tiles' collision shapes",
    ),
)
NO_GROUND = CollisionConvention()


def can_collide(layer: Layer) -> bool:
    return isinstance(layer, TileLayer | ObjectLayer) and layer.parallax == (1, 1)


def nest_of(layer: Layer, tile: Tile | None, item: MapObject | None = None) -> Nest:
    return [it for it in (item, tile, layer, *reversed(layer.groups)) if it is not None]


def parts_of(nest: Nest) -> list[tuple[MapObject | None, Nest]]:
    """Each collision shape of its tile with its nest; failing those, None for the whole."""
    shapes = [shape for it in nest if isinstance(it, Tile) for shape in it.shapes if has_outline(shape)]
    return [(shape, [shape, *nest]) for shape in shapes] or [(None, nest)]


def _nests_in(tilemap: TileMap, layers: Iterable[Layer], habit: CollisionConvention) -> Iterator[Nest]:
    for layer in filter(can_collide, layers):
        if isinstance(layer, TileLayer):
            tiles = filter(None, map(tilemap.tile, layer.cells.distinct()))
            wholes = [nest_of(layer, tile) for tile in dict.fromkeys(tiles)]
        else:
            assert isinstance(layer, ObjectLayer)
            wholes = [nest_of(layer, item.tile, item) for item in layer.objects if habit.may_be_ground(item)]
        yield from (nest for whole in wholes for _, nest in parts_of(whole))


def habit_of(tilemaps: Sequence[TileMap], cautious: bool) -> CollisionConvention:
    """The first that gives something to stand on, with the layers that it finds in its note."""
    spawn = kind_for(Role.START).name
    has_spawn = any(item.class_name == spawn for tilemap in tilemaps for item in tilemap.objects)
    if cautious and has_spawn:
        has_spawn = bool(hero_spawns(tilemaps))
    nests = []
    for nest in (
        nest for it in tilemaps for nest in _nests_in(it, it.layers, CollisionConvention(has_spawn=has_spawn))
    ):
        if (mark := _by_class(nest)) and mark.kind.is_floor:
            return OWN
        nests.append(nest)
    # A background layer is the ground after all, if there is no other.
    surest = [habit._replace(skips_decoration=True) for habit in _FOREIGN if cautious]
    for habit in (*surest, *_FOREIGN):
        assert habit.solid is not None
        found = [it for it in nests if habit.solid(it) and (mark := habit.mark_of(it)) and mark.kind.is_floor]
        if names := list(
            dict.fromkeys(next(it.name for it in nest if isinstance(it, Layer)) for nest in found)
        ):
            shown = ", ".join(map(repr, names[:4])) + " and more" * (len(names) > 4)
            return habit._replace(
                has_spawn=has_spawn, note=f"{habit.note}: layer{'s' * (len(names) > 1)} {shown}."
            )
    return NO_GROUND


def unmarked_ground(tilemap: TileMap) -> Iterator[str]:
    """The shown tile layers that are named as ground is, and hold tiles but none with a class."""
    for layer in tilemap.layers:
        if isinstance(layer, TileLayer) and layer.visible and _is_named(layer, PLAIN_GROUND.other_names):
            marks = [_by_class(nest) for nest in _nests_in(tilemap, [layer], OWN)]
            if marks and not any(marks):
                yield layer.name
