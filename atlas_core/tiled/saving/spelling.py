"""How values are spelt in a Tiled file."""

import os
from collections.abc import Sequence
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from atlas_core.files import full_path
from atlas_core.files.bundle import BUNDLE, place_in_bundle
from atlas_core.tiled.model import Color

_MAX_EXACT_INTEGER = 1 << 53


def spell(value: Any) -> str:
    """Return a string, a flag or a number as the text of an attribute. Raises TypeError for anything else."""
    if isinstance(value, str):
        return str.__str__(value)  # str() would give the name of an enum's member
    if isinstance(value, (int, np.integer, np.bool_)):
        return str(int(value))
    if not isinstance(value, Real):
        raise TypeError(f"{value!r} is neither a string nor a number")
    number = float(value)
    return str(int(number)) if number.is_integer() and abs(number) < _MAX_EXACT_INTEGER else repr(number)


def is_color(value: Any) -> bool:
    """Return whether this is a tuple of red, green, blue and perhaps alpha, each from 0 to 255."""
    if not isinstance(value, tuple) or len(value) not in (3, 4):
        return False
    return all(isinstance(part, (int, np.integer)) and 0 <= part <= 255 for part in value)


def as_rgba(color: Sequence[int]) -> Color:
    if not is_color(tuple(color)):
        raise ValueError(f"a colour is 3 or 4 whole numbers from 0 to 255, not {color!r}")
    red, green, blue, alpha = (*color, 255)[:4]
    return red, green, blue, alpha


def spell_color(color: Sequence[int], *, with_alpha: bool = False) -> str:
    """Return #RRGGBB, or #AARRGGBB if the colour is translucent or that is asked for."""
    *rgb, alpha = as_rgba(color)
    return "#" + bytes([alpha, *rgb] if with_alpha or alpha < 255 else rgb).hex()


def spell_path(file: Path, map_path: Path) -> str:
    """Return how a map refers to a file."""
    if str(file).startswith(BUNDLE):
        return file.as_posix()
    if (place := place_in_bundle(full_path(file))) and not place_in_bundle(map_path):
        return BUNDLE + place.as_posix()
    try:
        return Path(os.path.relpath(full_path(file), map_path.parent)).as_posix()
    except ValueError:  # it is on another drive
        return full_path(file).as_posix()
