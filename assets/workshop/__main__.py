"""Redraw every sprite into assets/sprites. Afterwards, pack each folder again with `quadhop pack`."""

from pathlib import Path

from . import actors, caverns, meadow, moss, overworld, scenes, skyworks, summit

SPRITES = Path(__file__).resolve().parent.parent / "sprites"
SCENES = SPRITES.parent.parent / "levels" / "scenes" / "art"


def main() -> None:
    for module in (actors, meadow, caverns, summit, skyworks, overworld):
        folder = module.__name__.rpartition(".")[2]
        for name, canvas in module.sprites():
            canvas.save(SPRITES / folder / f"{name}.png")
    for name, canvas in scenes.sprites():
        canvas.save(SCENES / f"{name}.png")
    moss.main()


if __name__ == "__main__":
    main()
