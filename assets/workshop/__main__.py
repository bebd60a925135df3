"""Redraw every sprite into assets/sprites. Afterwards, pack each folder again with `quadhop pack`."""

from pathlib import Path

from . import actors, caverns, meadow, moss, summit

SPRITES = Path(__file__).resolve().parent.parent / "sprites"


def main() -> None:
    for folder, module in {"actors": actors, "meadow": meadow, "caverns": caverns, "summit": summit}.items():
        for name, canvas in module.sprites():
            canvas.save(SPRITES / folder / f"{name}.png")
    moss.main()


if __name__ == "__main__":
    main()
