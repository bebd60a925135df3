"""Drawing a Tiled world, whose maps are loaded as the camera nears them and dropped behind it."""
