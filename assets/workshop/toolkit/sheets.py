"""Helpers that name groups of sprites, gather pictures on a sheet, and cut a picture into tiles."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil

from .canvas import Canvas, Sprites


def prefixed(prefix: str, *groups: Iterable[tuple[str, Canvas]]) -> Sprites:
    for group in groups:
        for name, canvas in group:
            yield prefix + name, canvas


def numbered(name: str, pictures: Iterable[Canvas]) -> Sprites:
    """Name the pictures NAME_0, NAME_1 and so on."""
    for number, canvas in enumerate(pictures):
        yield f"{name}_{number}", canvas


def named_by_function(prefix: str, *functions: Callable[[], Canvas]) -> Sprites:
    """Call each function, and name its picture after it: with the prefix "deco/", `_urn` gives "deco/urn"."""
    for draw in functions:
        yield prefix + draw.__name__.removeprefix("_"), draw()


def sprite_sheet(pictures: Sequence[Canvas], columns: int = 1) -> Canvas:
    """Lay out pictures of one size in rows, from the top left."""
    width, height = pictures[0].width, pictures[0].height
    sheet = Canvas(width * columns, height * ceil(len(pictures) / columns))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, number % columns * width, number // columns * height)
    return sheet


def cut_tiles(folder: str, picture: Canvas) -> Sprites:
    """Cut a picture into tiles, which are named by row and column."""
    for row in range(picture.height // 16):
        for column in range(picture.width // 16):
            yield f"{folder}/{row:02}_{column:02}", picture.crop(column * 16, row * 16, 16, 16)


def cut_strips(picture: Canvas, width: int = 16) -> list[Canvas]:
    """Cut a picture into upright strips, from left to right."""
    return [picture.crop(left, 0, width, picture.height) for left in range(0, picture.width, width)]


def floor_tile(picture: Canvas) -> Canvas:
    """Return a tile with the picture standing in the middle of its bottom edge."""
    return Canvas(16, 16).paste(picture, (16 - picture.width) // 2, 16 - picture.height)
