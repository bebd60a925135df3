"""A valid sample of every kind of file that is read, and a function that reads each kind."""

import base64
import json
import plistlib
import struct
from io import BytesIO

from atlas_core import MapView, SpriteFrameCache, Texture2D, load_map, load_world
from game.campaigns.campaign import open_campaign
from game.campaigns.level.level_file import load_level
from game.campaigns.manifest.manifest import read_manifest
from game.campaigns.sharing.bundle import zip_bytes
from game.paths import LEVELS
from game.saves.replay import decode, play_back, read_replay
from game.saves.save_file import parse_save
from game.saves.settings import parse_settings
from game.saves.user_files import UserFile
from tests.atlas_core.frames.test_atlas_files import JSON, V0, V2, V3
from tests.atlas_core.textures.test_textures import FILES, PICTURE, ktx, pvr3
from tests.support import maps
from tests.support.levels import path, ref, thing, write_level
from tests.support.maps import tag
from tests.support.pictures import Target
from tests.support.random_maps import encoded

GIDS = [[1, 2], [3 | 1 << 31, 20]]


def image_bytes(kind):
    stream = BytesIO()
    PICTURE.convert("RGB" if kind == "JPEG" else "RGBA").save(stream, kind)
    return stream.getvalue()


def xml_files(folder):
    """Write a.tmx and its sheet, and return the texts of its tileset and its template by name."""
    values = maps.properties(
        n=1, f=0.5, on=True, c=("color", "#102030"), to=("object", 1), atlas=("file", "a.plist")
    )
    nested = tag(
        "property",
        tag("item", maps.properties(hp=2), type="class", propertytype="Foe"),
        name="l",
        type="list",
    )
    shapes = tag("objectgroup", tag("object", tag("polygon", points="0,0 4,0 0,3"), id=1))
    details = (
        tag("tileoffset", x=1, y=2)
        + maps.animation(1, (0, 100), (2, 50))
        + tag("tile", shapes, id=2, type="Foe")
    )
    embedded = tag("image", tag("data", base64.b64encode(image_bytes("PNG")).decode(), encoding="base64"))
    things = tag(
        "tileset",
        tag("tile", embedded, id=0, x=1, y=1, width=3, height=2),
        firstgid=20,
        tilerendersize="grid",
    )
    objects = tag(
        "object", tag("properties", nested), id=1, template="a.tx", x=3, y=20, rotation=30, opacity=0.5
    )
    objects += tag("object", tag("text", "Hi", pixelsize=9, color="#ff0000"), id=2, type="sign")
    chunk = tag("chunk", encoded(GIDS, "base64", "zlib"), x=-16, y=0, width=2, height=2)
    layers = [
        tag(
            "group",
            maps.layer(GIDS, offsetx=2, mode="multiply"),
            opacity=0.5,
            tintcolor="#ff8080",
            parallaxx=0.5,
        ),
        tag("layer", tag("data", chunk, encoding="base64", compression="zlib"), name="far"),
        tag("layer", tag("data", encoded(GIDS, "")), name="old", width=2, height=2),
        tag("objectgroup", objects, draworder="index"),
        tag("imagelayer", tag("image", source="sheet.png", trans="ff00ff"), repeatx=1, offsety=3),
    ]
    header = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": "x", "skewx": 2, "infinite": 0}
    maps.write_map(
        folder, values, tag("tileset", firstgid=1, source="a.tsx"), things, *layers, name="a.tmx", **header
    )
    return {
        "a.tsx": maps.sheet(folder, maps.noise(36, 36), details, margin=1, spacing=1, objectalignment="top"),
        "a.tx": tag(
            "template", tag("tileset", firstgid=1, source="a.tsx") + tag("object", gid=2, width=9, height=9)
        ),
    }


