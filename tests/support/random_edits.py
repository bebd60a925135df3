"""Random maps with random edits, from a seed."""

import random
from dataclasses import replace

from atlas_core import FLIP_X, ObjectLayer, ObjectRef, TileLayer, load_map
from tests.support.maps import noise
from tests.support.random_maps import RandomMap


def edit_cells(rng, tilemap):
    layer = rng.choice([layer for layer in tilemap.layers if isinstance(layer, TileLayer)])
    for _ in range(6):
        reach = (range(-20, 20),) * 2 if tilemap.infinite else (range(tilemap.width), range(tilemap.height))
        layer.cells[tuple(map(rng.choice, reach))] = rng.choice([0, any_gid(rng, tilemap)])


def any_gid(rng, tilemap):
    return rng.choice(list(tilemap.tiles)) | rng.choice([0, FLIP_X])


def edit_layer_list(rng, tilemap):
    tilemap.add_tile_layer("new").cells[0, 0] = any_gid(rng, tilemap)
    tilemap.add_image_layer("picture", noise(9, 7, rng.randrange(99)))
    rng.shuffle(tilemap.layers)
    tilemap.layers.remove(rng.choice([layer for layer in tilemap.layers if layer.name != "new"]))


def edit_layer(rng, tilemap):
    layer = rng.choice(tilemap.layers)
    layer.name, layer.offset = "renamed", (rng.randint(-9, 9), rng.randint(-9, 9))
    outermost = (*layer.groups, layer)[0]
    outermost.opacity, outermost.visible = rng.choice([0.5, 1]), True
    outermost.tint = 255, rng.randrange(256), 128


def edit_objects(rng, tilemap):
    layer = rng.choice([*(layer for layer in tilemap.layers if isinstance(layer, ObjectLayer)), None])
    layer = layer or tilemap.add_object_layer("things")
    item = tilemap.add_object(layer, rng.randint(0, 60), rng.randint(0, 60), any_gid(rng, tilemap))
    layer.objects.append(replace(item, id=item.id + 1000, x=item.x + 9))
    rng.shuffle(layer.objects)
    layer.objects.pop()
    item = rng.choice(layer.objects)
    item.y, item.rotation, item.name = rng.randint(0, 60), rng.choice([0, 90]), "é<"
    # The library draws no shapes, so these are hidden from Tiled too.
    tilemap.add_object(layer, 1.5, 2, points=[(0, 0), (1, 0.1), (2, 3)], class_name="zone").visible = False
    tilemap.add_object(layer, 3, 4, text="a\nb", width=9, height=9).visible = False


def edit_properties(rng, tilemap):
    owners = [tilemap, *tilemap.layers, *tilemap.objects, *tilemap.tilesets, tilemap.tile(1)]
    owner = rng.choice(owners)
    value = rng.choice([True, 7, 0.25, "a\nb", (1, 2, 3, 4), ObjectRef(1), tilemap.path])
    name = rng.choice("abc")
    for each in (owner, *(item for item in tilemap.objects if item.tile is owner)):
        each.properties[name] = value


def add_tileset(rng, tilemap):
    tilemap.add_tileset(noise(24, 12, rng.randrange(99)), 12)


def edited_map(seed, folder):
    rng, tilemap = random.Random(seed), load_map(RandomMap(seed, folder).path)
    edits = edit_cells, edit_layer_list, edit_layer, edit_objects, edit_properties, add_tileset
    for edit in rng.choices(edits, k=10):
        edit(rng, tilemap)
    return tilemap
