"""The names of the PNGs that are saved beside a map, as in `world.tmx.3fa9c2d1.png`.

A name holds a digest of the file. So a picture always gets the same name, and a file whose contents do not match
its name is known to be somebody's own work.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

_SHORTEST_DIGEST = 8
_NAME = re.compile(r"(.+)\.([0-9a-f]{8,64})\.png")


def names_for(map_path: Path, picture: bytes) -> Iterator[Path]:
    """Yield the names that a picture of this map may have, the shortest first."""
    digest = sha256(picture).hexdigest()
    for length in range(_SHORTEST_DIGEST, len(digest) + 1):
        yield map_path.with_name(f"{map_path.name}.{digest[:length]}.png")


def map_name_of(file_name: str) -> str | None:
    """Return the name of the map that a file belongs to, going by its name alone."""
    match = _NAME.fullmatch(file_name)
    return match[1] if match else None


def is_saved_picture(path: Path, data: bytes) -> bool:
    """Return whether a save wrote this file, and nobody has changed it since."""
    match = _NAME.fullmatch(path.name)
    return match is not None and sha256(data).hexdigest().startswith(match[2])
