"""The library's tests would pass with the game deleted."""

import re

from tests.support.pictures import ROOT

# By text, so that programs in strings count too.
IMPORT = re.compile(r"^\s*(?:from (\S+) import (\([^)]*\)|.*)|import (\S+))", re.MULTILINE)


def modules_named_in(path):
    for package, names, module in IMPORT.findall(path.read_text("utf-8")):
        yield module or package
        yield from (f"{package}.{name}" for name in re.findall(r"\w+", names))


def test_nothing_that_they_use_imports_or_runs_the_game():
    files = [ROOT / "tests" / "conftest.py", *(ROOT / "tests" / "atlas_core").rglob("*.py")]
    for path in files:
        for module in modules_named_in(path):
            assert module.split(".")[0] != "game", path
            assert module != "tests.support.commands", path
            helper = ROOT / f"{module.replace('.', '/')}.py"
            if module.startswith("tests.") and helper.exists() and helper not in files:
                files.append(helper)
    assert ROOT / "tests" / "support" / "maps.py" in files
