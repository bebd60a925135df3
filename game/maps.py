"""Loading a map for the game or the viewer. Both draw its text objects themselves."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from atlas_core import AssetError, TileMap, load_map
from atlas_core.errors import TextNotDrawnWarning

FROM_MANIFEST = "defined_in"  # This member marks a class that was copied from a manifest to a Tiled project.
_last_filters: list[object] = []  # the warning filters as the last load left them


def open_map(path: Path, faults: list[AssetError] | None = None) -> TileMap:
    """Call `load_map`, without its warning that text is not drawn."""
    # Touching the filters, as `catch_warnings` does, would make every other warning repeat at each load.
    if list(warnings.filters) != _last_filters:
        warnings.filterwarnings("ignore", category=TextNotDrawnWarning, module=__name__)
        _last_filters[:] = warnings.filters
    return load_map(path, class_filter=_gives_defaults, faults=faults)


def _gives_defaults(defaults: Mapping[str, object]) -> bool:
    """A class that was copied from a manifest gives none, because the manifest may have changed since."""
    return FROM_MANIFEST not in defaults
