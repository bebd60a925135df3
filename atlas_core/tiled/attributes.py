"""The table of the XML attributes that we read. Each is checked once, and any other is dropped before pytmx sees it."""

import re
from collections.abc import Callable
from typing import get_args
from xml.etree.ElementTree import Element

from atlas_core import limits
from atlas_core.tiled.model import Color
from atlas_core.tiled.model.values import (
    BLEND_MODES,
    DrawOrder,
    FillMode,
    MapOrientation,
    ObjectAlignment,
    RenderOrder,
    RenderSize,
    StaggerAxis,
    StaggerIndex,
)

ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}
ORIENTATIONS = get_args(MapOrientation)
_UNSET = {"", "null", "none", "nil", "undefined"}


def is_unset(text: str) -> bool:
    """Return whether the text is one of the ways in which exporters write "no value"."""
    return text.strip().lower() in _UNSET


def plain_gid(text: str) -> str:
    """Return a gid as Tiled writes it, from any exporter's spelling. Text that is not a gid is returned as it is."""
    try:
        value = float(text)
    except ValueError:
        return "0" if is_unset(text) else text
    if value == -1:  # "no tile"
        return "0"
    if value.is_integer() and -(1 << 31) <= value < 1 << 32:
        return str(int(value) % (1 << 32))  # in a signed number, the top flip bit is the sign
    return text


def last_id_in(header: dict[str, str], counter: str) -> int:
    """Return the last id that a map's `nextobjectid` or `nextlayerid` says was given out, or 0."""
    text = header.get(counter, "")
    return max(int(text) - 1, 0) if re.fullmatch("[0-9]{1,9}", text) else 0


def parse_color(text: str) -> Color:
    """Return #RRGGBB or #AARRGGBB, with or without the #, as RGBA."""
    digits = text.strip().removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise ValueError("a colour such as #rrggbb")
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


def parse_flag(text: str) -> bool:
    if text.strip().lower() not in ("0", "1", "true", "false"):
        raise ValueError("true or false")
    return text.strip().lower() in ("1", "true")


def _color(text: str) -> str:
    parse_color(text)
    return text


def _flag(text: str) -> str:
    return str(int(parse_flag(text)))


def _number(text: str) -> str:
    try:
        if abs(float(text)) <= limits.COORDINATE:
            return text
    except ValueError:
        pass
    raise ValueError(f"a number within ±{limits.COORDINATE:,}")


def _whole(lowest: int, highest: int = limits.COORDINATE) -> Callable[[str], str]:
    def check(text: str) -> str:
        try:
            if (value := float(text)).is_integer() and lowest <= value <= highest:
                return str(int(value))
        except ValueError:
            pass
        raise ValueError(f"a whole number from {lowest:,} to {highest:,}")

    return check


def _gid(text: str) -> str:
    gid = plain_gid(text)
    if not (gid.isascii() and gid.isdigit() and len(gid) <= 10 and int(gid) < 1 << 32):
        raise ValueError("a tile id")
    return gid


def _points(text: str) -> str:
    for point in text.split():
        if len([_number(value) for value in point.split(",")]) != 2:
            raise ValueError("x,y pairs")
    return text


def _orientation(text: str) -> str:
    if text not in ORIENTATIONS:
        raise ValueError(f"one of {', '.join(ORIENTATIONS)}")
    return text


# A rule returns the attribute's clean text, or raises ValueError with what it expected. A tuple lists choices; with
# any other value Tiled falls back on the default, and so do we, with a warning.
Rule = Callable[[str], str] | tuple[str, ...]
_COUNT, _SIGNED = _whole(0), _whole(-limits.COORDINATE)
_SIDE = _whole(1, limits.IMAGE_SIDE)


def _all(rule: Rule, names: str) -> dict[str, Rule]:
    """Give one rule to each of the space-separated attribute names."""
    return dict.fromkeys(names.split(), rule)


