"""Reading Tiled's files into a TileMap. Nothing here uses OpenGL."""
