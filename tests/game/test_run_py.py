"""run.py, without starting pip."""

import runpy
import subprocess
import sys
import venv

import pytest

from tests.support.commands import assert_refused
from tests.support.pictures import ROOT


def run_py(folder, before=""):
    for name in ("run.py", "pyproject.toml"):
        (folder / name).write_bytes((ROOT / name).read_bytes())
    program = f"import runpy, sys, venv\n{before}\nrunpy.run_path('run.py', run_name='__main__')"
    return subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("version", [(3, 10), (3, 14)])
def test_it_names_a_python_to_use_before_it_installs(tmp_path, version):
    result = run_py(tmp_path, f"sys.version_info = {version}")
    assert_refused(result, "needs Python 3.11 to 3.13", "3.13 run.py")
    assert not (tmp_path / ".venv").exists()


def test_ctrl_c_leaves_no_half_of_an_environment(tmp_path):
    result = run_py(tmp_path, "def stop(*_): raise KeyboardInterrupt\nvenv.EnvBuilder._setup_pip = stop")
    assert (result.returncode, (tmp_path / ".venv").exists()) == (130, False)
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("python_is_gone", [False, True])
def test_an_environment_that_cannot_install_is_named_and_kept(tmp_path, python_is_gone):
    venv.create(tmp_path / ".venv", with_pip=False)
    for program in (tmp_path / ".venv").glob("*/python*") if python_is_gone else ():
        if program.is_file():
            program.unlink()
    assert_refused(run_py(tmp_path), ".venv", "Delete that folder")
    assert (tmp_path / ".venv" / "pyvenv.cfg").exists()


@pytest.mark.parametrize("status", [0, 1])
def test_it_shows_progress_and_all_the_output_only_on_failure(capsys, monkeypatch, status):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    program = f"import time; print('first\\nsecond', flush=True); time.sleep(0.8); exit({status})"
    succeeded = runpy.run_path(ROOT / "run.py")["run_with_progress"]([sys.executable, "-c", program])
    shown = capsys.readouterr().err
    assert " s  second" in shown
    assert (succeeded, "first" in shown, "Installed." in shown) == (not status, bool(status), not status)