def json_files():
    values = [
        {"name": "n", "type": "int", "value": 1},
        {"name": "f", "type": "class", "propertytype": "Foe", "value": {"hp": 2}},
    ]
    shapes = {"objects": [{"id": 1, "polygon": [{"x": 0, "y": 0}, {"x": 3, "y": 1}]}]}
    tiles = [
        {"id": 1, "animation": [{"tileid": 0, "duration": 9}], "objectgroup": shapes, "properties": values}
    ]
    objects = [
        {"id": 1, "template": "a.tj", "x": 1.5, "y": 9},
        {"id": 2, "type": "sign", "text": {"text": "Hi"}},
    ]
    layers = [
        {
            "type": "group",
            "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 2, "data": [1, 2, 3, 0]}],
        },
        {
            "type": "tilelayer",
            "chunks": [{"x": -16, "y": 0, "width": 1, "height": 1, "data": [2]}],
            "opacity": 0.5,
        },
        {"type": "objectgroup", "objects": objects},
        {"type": "imagelayer", "image": "sheet.png", "repeaty": True},
    ]
    size, tileset = {"tilewidth": 16, "tileheight": 16}, {"firstgid": 1, "source": "a.tsj"}
    members = [
        {"name": "hp", "type": "int", "value": 1},
        {"name": "tags", "type": "list", "value": [{"value": "a"}]},
    ]
    mesh = {
        "vertices": [[1, 2], [5, 2], [1, 8]],
        "verticesUV": [[3, 1], [7, 1], [3, 7]],
        "triangles": [[0, 1, 2]],
    }
    frames = {"a": JSON | {"duration": 50, "pivot": {"x": 0.5, "y": 1}}, "b": JSON | mesh | {"rotated": True}}
    tags = [{"name": "run", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}]
    pattern = {"regexp": r"at_(\d+)_(\d+)", "multiplierX": 32, "multiplierY": 32}
    record = {"ticks": 9, "inputs": "9R", "coins": 1, "gems": [4], "deaths": 0}
    return {
        "a.tmj": size
        | {
            "orientation": "oblique",
            "skewx": 4,
            "width": 2,
            "height": 2,
            "tilesets": [tileset],
            "layers": layers,
        },
        "a.tsj": size | {"type": "tileset", "image": "sheet.png", "margin": 1, "tiles": tiles},
        "a.tj": {"tileset": tileset, "object": {"gid": 2, "width": 9, "height": 9}},
        "a.tiled-project": {"propertyTypes": [{"name": "Foe", "type": "class", "members": members}]},
        "a.world": {"maps": [{"fileName": "a.tmx", "x": 1, "y": -2}], "patterns": [pattern]},
        "atlas.json": {
            "frames": frames,
            "animations": {"x": ["a"]},
            "meta": {"image": "sheet.png", "frameTags": tags},
        },
        "a.replay": {"format": "quadhop-replay", "version": 1, "inputs": "30R 12RJ 9", "start": [20, 18]},
        "save.json": {"format": "quadhop-save", "version": 1, "levels": {"1-1": record}},
        "settings.json": {
            "format": "quadhop-settings",
            "version": 1,
            "music": 10,
            "shake": False,
            "bindings": {"jump": ["K"]},
        },
    }


def plists():
    mesh = {
        "vertices": "1 2 5 2 1 8",
        "verticesUV": "3 1 7 1 3 7",
        "triangles": "0 1 2",
        "anchor": "{0,1}",
        "aliases": ["c"],
    }
    kinds = {
        "a.plist": (3, V3 | mesh),
        "v2.plist": (2, V2 | {"sourceColorRect": "{{1,2},{4,6}}"}),
        "v0.plist": (0, V0),
    }
    return {
        name: plistlib.dumps(
            {"frames": {"hero": fields}, "metadata": {"format": version, "textureFileName": "sheet.png"}},
            fmt=plistlib.FMT_XML if version else plistlib.FMT_BINARY,
        )
        for name, (version, fields) in kinds.items()
    }


