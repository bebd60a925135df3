"""Drawing a TileMap through a camera."""
