"""Writing small Tiled files."""

import numpy as np
from PIL import Image


def attributes(values):
    return "".join(f' {name}="{value}"' for name, value in values.items())


def tag(name, body="", /, **values):
    return f"<{name}{attributes(values)}>{body}</{name}>"


def properties(**values):
    """Return the XML of custom properties. A value is a bool, a number, a string, or (Tiled's type, value)."""
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    body = ""
    for name, given in values.items():
        kind, value = given if isinstance(given, tuple) else (kinds[type(given)], given)
        body += tag("property", name=name, type=kind, value=value)
    return tag("properties", body)


def noise(width, height, seed=0, border=0):
    """Return an opaque picture that no flip or shift maps onto itself, with a clear border."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return Image.fromarray(np.pad(pixels, ((border, 0), (border, 2 * border), (0, 0))))


def flat(colors, side=16):
    """Return a sheet with a tile of each colour."""
    row = np.array([[(*color, 255)[:4] for color in colors]], np.uint8)
    return Image.fromarray(row.repeat(side, 0).repeat(side, 1))


def sheet(folder, image, body="", name="sheet", **values):
    """Save an image, and return the XML of a tileset that is cut from it."""
    image.save(folder / f"{name}.png")
    values = {"firstgid": 1, "name": name, "tilewidth": 16, "tileheight": 16} | values
    return tag(
        "tileset", tag("image", source=f"{name}.png", width=image.width, height=image.height) + body, **values
    )


def collection(folder, images, body="", **values):
    """Save {tile id: image}, and return the XML of a tileset with one image for each tile."""
    tiles = ""
    for number, image in images.items():
        image.save(folder / f"tile{number}.png")
        tiles += tag(
            "tile",
            tag("image", source=f"tile{number}.png", width=image.width, height=image.height),
            id=number,
        )
    return tag(
        "tileset",
        body + tiles,
        **{"firstgid": 1, "name": "things", "tilewidth": 64, "tileheight": 64} | values,
    )


def animation(tile, *steps):
    """Return the XML of an animated tile. Each step is (tile id, milliseconds)."""
    frames = "".join(tag("frame", tileid=shown, duration=duration) for shown, duration in steps)
    return tag("tile", tag("animation", frames), id=tile)


def csv(gids):
    return ",\n".join(",".join(map(str, row)) for row in np.asarray(gids).tolist())


def layer(gids, **values):
    height, width = np.shape(gids)
    return tag(
        "layer",
        tag("data", csv(gids), encoding="csv"),
        **{"name": "ground", "width": width, "height": height} | values,
    )


def write_map(folder, *parts, name="map.tmx", **values):
    header = {
        "version": "1.8",
        "orientation": "orthogonal",
        "width": 2,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
    }
    path = folder / name
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", "\n".join(parts), **header | values), "utf-8"
    )
    return path


def art_folder(folder):
    """Write pictures for the packer: of many sizes, translucent, bordered, clear and repeated."""
    rng = np.random.default_rng(0)
    (folder / "é 猫").mkdir(parents=True)
    for number in range(30):
        picture = noise(*rng.integers(1, 30, 2), seed=number, border=number % 3)
        picture.putalpha(picture.getchannel("A").point(lambda alpha, n=number: min(alpha, 10 + n * 9)))
        picture.save(folder / ("é 猫" if number % 2 else "") / f"{number}.png")
    Image.new("RGBA", (5, 7)).save(folder / "clear.png")
    (folder / "twin.png").write_bytes((folder / "2.png").read_bytes())
    return folder


def pictures_in(folder):
    return {path.relative_to(folder): np.asarray(Image.open(path)).tolist() for path in folder.rglob("*.png")}
