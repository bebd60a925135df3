"""Colours and opacities as programs give them."""

from collections.abc import Sequence
from typing import Any

Color = tuple[int, int, int, int]
Properties = dict[str, Any]
_BYTES_FROM = 2  # a fade from 0 to 1 may overshoot a little, but not this far


def as_opacity(value: float) -> float:
    """From 0 to 1. A larger one is taken as from 0 to 255, as arcade counts."""
    if not value <= 255:
        raise ValueError(f"an opacity is from 0 to 1, or from 0 to 255, not {value!r}")
    return value / 255 if value >= _BYTES_FROM else value


def as_tint(value: Sequence[float]) -> tuple[float, ...]:
    """Red, green, blue and alpha from 0 to 1, given so or from 0 to 255. Alpha may be left out."""
    if isinstance(value, str) or len(value) not in (3, 4) or not all(part <= 255 for part in value):
        raise ValueError(f"a tint is 3 or 4 numbers from 0 to 1, or from 0 to 255, not {value!r}")
    parts = [part / 255 for part in value] if max(value) >= _BYTES_FROM else value
    return (*parts, 1.0)[:4]
