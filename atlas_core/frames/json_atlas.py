"""Reading JSON atlases: TexturePacker's (hash, array, Phaser's pages, Pixi's multi-pack) and Aseprite's."""

from pathlib import Path

from atlas_core.errors import AssetError
from atlas_core.files.parsing import Json, read_json, reading, to_float, to_int
from atlas_core.frames.aseprite_tags import read_tags
from atlas_core.frames.atlas_data import AnimationData, AtlasData, FrameData, PageData, file_name, stated_size
from atlas_core.frames.frame import Mesh, Rect
from atlas_core.frames.names import DictWithRepeats


def read_json_atlas(path: Path) -> AtlasData:
    document = read_json(path, DictWithRepeats)
    atlas = AtlasData()
    if "frames" not in document and "textures" not in document:
        raise AssetError(path, "not an atlas: it has neither 'frames' nor 'textures'")
    with reading(path):
        meta = document.get("meta") or {}
        for source in document.get("textures") or [meta | {"frames": document["frames"]}]:
            atlas.pages.append(_page(path, source))
        atlas.siblings = [file_name(name) for name in meta.get("related_multi_packs") or ()]
        for name, steps in (document.get("animations") or {}).items():
            atlas.animations[name] = AnimationData([str(step) for step in steps])
        atlas.animations |= read_tags(path, meta.get("frameTags") or [], atlas.pages[0].frames)
    return atlas


def _page(path: Path, source: Json) -> PageData:
    page = PageData(file_name(source.get("image") or ""), premultiplied=bool(source.get("premultiplyAlpha")))
    if isinstance(size := source.get("size"), dict):
        page.size = stated_size((size.get("w"), size.get("h")))
    frames = source["frames"]  # either an object, by name, or a list
    is_list = not isinstance(frames, DictWithRepeats)
    named = [(fields["filename"], fields) for fields in frames] if is_list else frames.pairs
    for name, fields in named:
        with reading(path, f"frame {name!r}"):
            page.frames.append(_frame(str(name), fields))
    return page


def _rect(fields: Json) -> Rect:
    # The size comes from `frame`: one packer puts edges in spriteSourceSize's w and h.
    x, y, width, height = (to_int(fields["frame"][key]) for key in "xywh")
    # Aseprite's inner padding is part of `frame`, and shows only as the difference of the two sizes.
    picture = fields.get("spriteSourceSize") or {}
    extra_width = width - to_int(picture.get("w") or width)
    extra_height = height - to_int(picture.get("h") or height)
    if extra_width == extra_height > 0 and extra_width % 2 == 0:
        padding = extra_width // 2
        return x + padding, y + padding, width - extra_width, height - extra_height
    return x, y, width, height


def _frame(name: str, fields: Json) -> FrameData:
    x, y, width, height = _rect(fields)
    trim, source = fields.get("spriteSourceSize") or {}, fields.get("sourceSize") or {}
    if fields.get("trimmed") is False:  # Pixi and Phaser then read neither
        trim, source = {}, {}
    frame = FrameData(
        name,
        rect=(x, y, width, height),
        rotation=90 if fields.get("rotated") else 0,
        source_size=(to_int(source.get("w", width)), to_int(source.get("h", height))),
        trim=(to_float(trim.get("x", 0)), to_float(trim.get("y", 0))),
    )
    if pivot := fields.get("anchor") or fields.get("pivot"):
        frame.anchor = to_float(pivot["x"]), 1 - to_float(pivot["y"])
    if fields.get("duration") is not None:
        frame.duration = to_float(fields["duration"]) / 1000
    if "triangles" in fields:
        frame.mesh = Mesh(
            vertices=tuple((to_float(x), to_float(y)) for x, y in fields["vertices"]),
            page_points=tuple((to_float(x), to_float(y)) for x, y in fields["verticesUV"]),
            triangles=tuple((to_int(a), to_int(b), to_int(c)) for a, b, c in fields["triangles"]),
        )
    return frame
