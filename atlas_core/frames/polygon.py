"""Triangulating a polygon's outline into a Mesh."""

from collections.abc import Sequence

from atlas_core.frames.frame import Mesh, Point


def _turn(a: Point, b: Point, c: Point) -> float:
    """Return a number whose sign is the direction in which a, b, c turn; 0 if they lie on a line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def mesh_of(outline: Sequence[Point]) -> Mesh:
    """Triangulate a polygon, convex or not, by clipping ears."""
    points = tuple(dict.fromkeys((x, y) for x, y in outline))
    ring, triangles = list(range(len(points))), []
    if sum(_turn((0, 0), points[i - 1], points[i]) for i in ring) < 0:
        ring.reverse()
    while len(ring) > 2:
        for at in range(len(ring)):
            ear = ring[at - 2], ring[at - 1], ring[at]
            a, b, c = (points[i] for i in ear)
            others = (points[i] for i in ring if i not in ear)
            is_blocked = any(min(_turn(a, b, p), _turn(b, c, p), _turn(c, a, p)) >= 0 for p in others)
            turn = _turn(a, b, c)
            if turn == 0 or (turn > 0 and not is_blocked):
                if turn:
                    triangles.append(ear)
                del ring[at - 1]
                break
        else:
            raise ValueError("the polygon crosses itself")
    if not triangles:
        raise ValueError("the polygon has no area")
    return Mesh(points, points, tuple(triangles))
