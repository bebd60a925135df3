"""Reading a Tiled map or world as a level."""
