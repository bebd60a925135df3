"""Anchors, which say what point of a picture is put at a position, as fractions from its bottom left."""

Pair = tuple[float, float]

FEET = 0.5, 0.0
MIDDLE = 0.5, 0.5
CORNER = 0.0, 1.0  # the top left
