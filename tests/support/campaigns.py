"""Writing small campaigns."""

import zipfile

import numpy as np
import soundfile

from game.campaigns.campaign import open_campaign
from tests.support.levels import write_level

HALL = "........ ........ .P.G..E. ########"  # holding right wins it
MANIFEST = """\
format = 1
id = "hills"
title = "The hills"
author = "A friend"

[[land]]
title = "Foothills"
music = "music/tune.ogg"
levels = ["first.tmx", "second.tmx"]

[[land]]
title = "Peaks"
music = "summit"
weather = "snow"
levels = ["high/third.tmx"]
"""


def write_tune(path, seconds=0.5, channels=2, **options):
    """Write a 440 Hz tone at half of full scale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = 0.5 * np.sin(np.arange(int(44100 * seconds)) * 2 * np.pi * 440 / 44100)
    soundfile.write(path, np.stack([tone] * channels, 1), 44100, **options)
    return path


def write_campaign(folder, manifest=MANIFEST):
    (folder / "high").mkdir(parents=True)
    for name in ("first.tmx", "second.tmx"):
        write_level(folder, HALL, name=name)
    write_level(folder / "high", HALL, name="third.tmx")
    write_tune(folder / "music" / "tune.ogg")
    (folder / "campaign.toml").write_text(manifest, "utf-8")
    return folder


def write_lands(folder, *lands, top=""):
    """Write and open a campaign in which every level is a hall with a gem.

    Each land is a pair: its levels' ids in one string, and more lines for its table. `top` goes before the lands.
    """
    hall = write_level(folder, HALL, name="hall.tmx").read_bytes()
    text = f'format = 1\nid = "lands"\n{top}\n'
    for ids, more in lands:
        names = [f"{level}.tmx" for level in ids.split()]
        text += f"[[land]]\nlevels = {names}\n{more}\n"
        for name in names:
            (folder / name).write_bytes(hall)
    (folder / "campaign.toml").write_text(text, "utf-8")
    return open_campaign(folder)


def write_zip(path, folder=None, prefix="", extra=()):
    """Zip a folder as a file manager would, then add each (name or ZipInfo, bytes) of `extra`."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.rglob("*")) if folder else ():
            name = prefix + file.relative_to(folder).as_posix()
            if file.is_dir():  # Python 3.13's `write` would spell it in code page 437
                archive.writestr(f"{name}/", b"")
            else:
                archive.write(file, name)
        for name, data in extra:
            archive.writestr(name, data)
    return path
