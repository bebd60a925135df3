"""Kinds that only mark a place."""

from collections.abc import Mapping
from typing import Any

from game.sim.entity import Role
from game.sim.map_entity import Marker, Placement
from game.sim.tracks import STILL, PathTrack, Track


class Spawn(Marker):
    role = Role.START


class Room(Marker):
    """A rectangle that the camera keeps to."""


class Path(Marker):
    """A polyline or a polygon for other objects to follow."""


def path_track(placement: Placement, values: Mapping[str, Any] | None = None) -> Track:
    """Return the track that an object's properties `path`, `speed`, `wait` and `phase` describe, or these `values`."""
    path, values = placement.shape("path"), values or placement.values
    if not path.points:
        return STILL
    return PathTrack(path.points, path.is_closed, values["speed"], values["wait"], values["phase"])
