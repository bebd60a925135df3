"""The steps of PyInstaller's build. This module runs inside PyInstaller, in place of a spec file."""

import os
import sys
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports

from game.tools.export.notices import notices
from game.tools.export.runtime import FROZEN_NAME, INTERNAL, NOTICES, SOURCE_ROOT, source_files
from game.tools.export.windows_icon import icon_file

Entry = tuple[str, str, str]  # PyInstaller's record of a file: its place, its source and its type

_BUILD_ONLY = __name__, notices.__module__
_HOOKS = "_pyinstaller"  # PyInstaller finds this folder of the library by itself only once that is installed.
# The game's dependencies import these where they are installed, for features that the game does not use.
_UNUSED_MODULES = (
    *("IPython", "PyInstaller", "hypothesis", "matplotlib", "mypy", "pkg_resources", "pygame", "pyscroll"),
    *("pytest", "scipy", "setuptools", "numpy.f2py", "zstandard._cffi", "zstandard.backend_cffi"),
    *("_hashlib", "_ssl", "_uuid", "curses", "readline", "sqlite3", "ssl", "tkinter"),
)
# The hooks collect these. The last is a second copy of a file that pymunk has.
_UNUSED_FILES = (
    "arcade/resources/assets/",
    "arcade/resources/system/fonts/",
    "arcade/resources/system/gui_basic_assets/",
    "_chipmunk",
)
# These stay outside the program's file. pytmx's licence, the LGPL, asks that a user can replace it, and
# `_hide_python_folder` must be able to edit the module that has Python's build settings.
_LOOSE_MODULES = (
    "pytmx",
    *(module.name for module in iter_modules() if module.name.startswith("_sysconfigdata")),
)
# A graphics driver needs these too, and would fail with a copy that is older than its own system's.
_SHARED_WITH_DRIVERS = "libstdc++.so", "libgcc_s.so", "libz.so"


def freeze() -> None:
    """Build the runtime's folder, with its notices."""
    analysis = Analysis(
        [str(Path(__file__).with_name("program.py"))],
        hookspath=[str(SOURCE_ROOT / "atlas_core" / _HOOKS)],
        hiddenimports=_own_modules(),
        excludes=[*_UNUSED_MODULES, *_BUILD_ONLY],
        module_collection_mode=dict.fromkeys(_LOOSE_MODULES, "py"),
    )
    binaries, data = _without_unused(analysis.binaries), _without_unused(analysis.datas)
    if sys.platform == "linux":
        binaries = _without_system_libraries(binaries)
        # A wheel's libraries find each other without these links, each of which would be a copy in the zip.
        data = [entry for entry in data if entry[2] != "SYMLINK"]
    program = EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        exclude_binaries=True,
        name=FROZEN_NAME,
        contents_directory=INTERNAL,
        upx=False,
        **_windows_options(),
    )
    folder = Path(COLLECT(program, binaries, data, name=FROZEN_NAME, upx=False).name)
    if sys.platform == "linux":
        _hide_python_folder(folder / INTERNAL)
    entries = *analysis.scripts, *analysis.pure, *binaries, *data
    sources = [Path(source) for _, source, _ in entries if source]
    libraries = [Path(source) for _, source, kind in binaries if kind == "BINARY"]
    (folder / NOTICES).write_text(notices(sources, libraries), "utf-8")


def _own_modules() -> list[str]:
    """Return every module of the game and the library, since some are imported by a name that is computed."""
    paths = (source.relative_to(SOURCE_ROOT).with_suffix("") for source in source_files())
    names = {".".join(path.parts).removesuffix(".__init__") for path in paths if _HOOKS not in path.parts}
    return sorted(names.difference(_BUILD_ONLY))


def _without_unused(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not Path(entry[0]).as_posix().startswith(_UNUSED_FILES)]


def _without_system_libraries(binaries: list[Entry]) -> list[Entry]:
    """Keep a library of the system only if Python or an extension module is linked to it.

    PyInstaller also collects whatever pyglet opens by name: X11, the sound server, and with them parts of the
    graphics driver. Those must be the player's own.
    """
    roots = [
        source for place, source, kind in binaries if kind == "EXTENSION" or place.startswith("libpython")
    ]
    linked = {name for source in roots for name, _ in get_imports(source)}
    linked = {name for name in linked if not name.startswith(_SHARED_WITH_DRIVERS)}
    # PyInstaller puts a system's library in the top folder, and a wheel's in the wheel's own.
    return [
        (place, source, kind)
        for place, source, kind in binaries
        if kind != "SYMLINK" and (source in roots or "/" in place or place in linked)
    ]


def _hide_python_folder(libraries: Path) -> None:
    """Blank out the home folder, which has the user's name, wherever Python's files name their own folder."""
    if not Path(sys.base_prefix).is_relative_to(Path.home()):
        return
    private, home = os.fsencode(sys.base_prefix), os.fsencode(Path.home())
    # The length stays, so nothing moves in a compiled file. So does the end, which a linker may share with
    # another string, such as Python's version.
    blank = b"/".ljust(len(home), b"_") + private.removeprefix(home)
    for file in (path for path in libraries.rglob("*") if path.is_file()):
        if private in (content := file.read_bytes()):
            file.write_bytes(content.replace(private, blank))


def _windows_options() -> dict[str, Any]:
    if sys.platform != "win32":
        return {}
    icon = Path(CONF["workpath"], "icon.ico")
    icon.write_bytes(icon_file())
    # The commands need a console, and a double click should show none.
    return {"icon": str(icon), "hide_console": "hide-early"}
