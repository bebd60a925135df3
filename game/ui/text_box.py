"""Rendering a Tiled text object in its box, laid out as Tiled does it."""

import re
from functools import lru_cache
from math import ceil, floor, sqrt
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from atlas_core import Text
from game.ui.system_text import Font, FontStyle, length_of, runs_of, style_of
from game.ui.text import wrapped

LONGEST_SIDE = 2000  # pixels; a larger text is rendered smaller and then stretched
LARGEST_FONT = 512
_LINE_PIXELS = 4_000_000  # a line is drawn whole, however little of it shows
_SQUEEZES = (0.8, 0.85, 0.9, 0.95)  # the smaller sizes tried for a text that does not fit
_SLANT = 0.2
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}  # the fraction of spare room before the text
_LONGEST_PIECE = 16
# Text is measured in pieces. A piece is a word, or one letter of the East Asian scripts, which do not join.
_PIECES = re.compile(rf"[^ \u2e80-\U0010ffff]{{1,{_LONGEST_PIECE}}}|.")
_piece_length = lru_cache(1 << 14)(length_of)


class RenderedText(NamedTuple):
    """A text's picture, cropped to the part that is not blank."""

    ink: Image.Image  # the coverage of each pixel, in mode L
    corner: tuple[int, int]  # from the box's top left, in the ink's pixels
    scale: float  # the ink's pixels to one of the map's


class _Line(NamedTuple):
    words: str
    length: float
    ends_paragraph: bool


def render_in_box(text: Text, width: float, height: float) -> RenderedText | None:
    """Render a text in a box of this size, or return None if nothing of it shows."""
    if min(text.pixel_size, width, height) < 1:
        return None
    scale = min(LARGEST_FONT / text.pixel_size, 1)
    block = _fitted(text, text.pixel_size * scale, width * scale, height * scale)
    left, top, right, bottom = block.area
    line_pixels = max(block.widest * block.line_height, 1)
    shrink = min(LONGEST_SIDE / max(right - left, bottom - top, 1), sqrt(_LINE_PIXELS / line_pixels))
    if shrink < 1:
        scale *= shrink
        block = _fitted(text, max(text.pixel_size * scale, 1), width * scale, height * scale)
    ink = block.draw()
    left, top, _, _ = block.area
    if (inked := ink.getbbox()) is None:
        return None
    return RenderedText(ink.crop(inked), (left + inked[0], top + inked[1]), scale)


