"""Loading a map for the game or the viewer. Both draw its text objects themselves."""

import warnings
from pathlib import Path

from atlas_core import AssetError, TileMap, load_map
from atlas_core.errors import TextNotDrawnWarning

_last_filters: list[object] = []  # the warning filters as the last load left them


def open_map(path: Path, faults: list[AssetError] | None = None) -> TileMap:
    """Call `load_map`, without its warning that text is not drawn."""
    # Touching the filters, as `catch_warnings` does, would make every other warning repeat at each load.
    if list(warnings.filters) != _last_filters:
        warnings.filterwarnings("ignore", category=TextNotDrawnWarning, module=__name__)
        _last_filters[:] = warnings.filters
    return load_map(path, faults=faults)
