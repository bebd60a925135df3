"""Reading cocos2d plist atlases of formats 0 to 3, and writing format 3."""

import plistlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from xml.parsers.expat import ErrorString, ExpatError

from atlas_core.errors import AssetError
from atlas_core.files import read_bytes
from atlas_core.files.load_cache import cache_get, cache_put
from atlas_core.files.parsing import Json, reading, refuse_conflict, refuse_too_many, to_float, to_int
from atlas_core.frames.atlas_data import AtlasData, FrameData, PageData, file_name, stated_size
from atlas_core.frames.frame import Mesh, Point, SpriteFrame
from atlas_core.frames.names import DictWithRepeats
from atlas_core.textures.pixels import PixelFormat

# Two keys of our own, which cocos2d passes over.
_DIGEST = "sourceDigest"
_SIBLINGS = "relatedPages"
# The key that places a frame on its page, by format.
_PLACE_KEYS = {3: "textureRect", 2: "frame", 1: "frame", 0: "x"}
_PIXEL_FORMATS = {str(known): known for known in PixelFormat}
_PIXEL_FORMATS.update(RGBA5551=PixelFormat.RGB5A1, ALPHA=PixelFormat.A8, ALPHA_INTENSITY=PixelFormat.AI88)


def _parse_plist(path: Path) -> Any:
    """Return the parsed file. It is cached, because parsing is most of the time that an atlas takes to load."""
    data, key = read_bytes(path), ("plist", str(path))
    if (document := cache_get(key, data)) is not None:
        return document
    refuse_too_many(path, data, b"<")
    syntax = None if data.startswith(b"bplist") else plistlib.FMT_XML
    try:
        document = plistlib.loads(data, fmt=syntax, dict_type=DictWithRepeats)
    except ExpatError as error:
        refuse_conflict(path, data)
        cause = f"the XML is cut short or malformed: {ErrorString(error.code)}"
        raise AssetError(path, cause, f"line {error.lineno}") from error
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError, MemoryError) as error:
        raise AssetError(path, f"not a valid property list: {error}") from error
    cache_put(key, document, 5 * len(data), data)
    return document


def read_plist(path: Path) -> AtlasData:
    document = _parse_plist(path)
    if not isinstance(document, dict) or not isinstance(document.get("frames"), dict):
        raise AssetError(path, "not an atlas: it has no 'frames' dictionary")

    with reading(path, "metadata"):
        metadata = document.get("metadata", {})
        declared = to_int(metadata.get("format", 0))
        page = PageData(
            file_name(metadata.get("textureFileName") or ""),
            pixel_format=_PIXEL_FORMATS.get(str(metadata.get("pixelFormat")).upper()),
            premultiplied=_is_true(metadata.get("premultiplyAlpha")),
            size=stated_size(metadata.get("size")),
        )
        atlas = AtlasData([page], siblings=[file_name(name) for name in metadata.get(_SIBLINGS, ())])
    for name, fields in document["frames"].pairs:
        with reading(path, f"frame {name!r}"):
            frame = _frame(str(name), fields, _format_of(fields, declared))
            page.frames.append(frame)
            atlas.aliases += [(str(alias), frame) for alias in fields.get("aliases", ())]
    return atlas


def _format_of(fields: Json, declared: int) -> int:
    """Tell a frame's format from its keys. Some packers declare the wrong one, so that only breaks ties."""
    fitting = [version for version, key in _PLACE_KEYS.items() if key in fields]
    if not fitting:
        raise ValueError("it has no 'textureRect', 'frame' or 'x', so it is of none of the formats 0 to 3")
    return declared if declared in fitting else fitting[0]


def _is_true(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "1")


def _split_braced(text: str) -> list[str]:
    return text.replace("{", " ").replace("}", " ").split(",")


def _numbers(fields: Json, key: str, count: int) -> list[float]:
    try:
        values = [to_float(part) for part in _split_braced(fields[key])]
    except ValueError:
        values = []
    if len(values) != count:
        raise ValueError(f"{key} should hold {count} numbers, but is {fields[key]!r}")
    return values


