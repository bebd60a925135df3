"""Text that the pixel font lacks, set in whichever of the system's fonts has its letters."""

import os
import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.ui.text import wrapped

Font = ImageFont.FreeTypeFont
_SIZE, _LINE = 13, 17
_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("${WINDIR}/Fonts", "${LOCALAPPDATA}/Microsoft/Windows/Fonts"),
)


@cache
def _font_files() -> list[Path]:
    """Plain sans-serif faces first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    files = [
        p for folder in folders for p in folder.rglob("*") if p.suffix.lower() in (".ttf", ".otf", ".ttc")
    ]

    def rank(path: Path) -> tuple[bool, bool, int, str]:
        name = path.stem.lower()
        styled = any(
            word in name for word in ("bold", "italic", "oblique", "mono", "light", "thin", "lastresort")
        )
        return (
            styled,
            not any(word in name for word in ("sans", "arial", "segoe", "helvetica")),
            len(name),
            name,
        )

    return sorted(files, key=rank)


@cache
def _open(path: Path) -> Font | None:
    try:
        return ImageFont.truetype(path, _SIZE)
    except OSError:
        return None


def _ink(font: Font, letter: str) -> bytes:
    return bytes(font.getmask(letter))


@cache
def font_for(letter: str) -> Font | None:
    """A font has a letter if it draws it differently from one that no font has."""
    fonts = (font for path in _font_files() if (font := _open(path)))
    return next(
        (font for font in fonts if any(ink := _ink(font, letter)) and ink != _ink(font, "\U0010ffff")), None
    )


def _runs(line: str) -> list[tuple[Font, str]]:
    """Stretches of one font. Spaces and marks stay with what they follow, so that words are shaped whole."""
    fallback = font_for("a") or ImageFont.load_default(_SIZE)
    assert isinstance(fallback, Font)
    fonts: list[Font] = []
    for letter in line:
        follows = fonts and unicodedata.category(letter)[0] in "ZMC"
        fonts.append(fonts[-1] if follows else font_for(letter) or fallback)
    pairs = groupby(zip(fonts, line, strict=True), key=lambda pair: pair[0])
    runs = [(font, "".join(letter for _, letter in run)) for font, run in pairs]
    strong = (way for letter in line if (way := unicodedata.bidirectional(letter)) in ("L", "R", "AL"))
    return runs if next(strong, "L") == "L" else runs[::-1]


def length_of(line: str) -> float:
    return sum(font.getlength(run) for font, run in _runs(line))


def set_text(text: str, width: int, most_lines: int) -> Image.Image:
    """White, centred lines on a clear ground, of even width and height."""
    lines = wrapped(text, width, length_of)[:most_lines] or [""]
    widest = int(max(map(length_of, lines))) // 2 * 2 + 2
    ink = Image.new("L", (widest, (len(lines) * _LINE + 1) // 2 * 2))
    pen = ImageDraw.Draw(ink)
    for number, line in enumerate(lines):
        x = (widest - length_of(line)) // 2
        for font, run in _runs(line):
            pen.text((x, number * _LINE + _SIZE), run, 255, font, anchor="ls")
            x += font.getlength(run)
    picture = Image.new("RGBA", ink.size, "white")
    picture.putalpha(ink)
    return picture
