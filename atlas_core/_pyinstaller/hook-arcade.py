"""Run arcade's own hook, and correct where it puts the file VERSION.

That hook makes a folder of the name, so a frozen program prints an error at its start and reports arcade 0.0.0.
"""

# PyInstaller runs one hook for each module, and the next line makes it choose this one over arcade's.
# $PyInstaller-Hook-Priority: 1

from pathlib import Path
from runpy import run_path

from PyInstaller.utils.hooks import get_package_paths

_, _folder = get_package_paths("arcade")
_original = run_path(str(Path(_folder, "__pyinstaller", "hook-arcade.py")))

hiddenimports = _original["hiddenimports"]
binaries = _original["binaries"]
datas = [(source, "arcade" if Path(source).name == "VERSION" else to) for source, to in _original["datas"]]
