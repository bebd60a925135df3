"""SpriteFrame: a picture's place on a packed page."""

from dataclasses import dataclass
from itertools import chain
from math import floor
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from atlas_core.textures.pixels import Pixels, check_size
from atlas_core.textures.texture import Texture2D

Point = tuple[float, float]
Rect = tuple[int, int, int, int]  # x, y, width, height from the top left


class Mesh(NamedTuple):
    """The triangles that outline a frame. Its points are pixels from a top left corner."""

    vertices: tuple[Point, ...]
    """The points on the original, untrimmed picture."""
    page_points: tuple[Point, ...]
    """The same points on the page."""
    triangles: tuple[tuple[int, int, int], ...]
    """The three indices into those points for each triangle."""


@dataclass(frozen=True, eq=False, slots=True)
class SpriteFrame:
    """A rectangle of a page, and how to get the original picture back from it. It cannot be changed.

    To make one, call `SpriteFrame(texture, rect)`, with any further attributes as keywords. That raises
    `ValueError` if the rectangle lies outside the page.
    """

    texture: Texture2D
    """The page that holds the picture."""
    rect: Rect
    """The x, y, width and height of the trimmed picture, in pixels from the page's top left.

    The size is as before rotation.
    """
    rotation: int = 0
    """How the picture is turned on the page: by 0, 90, 180 or 270 degrees clockwise."""
    source_size: tuple[int, int] = (0, 0)
    """The width and height of the untrimmed original. If it is left out, it is the size of `rect`."""
    trim: Point = (0, 0)
    """The left and top of the trimmed picture within the original, in pixels."""
    name: str = ""
    """Its name in the atlas."""
    anchor: Point | None = None
    """The anchor that the atlas gives it, in fractions of the original from the bottom left."""
    mesh: Mesh | None = None
    """The triangles that are drawn in place of the whole rectangle, if it has any."""
    duration: float | None = None
    """The seconds that it lasts in an animation, if the atlas says."""
    digest: str | None = None
    """A hash of the image file that `pack` read, which tells when that file has changed."""

    def __post_init__(self) -> None:
        if self.source_size == (0, 0):
            object.__setattr__(self, "source_size", self.rect[2:])
        if self.rotation not in (0, 90, 180, 270):
            raise ValueError(f"a rotation of {self.rotation}° is not a quarter turn")
        x, y, width, height = self.page_rect
        page_width, page_height = self.texture.size
        if min(x, y, width, height) < 0 or x + width > page_width or y + height > page_height:
            frame = f"the frame, {width}×{height} at ({x}, {y})"
            raise ValueError(f"{frame}, lies outside its {page_width}×{page_height} page")
        check_size(self.source_size[0] or 1, self.source_size[1] or 1)
        if mesh := self.mesh:
            count, indices = len(mesh.vertices), chain.from_iterable(mesh.triangles)
            if len(mesh.page_points) != count or not all(0 <= index < count for index in indices):
                raise ValueError("the mesh's vertices, page points and triangles do not agree")

    @property
    def rotated(self) -> bool:
        """Whether width and height are swapped on the page."""
        return self.rotation in (90, 270)

    @property
    def page_rect(self) -> Rect:
        """The x, y, width and height that the frame covers on the page, after rotation."""
        x, y, width, height = self.rect
        return (x, y, height, width) if self.rotated else self.rect

    def corners(self) -> list[tuple[float, float, float, float]]:
        """Return four (x, y, page x, page y) for each quad that draws the frame, with y down.

        The order is top left, bottom left, top right, bottom right.
        """
        if mesh := self.mesh:
            # A triangle is a quad whose second half has no area.
            indices = (i for a, b, c in mesh.triangles for i in (a, b, c, c))
            return [(*mesh.vertices[i], *mesh.page_points[i]) for i in indices]
        x, y, width, height = self.page_rect
        clockwise = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        turns = self.rotation // 90
        tl, tr, br, bl = clockwise[turns:] + clockwise[:turns]
        left, top = self.trim
        right, bottom = left + self.rect[2], top + self.rect[3]
        return [(left, top, *tl), (left, bottom, *bl), (right, top, *tr), (right, bottom, *br)]

    def read(self) -> Pixels:
        """Return the original picture as rows × columns × RGBA: unrotated, untrimmed, with straight alpha."""
        trimmed = np.rot90(self.texture.read(self.page_rect), self.rotation // 90)
        width, height = self.source_size
        original = np.zeros((height or 1, width or 1, 4), np.uint8)
        left, top = floor(self.trim[0]), floor(self.trim[1])
        part = trimmed[max(-top, 0) : max(height - top, 0), max(-left, 0) : max(width - left, 0)]
        original[max(top, 0) :, max(left, 0) :][: part.shape[0], : part.shape[1]] = part
        if self.mesh:
            # Other frames may be packed inside a mesh's rectangle.
            inside = Image.new("1", (original.shape[1], original.shape[0]))
            pen = ImageDraw.Draw(inside)
            for triangle in self.mesh.triangles:
                pen.polygon([self.mesh.vertices[i] for i in triangle], fill=1)
            original[~np.asarray(inside)] = 0
        return original

    def to_image(self) -> Image.Image:
        """Return the original picture as a Pillow image."""
        return Image.fromarray(self.read())
