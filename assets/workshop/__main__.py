"""Redraw every sprite into assets/sprites."""

from pathlib import Path

from . import font, goals, hero, meadow

SPRITES = Path(__file__).resolve().parent.parent / "sprites"


def main() -> None:
    for folder, modules in (("meadow", (meadow,)), ("actors", (hero, goals, font))):
        for module in modules:
            for name, canvas in module.sprites():
                canvas.save(SPRITES / folder / f"{name}.png")


if __name__ == "__main__":
    main()
