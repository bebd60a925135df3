"""Rendering text that the pixel font cannot write, in whichever of the system's fonts has each letter."""

import os
import unicodedata
from functools import cache, lru_cache, partial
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
_SUFFIXES = ".ttf", ".otf", ".ttc"
_STYLED_WORDS = "bold", "italic", "oblique", "mono", "light", "thin", "lastresort"
# A font is of the first kind that has a word in the name of its family or file.
_KINDS = {
    "mono": ("mono", "cour", "consol", "menlo"),
    "sans": ("sans",),
    "serif": ("serif", "times", "georgia", "garamond", "cambria"),
}


class FontStyle(NamedTuple):
    """The preferred look of a font. Having the letter matters more than matching this."""

    family: str = ""
    bold: bool = False
    italic: bool = False


PLAIN = FontStyle()


@cache
def _font_files() -> list[Path]:
    """Return the system's font files, with plain sans-serif faces first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES]

    def rank(path: Path) -> tuple[bool, bool, int, str]:
        name = path.stem.lower()
        is_styled = any(word in name for word in _STYLED_WORDS)
        is_sans = any(word in name for word in ("sans", "arial", "segoe", "helvetica"))
        return is_styled, not is_sans, len(name), name

    return sorted(files, key=rank)


def _kind(name: str) -> str:
    return next((kind for kind, words in _KINDS.items() if any(word in name for word in words)), "sans")


def style_of(name: str) -> FontStyle:
    """Guess a font's style from its name or its file's name."""
    name = "".join(filter(str.isalnum, name.lower()))
    return FontStyle(name, "bold" in name, "italic" in name or "oblique" in name)


@lru_cache(64)
def _nearest_files(style: FontStyle) -> list[Path]:
    if style == PLAIN or not _font_files():
        return _font_files()
    family, usual = style_of(style.family).family, style_of(_font_files()[0].stem).family

    def distance(path: Path) -> tuple[bool, bool, bool, int]:
        found = style_of(path.stem)
        unlike = sum((found.bold != style.bold, found.italic != style.italic))
        # As in Tiled, the usual family slanted comes before another's italic.
        is_unusual = not found.family.startswith(usual)
        return not found.family.startswith(family), _kind(found.family) != _kind(family), is_unusual, unlike

    return sorted(_font_files(), key=distance)


@cache
def _open(path: Path) -> Font | None:
    try:
        return ImageFont.truetype(path, _SIZE)
    except OSError:
        return None


def _bitmap(font: Font, letter: str) -> bytes:
    return bytes(font.getmask(letter))


@cache
def _missing_bitmap(font: Font) -> bytes:
    return _bitmap(font, "\U0010ffff")


@lru_cache(1 << 16)
def _has_letter(font: Font, letter: str) -> bool:
    """Return whether a font has a letter, that is, draws it differently from one that no font has."""
    return any(ink := _bitmap(font, letter)) and ink != _missing_bitmap(font)


@lru_cache(1 << 14)
def font_for(letter: str, style: FontStyle = PLAIN) -> Font | None:
    fonts = (font for path in _nearest_files(style) if (font := _open(path)))
    return next((font for font in fonts if _has_letter(font, letter)), None)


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


def runs_of(line: str, style: FontStyle = PLAIN, size: float = _SIZE) -> list[tuple[Font, str]]:
    """Split a line into runs of one font. Spaces and marks join the run before, so that words are shaped whole."""
    fallback = font_for("a", style) or _last_resort()
    fonts: list[Font] = []
    for letter in line:
        follows = bool(fonts) and unicodedata.category(letter)[0] in "ZMC"
        fonts.append(fonts[-1] if follows else font_for(letter, style) or fallback)
    pairs = groupby(zip(fonts, line, strict=True), key=lambda pair: pair[0])
    runs = [(_sized(font, size), "".join(letter for _, letter in run)) for font, run in pairs]
    strong = (way for letter in line if (way := unicodedata.bidirectional(letter)) in ("L", "R", "AL"))
    return runs if next(strong, "L") == "L" else runs[::-1]


def length_of(line: str, style: FontStyle = PLAIN, size: float = _SIZE) -> float:
    return sum(font.getlength(run) for font, run in runs_of(line, style, size))


def render_text(text: str, width: int, most_lines: int, scale: int = 1) -> Image.Image:
    """Return a picture of white, centred lines on a clear background. Its width and height are even."""
    size, line_height = _SIZE * scale, _LINE * scale
    measure = partial(length_of, size=size)
    lines = wrapped(text, width, measure)[:most_lines] or [""]
    widest = int(max(map(measure, lines))) // 2 * 2 + 2
    ink = Image.new("L", (widest, (len(lines) * line_height + 1) // 2 * 2))
    pen = ImageDraw.Draw(ink)
    for number, line in enumerate(lines):
        x = (widest - measure(line)) // 2
        for font, run in runs_of(line, size=size):
            pen.text((x, number * line_height + size), run, 255, font, anchor="ls")
            x += font.getlength(run)
    picture = Image.new("RGBA", ink.size, "white")
    picture.putalpha(ink)
    return picture