class _TextBlock:
    """A text broken into lines, at one size."""

    def __init__(self, text: Text, size: float, width: float, height: float) -> None:
        self._text, self._size, self._width, self._height = text, size, width, height
        self._style = FontStyle(text.font_family, text.bold, text.italic)
        [(font, _)] = runs_of("a", self._style, size)
        self._ascent, descent = font.getmetrics()
        self.line_height = self._ascent + descent
        self._lengths: dict[str, float] = {"": 0}
        paragraphs = text.text.replace("\t", " ").splitlines()
        self._lines = [line for paragraph in paragraphs for line in self._wrap(paragraph)]
        self.widest = max((line.length for line in self._lines), default=0)
        self._depth = len(self._lines) * self.line_height
        self._top = round((self._height - self._depth) * _ALIGNMENTS.get(text.valign, 0))

    def _length(self, words: str) -> float:
        """Return a line's width. Wrapping asks again at each letter, so only the end of the line is measured anew."""
        cut = words.rfind(" ", 0, -1) + 1
        cut += max(len(words) - cut - 1, 0) // _LONGEST_PIECE * _LONGEST_PIECE
        head, tail = (words[:cut], words[cut:]) if words[:cut] in self._lengths else ("", words)
        rest = sum(_piece_length(piece, self._style, self._size) for piece in _PIECES.findall(tail))
        self._lengths[words] = self._lengths[head] + rest
        return self._lengths[words]

    def _wrap(self, paragraph: str) -> list[_Line]:
        too_long = self._text.wrap and self._width < self._length(paragraph)
        lines = wrapped(paragraph, ceil(self._width), self._length) if too_long else [paragraph]
        return [_Line(line, self._length(line), number == len(lines)) for number, line in enumerate(lines, 1)]

    def _left(self, length: float) -> float:
        return (self._width - length) * _ALIGNMENTS.get(self._text.halign, 0)

    @property
    def fits(self) -> bool:
        spare = self.line_height / 4  # a line's foot is mostly blank
        return self.widest <= self._width + 1 and self._depth <= self._height + spare

    @property
    def area(self) -> tuple[int, int, int, int]:
        """The sides of the part of the box that may hold ink."""
        overhang = self._size / 2
        span = max(self._width, self.widest) if self._justified else self.widest
        left, right = self._left(span) - overhang, self._left(span) + span + overhang
        top, bottom = self._top - overhang, self._top + self._depth + overhang
        left, right = max(left, 0), min(right, self._width)
        top, bottom = max(top, 0), min(bottom, self._height)
        return floor(left), floor(top), ceil(right), ceil(bottom)

    @property
    def _justified(self) -> bool:
        return self._text.halign == "justify" and not all(line.ends_paragraph for line in self._lines)

    def draw(self) -> Image.Image:
        left, top, right, bottom = self.area
        ink = Image.new("L", (min(right - left, LONGEST_SIDE), min(bottom - top, LONGEST_SIDE)))
        for number, line in enumerate(self._lines):
            y = self._top + number * self.line_height - top
            if -self.line_height < y < ink.height:
                self._draw_line(ink, line, self._left(line.length) - left, y + self._ascent)
        return ink

    def _draw_line(self, ink: Image.Image, line: _Line, left: float, baseline: int) -> None:
        runs = runs_of(line.words, self._style, self._size)
        gap = 0.0
        if self._text.halign == "justify" and not line.ends_paragraph and " " in line.words:
            runs = [(font, word) for font, run in runs for word in re.findall(r"[^ ]* |[^ ]+", run)]
            gap = (self._width - line.length) / line.words.count(" ")
        x = left
        for font, run in runs:
            x += self._draw_run(ink, font, run, round(x), baseline) + (gap if run.endswith(" ") else 0)
        thickness = max(round(self._size / 22), 1)
        rules = (self._text.underline, self._size / 12), (self._text.strikeout, -self._ascent / 3)
        for wanted, drop in rules:
            if wanted:
                y = baseline + round(drop)
                ink.paste(255, (round(left), y, round(x), y + thickness))

    def _draw_run(self, ink: Image.Image, font: Font, run: str, x: int, baseline: int) -> float:
        """Draw a run and return its length. Bold or italic is faked if the font lacks it."""
        own = style_of(font.getname()[1] or "")
        stroke = self._size / 48 if self._style.bold and not own.bold else 0
        slant = _SLANT if self._style.italic and not own.italic else 0
        features = None if self._text.kerning or font.layout_engine != ImageFont.Layout.RAQM else ["-kern"]
        left, top, right, bottom = font.getbbox(run, features=features, stroke_width=stroke, anchor="ls")
        left, right = floor(left - slant * bottom), ceil(right - slant * top)
        top, bottom = floor(top), ceil(bottom)
        size = max(right - left, 1), max(bottom - top, 1)
        if size[0] * size[1] <= 4 * _LINE_PIXELS:  # accents can be piled to any height
            shape = Image.new("L", size)
            pen = ImageDraw.Draw(shape)
            pen.text((-left, -top), run, 255, font, "ls", features=features, stroke_width=stroke)
            if slant:
                shear = 1, slant, slant * top, 0, 1, 0
                shape = shape.transform(size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
            ink.paste(255, (x + left, baseline + top), shape)
        return font.getlength(run, features=features)


def _fitted(text: Text, size: float, width: float, height: float) -> _TextBlock:
    """Lay out a text, a little smaller if that makes it fit: the designer's font may be narrower than ours."""
    best = _TextBlock(text, size, width, height)
    if best.fits:
        return best
    for factor in _SQUEEZES:
        if not (block := _TextBlock(text, max(size * factor, 1), width, height)).fits:
            break
        best = block
    return best
