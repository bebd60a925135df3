"""The folder in which a frozen program has its files, and how a saved map refers to one of them.

That folder moves with the program, and a one-file program unpacks a new one for each run. So no path to it lasts.
"""

import os
import sys
from pathlib import Path

BUNDLE = ":bundle:"  # how a reference into that folder starts


def bundle_folder() -> str | None:
    """Return the folder, or None if the program is not frozen."""
    return getattr(sys, "_MEIPASS", None)


def place_in_bundle(path: Path) -> Path | None:
    """Return a full path as it is from the bundle's folder, or None if it lies outside."""
    if (folder := bundle_folder()) is None:
        return None
    # arcade resolves the links in a path, as many programs do.
    roots = [Path(folder), Path(os.path.realpath(folder))]
    # In a macOS app, the folder holds only links to the data.
    if roots[1].match("Contents/Frameworks"):
        roots.append(roots[1].with_name("Resources"))
    return next((path.relative_to(root) for root in roots if path.is_relative_to(root)), None)


def is_deleted_at_exit(path: Path) -> bool:
    """Return whether a full path lies in the temporary folder of a one-file program."""
    return Path(bundle_folder() or "").name.startswith("_MEI") and place_in_bundle(path) is not None
