"""Finding paths that load on Windows and macOS, whose disks ignore letter case, and then fail on Linux."""

from collections.abc import Iterable, Iterator
from os.path import commonprefix
from pathlib import Path

from atlas_core import AssetError
from atlas_core.errors import ErrorKind
from atlas_core.files import full_path, spelling_on_disk


def letter_case_faults(files: Iterable[Path], named_in: Path) -> list[AssetError]:
    """Return a fault for each file whose path is in the wrong case. A wrong folder counts once for all its files."""
    faults: dict[tuple[str, ...], AssetError] = {}
    base = full_path(named_in).parts
    for file in map(full_path, files):
        real = spelling_on_disk(file)  # this comes first, as it looks at nothing outside a zip
        if real is None or real.parts == file.parts or not file.exists():
            continue
        # The folders that it shares with `named_in` were typed by the user, and are no fault of that file.
        typed = len(commonprefix([file.parts, base]))  # noqa: RUF071 - of parts, not letters
        for end in range(typed + 1, len(file.parts) + 1):
            given, wanted = file.parts[:end], real.parts[:end]
            if given[-1] != wanted[-1]:
                cause = f"the letter case differs from {Path(*wanted)}"
                faults[given] = AssetError(Path(*given), cause, kind=ErrorKind.LETTER_CASE)
                break
    return list(faults.values())


def case_collisions(files: Iterable[Path]) -> Iterator[tuple[Path, Path]]:
    """Yield the pairs of paths that differ only in letter case."""
    first: dict[str, Path] = {}
    for file in files:
        other = first.setdefault(str(file).casefold(), file)
        if str(other) != str(file):
            yield other, file
