"""Which point of a picture is put at a place: fractions of it, from its bottom left."""

Pair = tuple[float, float]

FEET, MIDDLE, CORNER = (0.5, 0.0), (0.5, 0.5), (0.0, 1.0)
