"""Text that the pixel font lacks, set in whichever of the system's fonts has its letters."""

import os
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.ui.text import wrapped

Font = ImageFont.FreeTypeFont
_SIZE, _LINE = 13, 17
_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("${WINDIR}/Fonts", "${LOCALAPPDATA}/Microsoft/Windows/Fonts"),
)
# Words in the name of a family or a file. The first kind that matches counts.
_KINDS = {
    "mono": ("mono", "cour", "consol", "menlo"),
    "sans": ("sans",),
    "serif": ("serif", "times", "georgia", "garamond", "cambria"),
}


class Style(NamedTuple):
    """What is wished of a font. Having the letter comes first."""

    family: str = ""
    bold: bool = False
    italic: bool = False


PLAIN = Style()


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


def _kind(name: str) -> str:
    return next((kind for kind, words in _KINDS.items() if any(word in name for word in words)), "sans")


def style_of(name: str) -> Style:
    """What a font's name, or its file's, says of it."""
    name = "".join(filter(str.isalnum, name.lower()))
    return Style(name, "bold" in name, "italic" in name or "oblique" in name)


@lru_cache(64)
def _nearest_files(style: Style) -> list[Path]:
    if style == PLAIN or not _font_files():
        return _font_files()
    family, usual = style_of(style.family).family, style_of(_font_files()[0].stem).family

    def distance(path: Path) -> tuple[bool, bool, bool, int]:
        its = style_of(path.stem)
        unlike = (its.bold != style.bold) + (its.italic != style.italic)
        # As in Tiled, the usual family slanted comes before another's italic.
        is_unusual = not its.family.startswith(usual)
        return not its.family.startswith(family), _kind(its.family) != _kind(family), is_unusual, unlike

    return sorted(_font_files(), key=distance)


@cache
def _open(path: Path) -> Font | None:
    try:
        return ImageFont.truetype(path, _SIZE)
    except OSError:
        return None


def _ink(font: Font, letter: str) -> bytes:
    return bytes(font.getmask(letter))


@cache
def _missing_ink(font: Font) -> bytes:
    return _ink(font, "\U0010ffff")


@lru_cache(1 << 16)
def _has(font: Font, letter: str) -> bool:
    """A font has a letter if it draws it differently from one that no font has."""
    return any(ink := _ink(font, letter)) and ink != _missing_ink(font)


@lru_cache(1 << 14)
def font_for(letter: str, style: Style = PLAIN) -> Font | None:
    fonts = (font for path in _nearest_files(style) if (font := _open(path)))
    return next((font for font in fonts if _has(font, letter)), None)


@cache
def _last_resort() -> Font:
    font = ImageFont.load_default(_SIZE)
    assert isinstance(font, Font)
    return font


@lru_cache(64)
def _sized(font: Font, size: float) -> Font:
    if size == font.size:
        return font
    sized = ImageFont.load_default(size) if font is _last_resort() else font.font_variant(size=size)
    assert isinstance(sized, Font)
    return sized


def runs_of(line: str, style: Style = PLAIN, size: float = _SIZE) -> list[tuple[Font, str]]:
    """Stretches of one font. Spaces and marks stay with what they follow, so that words are shaped whole."""
    fallback = font_for("a", style) or _last_resort()
    fonts: list[Font] = []
    for letter in line:
        follows = fonts and unicodedata.category(letter)[0] in "ZMC"
        fonts.append(fonts[-1] if follows else font_for(letter, style) or fallback)
    pairs = groupby(zip(fonts, line, strict=True), key=lambda pair: pair[0])
    runs = [(_sized(font, size), "".join(letter for _, letter in run)) for font, run in pairs]
    strong = (way for letter in line if (way := unicodedata.bidirectional(letter)) in ("L", "R", "AL"))
    return runs if next(strong, "L") == "L" else runs[::-1]


def length_of(line: str, style: Style = PLAIN, size: float = _SIZE) -> float:
    return sum(font.getlength(run) for font, run in runs_of(line, style, size))


def set_text(text: str, width: int, most_lines: int) -> Image.Image:
    """White, centred lines on a clear ground, of even width and height."""
    lines = wrapped(text, width, length_of)[:most_lines] or [""]
    widest = int(max(map(length_of, lines))) // 2 * 2 + 2
    ink = Image.new("L", (widest, (len(lines) * _LINE + 1) // 2 * 2))
    pen = ImageDraw.Draw(ink)
    for number, line in enumerate(lines):
        x = (widest - length_of(line)) // 2
        for font, run in runs_of(line):
            pen.text((x, number * _LINE + _SIZE), run, 255, font, anchor="ls")
            x += font.getlength(run)
    picture = Image.new("RGBA", ink.size, "white")
    picture.putalpha(ink)
    return picture
