"""Each folder here draws the tiles, backdrops and decoration of one land. No land imports another."""
