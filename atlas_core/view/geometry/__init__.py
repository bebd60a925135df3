"""Where things are: boxes, cameras, Tiled's orientations, and the placement and shapes of tiles."""
