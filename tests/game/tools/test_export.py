"""What `quadhop export` puts in its zip, and how the result behaves."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest
from PIL import Image

from game.paths import LEVELS
from game.tools.export.export import program_name
from game.tools.export.windows_icon import icon_file
from tests.support.campaigns import MANIFEST, write_campaign, write_lands, write_zip
from tests.support.commands import assert_refused, desktop, environment, quadhop, wait_for
from tests.support.exports import write_runtime
from tests.support.pictures import ROOT


def export(campaign, runtime, out):
    result = quadhop("export", campaign, out, "--runtime", runtime, cwd=out.parent)
    assert result.returncode == 0, result.stderr
    return ZipFile(BytesIO(out.read_bytes()))


def names_in(archive, folder):
    paths = map(PurePosixPath, archive.namelist())
    return {path.name for path in paths if path.parent.match(folder)}


def test_a_game_holds_the_runtime_its_campaign_and_only_the_tunes_that_it_plays(tmp_path):
    folder = write_campaign(tmp_path / "hills")
    (folder / "notes.txt").write_text("private")
    archive = export(folder, write_runtime(tmp_path), tmp_path / "out.zip")
    assert {name.split("/")[0] for name in archive.namelist()} == {"hills"}
    assert names_in(archive, "hills") == {"hills", "LICENSES.txt"}
    assert archive.read("hills/hills") == b"the program"
    assert archive.getinfo("hills/hills").external_attr >> 16 & 0o777 == 0o755
    assert archive.read("hills/_internal/libpython.so") == b"a library"
    assert names_in(archive, "assets/music") == {"summit.ogg"}
    assert names_in(archive, "_data/levels") == {"campaign.toml"}
    assert {name.partition(".")[0] for name in names_in(archive, "atlases")} == {"actors", "overworld"}
    campaign = names_in(archive, "_data/campaign")
    assert campaign >= {"first.tmx", "campaign.toml"} and not campaign & {"notes.txt", "other.tmx"}


def test_levels_names_the_games_own_campaign_in_any_folder(tmp_path):
    archive = export("levels", write_runtime(tmp_path), tmp_path / "out.zip")
    assert names_in(archive, "_data/levels") >= {path.name for path in LEVELS.glob("*.tmx")}
    assert names_in(archive, "quadhop") == {"quadhop", "LICENSES.txt"}
    assert not any("workshop" in name or "_data/campaign/" in name for name in archive.namelist())


def test_a_windows_program_gets_the_campaigns_icon_on_any_system(tmp_path):
    Image.new("RGB", (8, 8), (1, 2, 3)).save(tmp_path / "icon.png")
    write_lands(tmp_path, ("a", ""), top='icon = "icon.png"')
    runtime = write_runtime(tmp_path, "other.exe", icon_file() + b"the rest")
    program = export(tmp_path, runtime, tmp_path / "out.zip").read("lands/lands.exe")
    assert len(program) == len(icon_file() + b"the rest") and program.endswith(b"the rest")
    icon = Image.open(BytesIO(program))
    colors = [icon.ico.getimage(size).convert("RGB").getcolors() for size in sorted(icon.ico.sizes())]
    assert colors == [[(side * side, (1, 2, 3))] for side in (16, 32, 48, 256)]


@pytest.mark.parametrize(
    ("campaign_id", "name"),
    [
        ("mes-créations", "mes-créations"),
        ("../My levels: 2", "My-levels-2"),
        ("con", "game-con"),
        ("_internal", "game-_internal"),
        ("?", "game"),
    ],
)
def test_any_id_gives_a_safe_name(campaign_id, name):
    assert program_name(campaign_id) == name


@pytest.mark.parametrize("broken", ["second.tmx", "music/tune.ogg"])
def test_a_faulty_campaign_is_refused_as_share_refuses_it(tmp_path, broken):
    folder, out = write_campaign(tmp_path / "hills"), tmp_path / "out.zip"
    (folder / broken).write_text("<map")
    result = quadhop("export", folder, out)
    assert_refused(result, PurePosixPath(broken).name)
    assert (result.stderr, out.exists()) == (quadhop("share", folder, out).stderr, False)


def test_a_runtime_that_is_no_export_or_is_from_another_build_is_refused(tmp_path):
    folder, out = write_campaign(tmp_path / "hills"), tmp_path / "out.zip"
    command = "export", folder, out, "--runtime"
    assert_refused(
        quadhop(*command, write_zip(tmp_path / "shared.zip", folder)), "shared.zip", "no exported program"
    )
    assert_refused(
        quadhop(*command, write_runtime(tmp_path, build="9.0+abc")), "runtime.zip", "9.0+abc", "same Quadhop"
    )
    assert not out.exists()


@pytest.fixture
def exported(tmp_path):
    """Export a campaign, and put the game's source where its frozen code would be. Return how to start it."""
    folder = write_campaign(tmp_path / "source", MANIFEST)
    export(folder, write_runtime(tmp_path), tmp_path / "out.zip").extractall(tmp_path)
    shutil.rmtree(folder)
    internal = tmp_path / "hills" / "_internal"
    shutil.copytree(ROOT / "game", internal / "game", dirs_exist_ok=True)
    return {"cwd": internal, "env": environment(), "text": True}


PROGRAM = [sys.executable, "-m", "game.tools.export.program"]


def test_a_designers_game_takes_the_commands_for_its_own_campaign(exported, tmp_path):
    def run(*arguments):
        return subprocess.run([*PROGRAM, *arguments], capture_output=True, **exported)

    assert [line.split()[0] for line in run("levels").stdout.splitlines()] == ["first", "second", "third"]
    assert "second.tmx: passed" in run("-P", "-m", "game", "check", "second").stdout
    assert_refused(run("new", tmp_path / "mine"), "needs Quadhop's own tiles")
    (tmp_path / "other").mkdir()
    write_lands(tmp_path / "other", ("a", 'music = "boss"'))
    assert_refused(run("export", tmp_path / "other", tmp_path / "other.zip"), "does not hold the tune 'boss'")


def test_a_version_with_another_title_and_author_in_another_folder_has_the_same_saves(exported):
    def save_name():
        program = (
            "from game.campaigns.campaign import main_campaign as m; m().claim_saves(); print(m().save_name)"
        )
        return subprocess.check_output([sys.executable, "-c", program], **exported)

    first = save_name()
    exported["cwd"] = moved = exported["cwd"].rename(exported["cwd"].with_name("moved"))
    manifest = moved / "game/_data/campaign/campaign.toml"
    manifest.write_text(MANIFEST.replace("The hills", "Higher hills").replace("A friend", "Two friends"))
    assert save_name() == first


def test_a_designers_game_opens_under_its_name_and_saves_under_its_id(exported, tmp_path):
    with desktop() as screen:
        exported["env"] |= {
            "DISPLAY": screen.display,
            "QUADHOP_HOME": "",
            "XDG_DATA_HOME": str(tmp_path / "data"),
        }
        screen.processes.append(subprocess.Popen(PROGRAM, **exported))
        window = wait_for(lambda: screen.xdotool("search", "--onlyvisible", "--name", "^The hills$").strip())
        screen.xdotool("windowfocus", window)
        wait_for(lambda: screen.screenshot().getbbox())
        screen.press("Return")
        screen.xdotool("keydown", "Right")
        [save] = wait_for(lambda: list((tmp_path / "data/quadhop-games/hills/saves").glob("hills-*.json")))
        wait_for(lambda: '"ticks"' in save.read_text())
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["quadhop-games"]
