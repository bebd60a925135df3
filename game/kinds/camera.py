"""Rooms."""

from game.kinds.base.piece import Piece
from game.kinds.base.registry import placed


@placed
class Camera(Piece):
    name = "camera"
    meaning = "A rectangle that the view keeps to while the hero is in it. Several make rooms."
    size = 640, 360
    is_marker = is_area = is_room = True
