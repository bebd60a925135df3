"""Small maps that mix every feature Tiled 1.8 can draw, from a seed."""

import base64
import gzip
import random
import zlib

import numpy as np
import zstandard
from PIL import Image

from atlas_core import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120
from atlas_core.tiled.attributes import ALIGNMENTS
from tests.support import maps
from tests.support.maps import tag

COMPRESS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def encoded(gids, encoding, compression=""):
    if encoding == "csv":
        return maps.csv(gids)
    if encoding == "base64":
        return base64.b64encode(COMPRESS[compression](np.asarray(gids, "<u4").tobytes())).decode()
    return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in np.ravel(gids))


class RandomMap:
    def __init__(self, seed, folder):
        self.rng = random.Random(seed)
        self.folder = folder
        self.gids = []
        self.next_id = 0
        pick = self.rng.choice
        self.header = {
            "orientation": pick(["orthogonal", "orthogonal", "isometric", "staggered", "hexagonal"]),
            "renderorder": pick(["right-down", "right-up", "left-down", "left-up"]),
            "staggeraxis": pick("xy"),
            "staggerindex": pick(["odd", "even"]),
            "hexsidelength": pick([6, 7, 8]),
            "width": self.rng.randint(1, 9),
            "height": self.rng.randint(1, 9),
            "infinite": pick([0, 0, 1]),
            "tilewidth": pick([16, 24, 32, 17]),
            "tileheight": pick([16, 12, 32, 15]),
        }
        # With these sizes odd, where Tiled 1.8 puts a tile depends on the corner that it starts painting from.
        if self.header["orientation"] == "isometric":
            self.header |= {side: self.header[side] & ~1 for side in ("tilewidth", "tileheight")}
        if self.header["staggeraxis"] == "x":
            self.header["hexsidelength"] &= ~1
        self.milliseconds = pick([0, 50, 100, 101, 730])
        tilesets = [self.sheet(), self.collection()]
        layers = [self.tile_layer(), *(self.layer(0) for _ in range(self.rng.randint(0, 3)))]
        self.path = maps.write_map(folder, *tilesets, *layers, **self.header)

    def maybe(self, chance=0.3):
        return self.rng.random() < chance

    def picture(self, width, height):
        """Return a picture of blocks of colour, some clear and some translucent."""
        colors = np.random.default_rng(self.rng.getrandbits(32)).integers(
            0, 256, (height // 6 + 1, width // 6 + 1, 4)
        )
        colors[..., 3] = np.array([0, 128, 255, 255, 255, 255, 255, 255])[colors[..., 3] % 8]
        colors[colors[..., 0] < 20] = 255, 0, 255, 255
        return Image.fromarray(colors.astype(np.uint8).repeat(6, 0).repeat(6, 1)[:height, :width])

    def tileset_options(self):
        offset = (
            tag("tileoffset", x=self.rng.randint(-5, 5), y=self.rng.randint(-5, 5)) if self.maybe() else ""
        )
        return offset, {"objectalignment": self.rng.choice(["unspecified", *ALIGNMENTS])}

    def sheet(self):
        width, height = (
            self.rng.choice([self.header[f"tile{side}"], 20, 10]) for side in ("width", "height")
        )
        margin, spacing = self.rng.choice([0, 1, 9]), self.rng.choice([0, 2])
        picture = self.picture(margin + 3 * (width + spacing) + 3, margin + 2 * (height + spacing) + 1)
        self.gids += range(1, 7)
        body, options = self.tileset_options()
        body += maps.animation(1, (2, 100), (4, 250), (0, 60))
        sizes = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        text = maps.sheet(self.folder, picture, body, **sizes, **options)
        return text.replace("<image", '<image trans="ff00ff"') if self.maybe() else text

    def collection(self):
        images = {
            number: self.picture(self.rng.randint(6, 40), self.rng.randint(6, 40)) for number in (0, 3, 11)
        }
        self.gids += [40 + number for number in images]
        body, options = self.tileset_options()
        return maps.collection(self.folder, images, body, firstgid=40, **options)

    def layer_attributes(self):
        self.next_id += 1
        values = {"id": self.next_id, "name": f"layer {self.next_id}"}
        if self.maybe():
            values |= {
                f"offset{axis}": self.rng.randint(-20, 20) + self.rng.choice([0, 0, 0.25]) for axis in "xy"
            }
        if self.maybe():
            values["opacity"] = self.rng.choice([0.5, 0.8])
        if self.maybe(0.2):
            values["tintcolor"] = f"#{self.rng.getrandbits(24):06x}"
        return values | ({"visible": 0} if self.next_id > 1 and self.maybe(0.1) else {})

    def gid(self, flips):
        return self.rng.choice(self.gids) | sum(bit for bit in flips if self.maybe(0.25))

    def cells(self, width, height):
        """Return rows of gids, some of them empty, but never the first."""
        flips = [FLIP_X, FLIP_Y, FLIP_DIAGONAL]
        if self.header["orientation"] == "hexagonal":
            flips.append(TURN_120)
        return [
            [self.gid(flips) * (self.maybe(0.6) or x + y == 0) for x in range(width)] for y in range(height)
        ]

    def tile_layer(self):
        encoding, compression = self.rng.choice(
            [("csv", ""), ("", ""), *(("base64", name) for name in COMPRESS)]
        )
        size = {side: self.header[side] for side in ("width", "height")}
        if self.header["infinite"]:
            corners = self.rng.sample([(x, y) for x in (-24, -8, 0, 8) for y in (-8, 0, 16)], 2)
            chunks = ((encoded(self.cells(8, 8), encoding, compression), x, y) for x, y in corners)
            body = "".join(tag("chunk", text, x=x, y=y, width=8, height=8) for text, x, y in chunks)
        else:
            body = encoded(self.cells(*size.values()), encoding, compression)
        settings = {
            name: value for name, value in (("encoding", encoding), ("compression", compression)) if value
        }
        return tag("layer", tag("data", body, **settings), **self.layer_attributes(), **size)

    def tile_object(self):
        self.next_id += 1
        values = {"id": self.next_id, "gid": self.gid([FLIP_X, FLIP_Y])}
        values |= {axis: self.rng.randint(0, 120) for axis in "xy"}
        if self.maybe():
            values |= {side: self.rng.randint(8, 60) for side in ("width", "height")}
        if self.maybe():
            values["rotation"] = self.rng.choice([90, 180, -90, 33])
        return tag("object", **values, visible=int(self.maybe(0.9)))

    def layer(self, depth):
        kind = self.rng.choice(["tiles", "objects", "image", "group"][: 4 if depth < 2 else 3])
        if kind == "tiles":
            return self.tile_layer()
        values = self.layer_attributes()
        if kind == "group":
            return tag(
                "group", "".join(self.layer(depth + 1) for _ in range(self.rng.randint(0, 2))), **values
            )
        if kind == "objects":
            objects = "".join(self.tile_object() for _ in range(self.rng.randint(0, 6)))
            return tag("objectgroup", objects, draworder=self.rng.choice(["index", "topdown"]), **values)
        self.picture(self.rng.randint(10, 60), self.rng.randint(10, 60)).save(
            self.folder / f"{values['id']}.png"
        )
        repeats = {f"repeat{axis}": int(self.maybe()) for axis in "xy"}
        return tag("imagelayer", tag("image", source=f"{values['id']}.png"), **values, **repeats)
