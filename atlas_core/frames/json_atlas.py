"""TexturePacker's JSON (hash, array, Phaser's pages, Pixi's multi-pack) and Aseprite's."""

from pathlib import Path
from typing import Any

from atlas_core.errors import AssetError
from atlas_core.files import beside, number, read_json, reading, whole
from atlas_core.frames.frame import Mesh
from atlas_core.frames.sheet import Entry, Page, Sheet

Json = dict[str, Any]
_MOST_STEPS = 1_000_000


def read_json_atlas(path: Path) -> Sheet:
    document, sheet = read_json(path), Sheet()
    if "frames" not in document and "textures" not in document:
        raise AssetError(path, "not an atlas: it has neither 'frames' nor 'textures'")
    with reading(path):
        meta = document.get("meta") or {}
        for source in document.get("textures") or [meta | {"frames": document["frames"]}]:
            page = Page(beside(path, source.get("image") or f"{path.stem}.png"))
            page.premultiplied = bool(source.get("premultiplyAlpha"))
            frames = source["frames"]
            for name, fields in (
                frames.items() if isinstance(frames, dict) else ((f["filename"], f) for f in frames)
            ):
                with reading(path, f"frame {name!r}"):
                    page.entries.append(_entry(str(name), fields))
            sheet.pages.append(page)
        sheet.siblings = [beside(path, name) for name in meta.get("related_multi_packs", ())]
        sheet.animations = {
            name: (list(map(str, steps)), 0) for name, steps in document.get("animations", {}).items()
        }
        names = [entry.name for entry in sheet.pages[0].entries]
        for tag in meta.get("frameTags", ()):
            with reading(path, f"tag {tag['name']!r}"):
                sheet.animations[str(tag["name"])] = _tagged(tag, names)
    return sheet


def _entry(name: str, fields: Json) -> Entry:
    # The size comes from `frame`: one packer puts edges in spriteSourceSize's w and h.
    x, y, width, height = (whole(fields["frame"][key]) for key in "xywh")
    trim, source = fields.get("spriteSourceSize") or {}, fields.get("sourceSize") or {}
    entry = Entry(
        name,
        rect=(x, y, width, height),
        rotation=90 * bool(fields.get("rotated")),
        source_size=(whole(source.get("w", width)), whole(source.get("h", height))),
        trim=(number(trim.get("x", 0)), number(trim.get("y", 0))),
    )
    if pivot := fields.get("anchor") or fields.get("pivot"):
        entry.anchor = number(pivot["x"]), 1 - number(pivot["y"])
    if "duration" in fields:
        entry.duration = number(fields["duration"]) / 1000
    if "triangles" in fields:
        vertices, on_page = (
            tuple((number(u), number(v)) for u, v in fields[k]) for k in ("vertices", "verticesUV")
        )
        entry.mesh = Mesh(
            vertices, on_page, tuple((whole(a), whole(b), whole(c)) for a, b, c in fields["triangles"])
        )
    return entry


def _tagged(tag: Json, names: list[str]) -> tuple[list[str], int]:
    first, last, repeat = whole(tag["from"]), whole(tag["to"]), max(whole(tag.get("repeat", 0)), 0)
    if not 0 <= first <= last < len(names):
        raise ValueError(f"frames {first} to {last} are not among the {len(names)} in the file")
    direction = tag.get("direction", "forward")
    steps = names[first : last + 1][:: -1 if direction.endswith("reverse") else 1]
    if not direction.startswith("pingpong"):
        return steps, repeat
    there_and_back = steps + steps[-2:0:-1]
    if not repeat:
        return there_and_back, 0
    length = repeat * (len(steps) - 1) + 1  # Aseprite counts each way as one repeat
    if length > _MOST_STEPS:
        raise ValueError(f"it is over the limit of {_MOST_STEPS:,} steps")
    return [there_and_back[step % len(there_and_back)] for step in range(length)], 1
