"""Paths, and following one."""

from game.kinds.base.piece import Piece, Placement
from game.kinds.base.properties import Property, speed
from game.kinds.base.registry import placed
from game.sim.tracks import STILL, PathTrack, Track


@placed
class Path(Piece):
    name = "path"
    meaning = "A polyline or polygon for something to follow, from wherever that stands."
    is_marker = is_line = True


def path_properties(default_speed: float, wait: float) -> dict[str, Property]:
    return {
        "path": Property(
            "object", 0, "a polyline to go to and fro along, or a polygon to circle", points_at=Path
        ),
        "speed": speed(default_speed),
        "wait": Property("float", wait, "seconds of rest at each end", (0, 60)),
        "phase": Property("float", 0.0, "how far into its round it starts", (0, 1)),
    }


def path_track(placement: Placement) -> Track:
    """For a kind with `path_properties`."""
    line, values = placement.line("path"), placement.values
    if not line.points:
        return STILL
    return PathTrack(line.points, line.is_closed, values["speed"], values["wait"], values["phase"])
