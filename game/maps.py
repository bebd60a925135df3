"""Loading a map for the game or the viewer, which show its text."""

import warnings
from pathlib import Path

from atlas_core import AssetError, AssetWarning, TileMap, load_map

_filters_left: list[object] = []  # as the last load left them


def open_map(path: Path, faults: list[AssetError] | None = None) -> TileMap:
    """`load_map`, less its warning that text is not drawn."""
    # Touching the filters, as `catch_warnings` does, would make every other warning repeat at each load.
    if list(warnings.filters) != _filters_left:
        warnings.filterwarnings("ignore", r".*: text is not drawn \(", AssetWarning, module=__name__)
        _filters_left[:] = warnings.filters
    return load_map(path, faults=faults)
