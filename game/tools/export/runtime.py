"""The runtime: the part of an export that is the same for every campaign, which is Python and the game's code."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

import msgspec

import atlas_core
from atlas_core import AssetError
from atlas_core.files import clear_temp_files, read_bytes, temp_prefix
from game.campaigns.origin.origin import SandboxedFolder
from game.errors import GameError
from game.export_info import INFO_FILE, ExportInfo, this_export
from game.paths import PACKAGED_DATA
from game.terminal import say

SOURCE_ROOT = Path(atlas_core.__file__).parents[1]  # the folder that holds both packages
PACKAGES = "atlas_core", "game"
# These are an export's files and folders, beside its program.
NOTICES = "LICENSES.txt"
INTERNAL = "_internal"
INFO_PATH = PurePosixPath(INTERNAL, "game", INFO_FILE.name)
DATA_FOLDER = PurePosixPath(INTERNAL, "game", PACKAGED_DATA.name)
FROZEN_NAME = "quadhop"  # PyInstaller gives this name to its folder and to the program in it.
_LINES_OF_LOG = 15


class Runtime(NamedTuple):
    program: Path
    build: str

    @property
    def is_for_windows(self) -> bool:
        return self.program.suffix.lower() == ".exe"

    def files(self) -> dict[PurePosixPath, Path]:
        """Return the notices and the libraries by their places. Another campaign's data is left out."""
        root = self.program.parent
        # On macOS, PyInstaller links to folders. Not every unzip program restores a link, so they are copied.
        folders = os.walk(root / INTERNAL, followlinks=True)
        paths = [root / NOTICES, *(Path(folder, name) for folder, _, names in folders for name in names)]
        files = {PurePosixPath(path.relative_to(root).as_posix()): path for path in paths}
        return {
            place: path
            for place, path in files.items()
            if place != INFO_PATH and not place.is_relative_to(DATA_FOLDER)
        }


def this_build() -> str:
    """Return the version with a digest of the source, since two checkouts of one version can differ."""
    if export := this_export():
        return export.build
    digest = sha256()
    for source in sorted(source_files(), key=Path.as_posix):
        digest.update(source.read_bytes())
    return f"{atlas_core.__version__}+{digest.hexdigest()[:8]}"


def source_files() -> list[Path]:
    return [source for package in PACKAGES for source in (SOURCE_ROOT / package).rglob("*.py")]


@contextmanager
def own_runtime() -> Iterator[Runtime]:
    """Yield the runtime of the running export, or else a new one."""
    if this_export():
        yield Runtime(Path(sys.executable), this_build())
    else:
        clear_temp_files(Path(gettempdir()))
        with TemporaryDirectory(prefix=temp_prefix(), ignore_cleanup_errors=True) as folder:
            yield _freeze(Path(folder))


@contextmanager
def runtime_from(runtime_zip: Path) -> Iterator[Runtime]:
    if runtime_zip.is_dir():
        raise AssetError(runtime_zip, "it is a folder; --runtime takes an export's zip")
    unpacked = SandboxedFolder.unpacking(runtime_zip, read_bytes(runtime_zip))
    yield _runtime_in(unpacked.root, runtime_zip)


def _runtime_in(folder: Path, runtime_zip: Path) -> Runtime:
    """Find the runtime in an unpacked export. It must be this build, which the levels and the art are made for."""
    not_an_export = AssetError(
        runtime_zip, "it holds no exported program; --runtime takes a zip that `quadhop export` made"
    )
    try:
        [info_file] = folder.glob(f"*/{INFO_PATH}")
        info = msgspec.json.decode(info_file.read_bytes(), type=ExportInfo)
    except ValueError as error:
        raise not_an_export from error
    if info.build != this_build():
        remedy = "Export both with the same Quadhop"
        raise AssetError(
            runtime_zip, f"it is from Quadhop {info.build}, and this is {this_build()}. {remedy}"
        )
    root = info_file.parents[len(INFO_PATH.parts) - 1]
    names = {path.name for path in root.iterdir() if path.is_file()}
    if not names >= {info.program, NOTICES}:
        raise not_an_export
    return Runtime(root / info.program, info.build)


def _freeze(folder: Path) -> Runtime:
    """Run PyInstaller in a process of its own, as it imports and configures much of Python."""
    if not find_spec("PyInstaller"):
        remedy = 'Run `pip install ".[export]"` in Quadhop\'s folder, or give an earlier export as --runtime'
        raise GameError(f"the first export needs PyInstaller. {remedy}")
    say("Building the program, which takes about a minute ...", sys.stderr)
    spec = folder / "quadhop.spec"
    spec.write_text("from game.tools.export.freezing import freeze\nfreeze()\n", "utf-8")
    places = "--distpath", str(folder / "dist"), "--workpath", str(folder / "work")
    result = subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, str(spec)],
        cwd=SOURCE_ROOT,
        env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(folder), "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        error = GameError("PyInstaller failed, and nothing was written. Its last lines were:")
        for line in result.stderr.splitlines()[-_LINES_OF_LOG:]:
            error.add_note(line)
        raise error
    [program] = (folder / "dist" / FROZEN_NAME).glob(f"{FROZEN_NAME}*")
    return Runtime(program, this_build())
