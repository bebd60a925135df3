"""Tile layers from far away, as pictures that are averaged from shrunken tiles."""
