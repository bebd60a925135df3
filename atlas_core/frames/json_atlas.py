"""TexturePacker's JSON (hash, array, Phaser's pages, Pixi's multi-pack) and Aseprite's."""

from pathlib import Path
from typing import Any

from atlas_core.errors import AssetError
from atlas_core.files import number, read_json, reading, whole
from atlas_core.frames.aseprite_tags import read_tags
from atlas_core.frames.frame import Mesh, Rect
from atlas_core.frames.names import DictWithRepeats
from atlas_core.frames.sheet import Clip, Entry, Page, Sheet, file_name, stated_size

Json = dict[str, Any]


def read_json_atlas(path: Path) -> Sheet:
    document, sheet = read_json(path, DictWithRepeats), Sheet()
    if "frames" not in document and "textures" not in document:
        raise AssetError(path, "not an atlas: it has neither 'frames' nor 'textures'")
    with reading(path):
        meta = document.get("meta") or {}
        for source in document.get("textures") or [meta | {"frames": document["frames"]}]:
            sheet.pages.append(_page(path, source))
        sheet.siblings = [file_name(name) for name in meta.get("related_multi_packs") or ()]
        for name, steps in (document.get("animations") or {}).items():
            sheet.animations[name] = Clip([str(step) for step in steps])
        sheet.animations |= read_tags(path, meta.get("frameTags") or [], sheet.pages[0].entries)
    return sheet


def _page(path: Path, source: Json) -> Page:
    page = Page(file_name(source.get("image") or ""), premultiplied=bool(source.get("premultiplyAlpha")))
    if isinstance(size := source.get("size"), dict):
        page.size = stated_size((size.get("w"), size.get("h")))
    frames = source["frames"]
    named = frames.pairs if isinstance(frames, DictWithRepeats) else [(it["filename"], it) for it in frames]
    for name, fields in named:
        with reading(path, f"frame {name!r}"):
            page.entries.append(_entry(str(name), fields))
    return page


def _rect(fields: Json) -> Rect:
    # The size comes from `frame`: one packer puts edges in spriteSourceSize's w and h.
    x, y, width, height = (whole(fields["frame"][key]) for key in "xywh")
    # Aseprite's inner padding is part of `frame`, and shows only as the difference of the two sizes.
    picture = fields.get("spriteSourceSize") or {}
    extra_width = width - whole(picture.get("w") or width)
    extra_height = height - whole(picture.get("h") or height)
    if extra_width == extra_height > 0 and extra_width % 2 == 0:
        padding = extra_width // 2
        return x + padding, y + padding, width - extra_width, height - extra_height
    return x, y, width, height


def _entry(name: str, fields: Json) -> Entry:
    x, y, width, height = _rect(fields)
    trim, source = fields.get("spriteSourceSize") or {}, fields.get("sourceSize") or {}
    if fields.get("trimmed") is False:  # Pixi and Phaser then read neither
        trim, source = {}, {}
    entry = Entry(
        name,
        rect=(x, y, width, height),
        rotation=90 * bool(fields.get("rotated")),
        source_size=(whole(source.get("w", width)), whole(source.get("h", height))),
        trim=(number(trim.get("x", 0)), number(trim.get("y", 0))),
    )
    if pivot := fields.get("anchor") or fields.get("pivot"):
        entry.anchor = number(pivot["x"]), 1 - number(pivot["y"])
    if fields.get("duration") is not None:
        entry.duration = number(fields["duration"]) / 1000
    if "triangles" in fields:
        vertices, on_page = (
            tuple((number(u), number(v)) for u, v in fields[k]) for k in ("vertices", "verticesUV")
        )
        entry.mesh = Mesh(
            vertices, on_page, tuple((whole(a), whole(b), whole(c)) for a, b, c in fields["triangles"])
        )
    return entry
