"""Rooms."""

from game.kinds.base.piece import Room
from game.kinds.base.registry import placed


@placed
class Camera(Room):
    name = "camera"
    meaning = "A rectangle that the view keeps to while the hero is in it. Several make rooms."
    size = 640, 360
