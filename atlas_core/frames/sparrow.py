"""Sparrow's XML atlas, which Starling, HaxeFlixel and Adobe Animate use too."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError
from atlas_core.files import number, read_xml, reading, whole
from atlas_core.frames.sheet import Clip, Entry, Page, Sheet, stated_size

_STEP = re.compile(r"(.*?)[ _]?([0-9]{4})(?:\.[a-z]+)?")  # as Animate numbers the frames of a symbol


def read_sparrow(path: Path) -> Sheet:
    """Frames named NAME0000, NAME0001 and so on make the animation NAME."""
    root = read_xml(path)
    if root.tag != "TextureAtlas" or root.find("SubTexture") is None:
        raise AssetError(path, "not an atlas: expected <SubTexture> elements in a <TextureAtlas>")
    page = Page(root.get("imagePath", ""), size=stated_size((root.get("width"), root.get("height"))))
    sequences: dict[str, list[tuple[str, Entry]]] = {}
    for node in root.findall("SubTexture"):
        with reading(path, f"frame {node.get('name', '')!r}"):
            page.entries.append(entry := _entry(node))
        if step := _STEP.fullmatch(entry.name):
            sequences.setdefault(step[1], []).append((step[2], entry))
    animations = {
        name: Clip([entry for _, entry in sorted(steps, key=lambda step: step[0])])
        for name, steps in sequences.items()
    }
    return Sheet([page], animations=animations)


def _entry(node: Element) -> Entry:
    x, y, width, height = (whole(node.attrib[name]) for name in ("x", "y", "width", "height"))
    is_rotated = node.get("rotated") == "true"
    if is_rotated:  # the file gives the size on the page
        width, height = height, width
    full_width = whole(node.get("frameWidth", 0)) or width
    full_height = whole(node.get("frameHeight", 0)) or height
    entry = Entry(
        node.attrib["name"],
        rect=(x, y, width, height),
        rotation=90 * is_rotated,
        source_size=(full_width, full_height),
        trim=(-number(node.get("frameX", 0)), -number(node.get("frameY", 0))),
    )
    if "pivotX" in node.attrib and full_width and full_height:
        entry.anchor = (
            number(node.get("pivotX")) / full_width,
            1 - number(node.get("pivotY", 0)) / full_height,
        )
    return entry
