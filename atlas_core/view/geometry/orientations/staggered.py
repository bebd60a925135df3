"""Staggered diamonds: hexagons whose straight sides have no length."""

from atlas_core.view.geometry.orientations.hexagonal import Hexagonal


class Staggered(Hexagonal):
    turns_by_60 = False
