"""Gathering the licence notices of everything in a runtime, from the packages that installed it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

_HEADING = "This game runs on Quadhop, and includes the software below. Each part has its own licence.\n"
_RULE = "=" * 79
_NO_NOTICE = "It came with Python or the system, with no notice of its own."
_PYTHON_PARTS = "The software that Python incorporates is listed at https://docs.python.org/3/license.html"
_NOTICE_NAME = re.compile(r"(?i)licen[sc]e|copying|copyright|notice")
_NOT_TEXT = ".docx", ".pdf", ".py", ".pyc", ".rtf"
_OWN_PACKAGES = "quadhop", "quadhop-atlas"
_BOOTLOADER_PACKAGE = "pyinstaller"  # Its compiled starter becomes the program's file.
# Each of these prints the name of the package that owns a file, on one family of Linux.
_OWNER_QUERIES = ("dpkg-query", "--search"), ("rpm", "-qf", "--qf", "%{NAME}"), ("pacman", "-Qoq")


def notices(sources: Iterable[Path], libraries: Iterable[Path]) -> str:
    """Return the text for a runtime that holds the `sources`, among which are these shared libraries."""
    python_folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = [file for folder in python_folders for file in folder.glob("LICENSE*")]
    parts = {f"Python {sys.version.split()[0]}": f"{_PYTHON_PARTS}\n\n{_text_of(python)}"}
    included, unowned = {source.resolve() for source in sources}, {path.resolve() for path in libraries}
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        files = {Path(str(file.locate())).resolve() for file in package.files or ()}
        name = package.name.lower()
        if (files & included or name == _BOOTLOADER_PACKAGE) and name not in _OWN_PACKAGES:
            parts[f"{package.name} {package.version}"] = _package_notices(package, files)
            unowned -= files
    names_by_text: dict[str, list[str]] = {}
    for library in sorted(unowned):
        text = _text_of(_system_notices(library)) or _NO_NOTICE
        names_by_text.setdefault(text, []).append(library.name)
    parts |= {", ".join(names): text for text, names in names_by_text.items()}
    sections = [f"{_RULE}\n{name}\n{_RULE}\n{text}\n" for name, text in parts.items()]
    return "\n".join([_HEADING, *sections])


def _text_of(files: Iterable[Path]) -> str:
    readable = (file for file in files if file.is_file() and file.suffix.lower() not in _NOT_TEXT)
    texts = (file.read_text("utf-8", "replace").strip() for file in readable)
    return "\n\n".join(dict.fromkeys(texts))


def _package_notices(package: Distribution, files: set[Path]) -> str:
    """Return a wheel's address and licence, and every notice in it, which covers the libraries that it carries."""
    texts = [file for file in sorted(files) if _NOTICE_NAME.search(file.name)]
    fields = "License-Expression", "Home-page", "Project-URL"
    lines = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, [])]
    lines += [line for line in package.metadata.get_all("Classifier", []) if line.startswith("License")]
    return "\n".join([*lines, "", _text_of(texts) or "\n".join(package.metadata.get_all("License", []))])


def _system_notices(library: Path) -> Iterator[Path]:
    """Yield the notices of the conda or Linux package that a library belongs to."""
    for record_file in Path(sys.base_prefix).glob("conda-meta/*.json"):
        record = json.loads(record_file.read_bytes())
        if any(Path(file).name == library.name for file in record["files"]):
            package_folder = Path(record.get("extracted_package_dir", record_file))
            yield from sorted((package_folder / "info" / "licenses").rglob("*"))
            return
    for query in (query for query in _OWNER_QUERIES if shutil.which(query[0])):
        # dpkg may know the file under /lib where the disk has /usr/lib, so the start of the path is left open.
        subject = f"*{library.parent.name}/{library.name}" if query[0] == "dpkg-query" else str(library)
        answer = subprocess.run([*query, subject], capture_output=True, text=True)
        if answer.returncode == 0:
            package = answer.stdout.partition(":")[0].strip()
            yield Path("/usr/share/doc", package, "copyright")
            yield from sorted(Path("/usr/share/licenses", package).rglob("*"))
