"""Tiled files to a TileMap, through pytmx. No OpenGL."""
