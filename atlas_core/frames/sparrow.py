"""Reading Sparrow's XML atlas, which Starling, HaxeFlixel and Adobe Animate use too."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from atlas_core.errors import AssetError
from atlas_core.files.parsing import read_xml, reading, to_float, to_int
from atlas_core.frames.atlas_data import AnimationData, AtlasData, FrameData, PageData, in_order, stated_size

_STEP = re.compile(r"(.*?)[ _]?([0-9]{4})(?:\.[a-z]+)?")  # how Animate names the frames of a symbol


def read_sparrow(path: Path) -> AtlasData:
    """Read an atlas. Frames named NAME0000, NAME0001 and so on make the animation NAME."""
    root = read_xml(path)
    if root.tag != "TextureAtlas" or root.find("SubTexture") is None:
        raise AssetError(path, "not an atlas: expected <SubTexture> elements in a <TextureAtlas>")
    page = PageData(root.get("imagePath", ""), size=stated_size((root.get("width"), root.get("height"))))
    sequences: dict[str, list[tuple[int, FrameData]]] = {}
    for node in root.findall("SubTexture"):
        with reading(path, f"frame {node.get('name', '')!r}"):
            frame = _frame(node)
        page.frames.append(frame)
        if step := _STEP.fullmatch(frame.name):
            sequences.setdefault(step[1], []).append((int(step[2]), frame))
    animations = {name: AnimationData(in_order(numbered)) for name, numbered in sequences.items()}
    return AtlasData([page], animations=animations)


def _frame(node: Element) -> FrameData:
    x, y, width, height = (to_int(node.attrib[name]) for name in ("x", "y", "width", "height"))
    is_rotated = node.get("rotated") == "true"
    if is_rotated:  # the file gives the size on the page
        width, height = height, width
    full_width = to_int(node.get("frameWidth", 0)) or width
    full_height = to_int(node.get("frameHeight", 0)) or height
    frame = FrameData(
        node.attrib["name"],
        rect=(x, y, width, height),
        rotation=90 if is_rotated else 0,
        source_size=(full_width, full_height),
        trim=(-to_float(node.get("frameX", 0)), -to_float(node.get("frameY", 0))),
    )
    if "pivotX" in node.attrib and full_width and full_height:
        pivot_x, pivot_y = to_float(node.get("pivotX")), to_float(node.get("pivotY", 0))
        frame.anchor = pivot_x / full_width, 1 - pivot_y / full_height
    return frame
