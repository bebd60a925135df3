"""Telling ground from scenery: by the game's classes, or by the conventions of maps made for other engines.

Each decision is made for a chain: one piece of a map and everything that it lies in, innermost first. The longest
chain is a collision shape, its object, that object's tile, its layer and the layer's groups.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from atlas_core import Layer, MapObject, ObjectLayer, Tile, TileLayer, TileMap
from game.campaigns.level.ground.outlines import has_outline
from game.campaigns.level.start_names import SPAWN, hero_spawns
from game.campaigns.names import words_of
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.kinds.catalog.ground import COLLISION_NAMES, PLAIN_GROUND, SOLID_PROPERTIES
from game.kinds.tiles import TileKind
from game.sim.terrain import LADDER

Element = MapObject | Tile | Layer
Chain = Sequence[Element]

_GROUND_NAMES = PLAIN_GROUND.other_names
_SENSOR = frozenset({"sensor"})  # LÖVE's property for what is `collidable` and yet not solid
_SCENERY_NAMES = {"back", "background", "bg", "far", "fore", "decor", "deco", "decoration", "no", "non"}
# Many games have their ground on a layer named Foreground.
_DECOR_NAMES = _SCENERY_NAMES - {"fore"} | {"backgrounds", "backdrop", "decorations", "decorative", "scenery"}
# Ladders, ledges and hazards are known by name under every foreign convention, and win over solid ground.
_SPECIAL_KINDS = [kind for kind in TILE_KINDS.values() if kind.other_names and kind is not PLAIN_GROUND]


class GroundMark(NamedTuple):
    """The decision that a chain is ground."""

    kind: TileKind
    element: Element  # the one that decided it, which also gives the kind's properties
    is_traced: bool = False  # whether a tile with no collision shapes collides as its picture looks


class CollisionConvention(NamedTuple):
    """A way of telling ground from scenery. The game's own classes count under every one."""

    is_solid: Callable[[Element], bool] | None = None  # the test by which a foreign map marks solid ground
    note: str = ""  # tells the designer that this convention was used
    is_foreign: bool = True
    has_spawn: bool = True  # without one, a map's classes may only happen to be spelt like the game's
    skips_decoration: bool = False  # whether a tile that is ground elsewhere is scenery on a background layer

    def may_be_ground(self, item: MapObject) -> bool:
        """Return whether the object has an area and is no entity. A foreign platform can be plain ground."""
        only_spelt_alike = not self.has_spawn and item.tile is None and _is_named(item, _GROUND_NAMES)
        # The classes of the logic could be ground before they had a meaning, so they are left out once they are placed.
        kind = OBJECT_KINDS.get(item.class_name)
        return has_outline(item) and (kind is None or kind.needs_logic or only_spelt_alike)

    def mark_of(self, chain: Chain) -> GroundMark | None:
        """Return what ground the chain is, or None if it is scenery."""
        if (mark := _mark_by_class(chain)) or self.is_solid is None:
            return mark
        mark = _foreign_mark(chain, self.is_solid)
        # Ladders are often painted behind the hero, and never block him.
        is_scenery = mark and self.skips_decoration and mark.kind.flags != LADDER and _is_decoration(chain)
        return None if is_scenery else mark


def _is_named(element: Element, wanted: frozenset[str]) -> bool:
    """Return whether its class or name has a wanted word, or two words that join into one, and no scenery word."""
    for words in map(words_of, (element.class_name, "" if isinstance(element, Tile) else element.name)):
        pairs = map(str.__add__, words, words[1:])
        if not wanted.isdisjoint((*words, *pairs)) and _SCENERY_NAMES.isdisjoint(words):
            return True
    return False


def _flag(element: Element, wanted: frozenset[str]) -> bool | None:
    """Return whether a wanted property is true, or None if there is none. An empty one is true, as in libGDX."""
    found = [
        str(value).strip().lower() not in ("false", "0", "0.0", "no", "none")
        for name, value in element.properties.items()
        if "".join(words_of(name)).removeprefix("is") in wanted
    ]
    return any(found) if found else None


def _has_solid_property(element: Element) -> bool:
    return bool(_flag(element, SOLID_PROPERTIES))


def _has_ground_name(element: Element) -> bool:
    # An object's name counts only on a plain shape: a picture called "wall torch" is no wall.
    return not (isinstance(element, MapObject) and element.tile) and _is_named(element, _GROUND_NAMES)


def _collision_shapes(element: Element) -> list[MapObject]:
    return list(filter(has_outline, element.shapes)) if isinstance(element, Tile) else []


OWN_CLASSES = CollisionConvention(is_foreign=False)
NO_GROUND = CollisionConvention()
_FOREIGN = (  # in the order in which they are tried
    CollisionConvention(
        _has_solid_property,
        "Nothing is solid by class, so the ground is taken from a property such as collides",
    ),
    CollisionConvention(
        _has_ground_name, "Nothing is solid by class or property, so the ground is taken by name"
    ),
    CollisionConvention(
        lambda element: bool(_collision_shapes(element)),
        "Nothing is solid by class, property or name, so the ground is the tiles' collision shapes",
    ),
)


def _mark_by_class(chain: Chain) -> GroundMark | None:
    """Return the innermost class of ground. A hidden tile layer turns it off, unless a layer has such a class."""
    classed = [element for element in chain if element.class_name in TILE_KINDS]
    is_hidden = any(isinstance(element, TileLayer) and not element.visible for element in chain)
    if not classed or (is_hidden and not isinstance(classed[-1], Layer)):
        return None
    return GroundMark(TILE_KINDS[classed[0].class_name], classed[0])


