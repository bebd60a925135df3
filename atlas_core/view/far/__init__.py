"""Tile layers seen from far away, drawn as pictures that are averaged from shrunken tiles."""