def textures():
    noise = maps.noise(8, 8).tobytes()
    dds = bytearray(image_bytes("DDS")[:128])
    dds[80:88] = b"\4\0\0\0ATCA"
    return {f"picture.{kind}": data for kind, data in FILES.items()} | {
        **{
            f"picture.{kind.lower()}": image_bytes(kind)
            for kind in ("PNG", "JPEG", "TIFF", "WEBP", "TGA", "DDS", "GIF", "BMP")
        },
        "picture.pvrtc": pvr3(b"\3", noise),
        "picture.pkm": b"PKM 20" + struct.pack(">5H", 3, 8, 4, 6, 4) + noise[:32],
        "picture.dxt": ktx(noise[:32], 0, 0, 0x83F3),
        "picture.atc": bytes(dds) + noise[:32],
    }


def write_samples(folder):
    (folder / "level").mkdir()
    parts = [
        thing("door", 9, 2, 1, key=ref(2)),
        thing("key", 2, 2, 2),
        thing("spring", 4, 2, height=50.0),
        path(3, (0, 0), (40, 9)),
    ]
    parts += [
        thing("platform", 3, 1, 4, (32, 8), path=ref(3), speed=40.0),
        thing("switch", 3, 2, target=ref(4)),
    ]
    write_level(folder / "level", ["...f....x...", "......%B....", ".P...w.h.CE.", "###/~-H^####"], *parts)
    libgdx = "sheet.png\nhero\nbounds:3,1,4,6\noffsets:1,2,10,10\nrotate:90\nindex:2\nold\n xy: 1, 1\n size: 2, 2\n"
    files = (
        xml_files(folder)
        | {name: json.dumps(document, indent=1) for name, document in json_files().items()}
        | {"a.atlas": libgdx, "campaign.toml": (LEVELS / "campaign.toml").read_bytes() + CUSTOM_KINDS}
        | {"a.zip": zip_bytes(open_campaign(folder / "level"))}
    )
    for name, data in (files | plists() | textures()).items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)


CUSTOM_KINDS = b"""
[hero]
art = "art/hero.json"
frame = [16, 16]
sounds.jump = "hop.wav"

[kind.snail]
like = "walker"
size = [24, 16]
speed = 14
"""


def draw(file):
    view = MapView(load_map(file))
    assert len(view.bounds) == 4
    picture = Target(64, 48).map_shot(view)
    view.release()
    return picture.tolist()


def unpack(file):
    return {
        name: frame.read().tolist()
        for name, frame in SpriteFrameCache().load(file).items()
        if max(frame.source_size) < 99
    }


def user_file(file, parse):
    reader = UserFile(file.stem, 1, parse, print)
    reader.path = file
    return reader.read()


def manifest(file):
    found = read_manifest(file)
    levels = [[level.name for level in land.levels] for land in found.lands]
    variants = found.custom_kinds.variants.values()
    custom_kinds = [(kind.name, kind.size, kind.frame, kind.defaults) for kind in variants]
    return found.id, found.title, found.ending, levels, custom_kinds


def zipped(file):
    return [(entry.id, entry.summary.title) for entry in open_campaign(file).entries]


def world(file):
    return [(placed.path.name, placed.x, placed.y) for placed in load_world(file)]


def play(file):
    return play_back(load_level(file).level, decode("20R 9RJ 12RX 30R"))


# Each parser has the names of its sample files, and a function that reads one of them.
PARSERS = {
    "tmx": (["a.tmx", "a.tsx", "a.tx"], lambda file: draw(file.with_name("a.tmx"))),
    "tiled-json": (["a.tmj", "a.tsj", "a.tj", "a.tiled-project"], lambda file: draw(file.with_name("a.tmj"))),
    "world": (["a.world"], world),
    "level": (["level/map.tmx"], play),
    "plist": (list(plists()), unpack),
    "json-atlas": (["atlas.json"], unpack),
    "libgdx": (["a.atlas"], unpack),
    "texture": (list(textures()), lambda file: Texture2D.from_file(file).size),
    "replay": (["a.replay"], read_replay),
    "save": (["save.json"], lambda file: user_file(file, parse_save)),
    "settings": (["settings.json"], lambda file: user_file(file, parse_settings)),
}
# These are only fuzzed here; tests/game/campaigns has their damaged and ordinary files.
CAMPAIGN_PARSERS = {"manifest": (["campaign.toml"], manifest), "zip": (["a.zip"], zipped)}
