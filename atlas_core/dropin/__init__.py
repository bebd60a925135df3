"""`load_tilemap`, a drop-in replacement for arcade's map loader. Only `loader` is imported with atlas_core."""