_LAYER: dict[str, Rule] = {
    **_all(str, "name class"),
    **_all(_number, "x y opacity offsetx offsety parallaxx parallaxy"),
    **{"id": _COUNT, "visible": _flag, "tintcolor": _color, "mode": BLEND_MODES},
}
RULES: dict[str, dict[str, Rule]] = {
    "map": {
        **_all(_COUNT, "width height"),
        **_all(_SIDE, "tilewidth tileheight"),
        **_all(_number, "skewx skewy parallaxoriginx parallaxoriginy"),
        **_all(str, "class tiledversion"),
        **{"infinite": _flag, "backgroundcolor": _color, "orientation": _orientation},
        **{
            "hexsidelength": _COUNT,
            "staggeraxis": get_args(StaggerAxis),
            "staggerindex": get_args(StaggerIndex),
        },
        "renderorder": get_args(RenderOrder),
    },
    "tileset": {
        **_all(str, "name class source"),
        **_all(_COUNT, "tilewidth tileheight spacing margin tilecount"),
        **{"firstgid": _whole(1, 0x0FFFFFFF), "objectalignment": get_args(ObjectAlignment)},
        **{"tilerendersize": get_args(RenderSize), "fillmode": get_args(FillMode)},
    },
    "tileoffset": _all(_number, "x y"),
    "grid": {"orientation": str, **_all(_COUNT, "width height")},
    "image": {"source": str, "trans": _color, **_all(_SIGNED, "width height")},
    "tile": {**_all(str, "type class probability terrain"), **_all(_COUNT, "id x y width height")},
    "animation": {},
    "frame": _all(_COUNT, "tileid duration"),
    "layer": _LAYER | _all(_COUNT, "width height"),
    "data": _all(str, "encoding compression"),
    "chunk": _all(_SIGNED, "x y") | _all(_COUNT, "width height"),
    "objectgroup": _LAYER | {"draworder": get_args(DrawOrder)},
    "imagelayer": _LAYER | _all(_flag, "repeatx repeaty"),
    "group": _LAYER,
    "template": {},
    "object": {
        **_all(str, "name type class template"),
        **_all(_number, "x y width height rotation opacity"),
        **{"id": _COUNT, "gid": _gid, "visible": _flag},
    },
    "polygon": {"points": _points},
    "polyline": {"points": _points},
    "ellipse": {},
    "capsule": {},
    "point": {},
    "text": {
        **_all(str, "fontfamily halign valign"),
        **_all(_flag, "wrap bold italic underline strikeout kerning"),
        **{"pixelsize": _SIGNED, "color": _color},
    },
}
_REQUIRED = {
    "map": ("tilewidth", "tileheight"),
    "tile": ("id",),
    "frame": ("tileid", "duration"),
    "chunk": ("x", "y", "width", "height"),
    "polygon": ("points",),
    "polyline": ("points",),
}
_ZERO_IF_UNSET = ("tile", "frame", "chunk")  # their numbers have no other default


def clean_attributes(node: Element) -> list[str]:
    """Leave only known, valid attributes on `node`, and return the warnings. Raises ValueError."""
    rules = RULES[node.tag]
    kept, warnings = {}, []
    for name, text in node.items():
        rule = rules.get(name)
        if rule is None:
            continue
        if rule is str:
            kept[name] = text
        elif rule is not _points and is_unset(text):
            if node.tag in _ZERO_IF_UNSET:
                kept[name] = "0"
        elif name == "tintcolor" and not text.startswith("#"):
            warnings.append(f"tintcolor {text!r} has no #, so it is ignored, as in Tiled")
        elif not isinstance(rule, tuple):
            try:
                kept[name] = rule(text)
            except ValueError as error:
                raise ValueError(f"{name} is {text[:40]!r}, but should be {error}") from None
        elif text in rule:
            kept[name] = text
        else:
            warnings.append(f"{name} {text!r} is unknown, so the default is drawn")
    for name in _REQUIRED.get(node.tag, ()):
        if name not in kept:
            raise ValueError(f"<{node.tag}> has no {name}")
    node.attrib = kept
    return warnings
