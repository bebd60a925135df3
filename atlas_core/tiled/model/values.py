"""Checking and normalising the values that a program sets on a layer or an object."""

import warnings
from collections.abc import Iterable, Sequence
from math import inf
from numbers import Integral
from typing import Any, Literal, get_args

from atlas_core.errors import nearest_hint

Color = tuple[int, int, int, int]
Properties = dict[str, Any]

# The choices that Tiled's format has for an attribute, spelt as in a file.
BlendMode = Literal[
    "normal", "add", "multiply", "screen", "overlay", "darken", "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
]  # fmt: skip
"""The type of `Layer.blend_mode`, for your own annotations."""
MapOrientation = Literal["orthogonal", "isometric", "staggered", "hexagonal", "oblique"]
RenderOrder = Literal["right-down", "right-up", "left-down", "left-up"]
StaggerAxis = Literal["x", "y"]
StaggerIndex = Literal["odd", "even"]
DrawOrder = Literal["topdown", "index"]
ObjectAlignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]  # fmt: skip
RenderSize = Literal["tile", "grid"]
FillMode = Literal["stretch", "preserve-aspect-fit"]
HorizontalAlignment = Literal["left", "center", "right", "justify"]
VerticalAlignment = Literal["top", "center", "bottom"]

BLEND_MODES = get_args(BlendMode)
_BYTE_SCALE_FROM = 2  # a fade from 0 to 1 may overshoot a little, but not this far


def as_finite(value: float, name: str = "the value") -> float:
    if not -inf < value < inf:
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    return value


def check_field_name(part: Any, name: str) -> None:
    """Raise AttributeError for a name that would be set and never read. A program's own subclass may add any."""
    kind = type(part)
    fields = kind.__dataclass_fields__
    if name in fields or name.startswith("_") or not kind.__module__.startswith("atlas_core."):
        return
    hint = nearest_hint("opacity" if name == "alpha" else name, fields)
    raise AttributeError(f"{name!r} cannot be set{hint or '; keep values of your own in its properties'}")


def as_opacity(value: float) -> float:
    """Return an opacity from 0 to 1. A value of 2 or more is read as 0 to 255, as arcade counts."""
    if 0 <= value <= 1:
        return value
    if not -inf < value <= 255:
        raise ValueError(f"an opacity is from 0 to 1, or from 0 to 255, not {value!r}")
    return value / 255 if value >= _BYTE_SCALE_FROM else min(max(value, 0.0), 1.0)


def as_tint(value: Sequence[float]) -> tuple[float, ...]:
    """Return red, green, blue and alpha from 0 to 1. They may be given from 0 to 255, and without alpha."""
    if isinstance(value, str) or len(value) not in (3, 4) or not all(-inf < part <= 255 for part in value):
        raise ValueError(f"a tint is 3 or 4 numbers from 0 to 1, or from 0 to 255, not {value!r}")
    *color, alpha = (*value, 1.0)[:4]
    if max(value) >= _BYTE_SCALE_FROM:
        color = [part / 255 for part in color]
        # A whole alpha of 1 stays a byte, or a fade from 255 to 0 would flash near its end.
        if alpha > 1 or isinstance(alpha, Integral):
            alpha /= 255
    return tuple([0.0 if part < 0 else 1.0 if part > 1 else part for part in (*color, alpha)])


def as_pair(value: Iterable[float]) -> tuple[float, ...]:
    if not isinstance(value, Iterable):
        raise TypeError(f"expected a pair such as ({value}, {value}), for x and y, not {value!r}")
    pair = tuple(as_finite(part) for part in value)
    if len(pair) != 2:
        raise ValueError(f"expected two numbers, for x and y, not {value!r}")
    return pair


def as_blend_mode(value: str) -> str:
    """Return the mode, with a warning if it is unknown. It then draws as "normal", as it does in a file."""
    if value not in BLEND_MODES:
        warnings.warn(f"unknown blend mode {value!r}{nearest_hint(str(value), BLEND_MODES)}", stacklevel=3)
    return value