def _frame(name: str, fields: Json, version: int) -> FrameData:
    if version == 0:
        x, y, width, height = (to_float(fields[key]) for key in ("x", "y", "width", "height"))
        offset = [to_float(fields.get(key, 0)) for key in ("offsetX", "offsetY")]
        source = [abs(to_float(fields.get(key, 0))) for key in ("originalWidth", "originalHeight")]
    elif version < 3:
        x, y, width, height = _numbers(fields, "frame", 4)
        offset, source = _numbers(fields, "offset", 2), _numbers(fields, "sourceSize", 2)
    else:
        # Packers disagree on whether the size in textureRect is swapped, so it is not read.
        x, y, _, _ = _numbers(fields, "textureRect", 4)
        width, height = _numbers(fields, "spriteSize", 2)
        offset, source = _numbers(fields, "spriteOffset", 2), _numbers(fields, "spriteSourceSize", 2)
    full_width, full_height = source[0] or width, source[1] or height
    frame = FrameData(
        name,
        rect=(round(x), round(y), round(width), round(height)),
        rotation=90 if _is_true(fields.get("textureRotated" if version == 3 else "rotated")) else 0,
        source_size=(round(full_width), round(full_height)),
        trim=((full_width - width) / 2 + offset[0], (full_height - height) / 2 - offset[1]),
        digest=fields.get(_DIGEST),
    )
    # Some packers round the offset; this key is then the only exact record of the trim.
    if len(_split_braced(fields.get("sourceColorRect", ""))) == 4:
        left, top, *size = _numbers(fields, "sourceColorRect", 4)
        if size == [width, height]:
            frame.trim = left, top
    if "anchor" in fields:
        anchor_x, anchor_y = _numbers(fields, "anchor", 2)
        frame.anchor = anchor_x, anchor_y
    if "vertices" in fields:
        corners = [to_int(part) for part in fields["triangles"].split()]
        if len(corners) % 3:
            raise ValueError("triangles should hold vertex numbers in threes")
        triangles = tuple(zip(corners[::3], corners[1::3], corners[2::3], strict=True))
        frame.mesh = Mesh(_points(fields["vertices"]), _points(fields["verticesUV"]), triangles)
    return frame


def _points(text: str) -> tuple[Point, ...]:
    values = [to_float(part) for part in text.split()]
    if len(values) % 2:
        raise ValueError("the mesh's points should be x y pairs")
    return tuple(zip(values[::2], values[1::2], strict=True))


def plist_bytes(
    frames: Iterable[SpriteFrame], image_name: str, page_size: tuple[int, int], siblings: Sequence[str]
) -> bytes:
    """Return a format 3 plist of one page's frames."""
    metadata = {
        "format": 3,
        "pixelFormat": "RGBA8888",
        "premultiplyAlpha": False,
        "size": _pair(*page_size),
        "textureFileName": image_name,
    }
    if siblings:
        metadata[_SIBLINGS] = list(siblings)
    by_name = {frame.name: _frame_fields(frame) for frame in frames}
    return plistlib.dumps({"frames": by_name, "metadata": metadata})


def _pair(x: float, y: float) -> str:
    return f"{{{x:g},{y:g}}}"


def _frame_fields(frame: SpriteFrame) -> dict[str, object]:
    x, y, width, height = frame.rect
    (left, top), (full_width, full_height) = frame.trim, frame.source_size
    return {
        "aliases": [],
        "spriteOffset": _pair(left - (full_width - width) / 2, (full_height - height) / 2 - top),
        "spriteSize": _pair(width, height),
        "spriteSourceSize": _pair(full_width, full_height),
        "textureRect": f"{{{_pair(x, y)},{_pair(width, height)}}}",
        "textureRotated": frame.rotated,
        _DIGEST: frame.digest,
    }