def _foreign_mark(chain: Chain, is_solid: Callable[[Element], bool]) -> GroundMark | None:
    for element in chain:
        for kind in _SPECIAL_KINDS:
            names = kind.other_names
            if _flag(element, names) or (_is_named(element, names) and not _is_mixed_layer(element)):
                return GroundMark(kind, element)
    flags = (_flag(element, SOLID_PROPERTIES) for element in chain)
    innermost_flag = next((flag for flag in flags if flag is not None), None)
    if innermost_flag is False or any(_flag(element, _SENSOR) for element in chain):
        return None
    solid = next(filter(is_solid, chain), None)
    return GroundMark(PLAIN_GROUND, solid, is_traced=not any(map(_is_marker_layer, chain))) if solid else None


def _is_decoration(chain: Chain) -> bool:
    """Return whether it is a tile on a layer such as Background, which is not itself marked as ground."""
    if not any(isinstance(element, Tile) for element in chain):
        return False
    for layer in (element for element in chain if isinstance(element, Layer)):
        if _has_solid_property(layer) or _has_ground_name(layer):
            return False
        if not _DECOR_NAMES.isdisjoint(words_of(layer.name)):
            return True
    return False


def _is_marker_layer(element: Element) -> bool:
    """Return whether it is a layer whose tiles only mark cells, and are not meant to be seen."""
    if not isinstance(element, Layer):
        return False
    return not element.visible or element.opacity < 1 or _is_named(element, COLLISION_NAMES)


def _is_mixed_layer(element: Element) -> bool:
    """Return whether it is a layer such as "Walls and ladders", which is better solid than all ladder."""
    return isinstance(element, Layer) and "and" in words_of(element.name) and _has_ground_name(element)


def is_named_for_collision(layer: Layer) -> bool:
    return _is_named(layer, COLLISION_NAMES | {"meta"})  # cocos2d games name such a layer Meta


def can_collide(layer: Layer) -> bool:
    return isinstance(layer, TileLayer | ObjectLayer) and layer.parallax == (1, 1)


def chain_of(layer: Layer, tile: Tile | None, item: MapObject | None = None) -> Chain:
    return [element for element in (item, tile, layer, *reversed(layer.groups)) if element is not None]


def split_by_shape(chain: Chain) -> list[tuple[MapObject | None, Chain]]:
    """Return each collision shape of the chain's tile with its own chain. With no shapes, None stands for all."""
    shapes = [shape for element in chain for shape in _collision_shapes(element)]
    return [(shape, [shape, *chain]) for shape in shapes] or [(None, chain)]


def _chains_in(tilemap: TileMap, layers: Iterable[Layer], convention: CollisionConvention) -> Iterator[Chain]:
    for layer in filter(can_collide, layers):
        if isinstance(layer, TileLayer):
            tiles = filter(None, map(tilemap.tile, layer.cells.distinct()))
            wholes = [chain_of(layer, tile) for tile in dict.fromkeys(tiles)]
        else:
            assert isinstance(layer, ObjectLayer)
            items = filter(convention.may_be_ground, layer.objects)
            wholes = [chain_of(layer, item.tile, item) for item in items]
        yield from (chain for whole in wholes for _, chain in split_by_shape(whole))


def detect_convention(tilemaps: Sequence[TileMap], cautious: bool) -> CollisionConvention:
    """Return the first convention that gives something to stand on. Its note names the layers that it finds."""
    has_spawn = any(item.class_name == SPAWN for tilemap in tilemaps for item in tilemap.objects)
    if cautious and has_spawn:
        has_spawn = bool(hero_spawns(tilemaps))
    chains = []
    for tilemap in tilemaps:
        for chain in _chains_in(tilemap, tilemap.layers, CollisionConvention(has_spawn=has_spawn)):
            if (mark := _mark_by_class(chain)) and mark.kind.is_floor:
                return OWN_CLASSES
            chains.append(chain)
    # A background layer is the ground after all, if there is no other.
    strict = [convention._replace(skips_decoration=True) for convention in _FOREIGN] if cautious else []
    for convention in (*strict, *_FOREIGN):
        if names := list(dict.fromkeys(_layers_with_floor(chains, convention))):
            listed = ", ".join(map(repr, names[:4])) + (" and more" if len(names) > 4 else "")
            noun = "layers" if len(names) > 1 else "layer"
            return convention._replace(has_spawn=has_spawn, note=f"{convention.note}: {noun} {listed}.")
    return NO_GROUND


def _layers_with_floor(chains: Sequence[Chain], convention: CollisionConvention) -> Iterator[str]:
    assert convention.is_solid
    for chain in chains:
        if (
            any(map(convention.is_solid, chain))
            and (mark := convention.mark_of(chain))
            and mark.kind.is_floor
        ):
            yield next(element.name for element in chain if isinstance(element, Layer))


def unmarked_ground(tilemap: TileMap) -> Iterator[str]:
    """Yield the names of the visible tile layers that are named like ground, but have no tile with a class."""
    for layer in tilemap.layers:
        if isinstance(layer, TileLayer) and layer.visible and _has_ground_name(layer):
            marks = [_mark_by_class(chain) for chain in _chains_in(tilemap, [layer], OWN_CLASSES)]
            if marks and not any(marks):
                yield layer.name
