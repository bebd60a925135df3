"""Redraw every picture. Afterwards, pack each folder of assets/sprites again with `quadhop pack`."""

from pathlib import Path

from . import actors, overworld, ui
from .actors import hollow, moss, scenes
from .lands import caverns, meadow, skyworks, summit
from .ui.logo import draw_logo

ROOT = Path(__file__).resolve().parents[2]
SPRITES = ROOT / "assets" / "sprites"
# This table gives the folder into which each module's pictures are saved.
FOLDERS = {
    actors: SPRITES / "actors",
    ui: SPRITES / "actors",
    meadow: SPRITES / "meadow",
    caverns: SPRITES / "caverns",
    summit: SPRITES / "summit",
    skyworks: SPRITES / "skyworks",
    overworld: SPRITES / "overworld",
    scenes: ROOT / "levels" / "scenes" / "art",
}


def main() -> None:
    for module, folder in FOLDERS.items():
        for name, canvas in module.sprites():
            canvas.save(folder / f"{name}.png")
    draw_logo().save(ROOT / "levels" / "logo.png")
    moss.write_art(ROOT / "docs" / "examples" / "moss" / "art")
    hollow.write_art(ROOT / "docs" / "examples" / "hollow" / "art")


if __name__ == "__main__":
    main()
