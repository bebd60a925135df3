"""A position and a rotation, in which the parts of a jointed figure are drawn."""

from math import cos, radians, sin
from typing import NamedTuple

from ..toolkit.canvas import Canvas
from ..toolkit.geometry import Disc, Mask, Point


class Transform(NamedTuple):
    """A part's place on the canvas and its angle in degrees clockwise. Methods take the part's own coordinates."""

    x: float
    y: float
    angle: float

    def at(self, x: float, y: float) -> Point:
        cosine, sine = cos(radians(self.angle)), sin(radians(self.angle))
        return self.x + x * cosine - y * sine, self.y + x * sine + y * cosine

    def child(self, x: float, y: float, angle: float) -> "Transform":
        return Transform(*self.at(x, y), self.angle + angle)

    def limb(self, canvas: Canvas, *joints: Disc) -> Mask:
        return canvas.limb([(*self.at(x, y), radius) for x, y, radius in joints])

    def polygon(self, canvas: Canvas, *points: Point) -> Mask:
        return canvas.polygon(*(self.at(*point) for point in points))

    def line(self, canvas: Canvas, *points: Point) -> Mask:
        return canvas.line(*(self.at(*point) for point in points))
