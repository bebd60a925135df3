"""A level's tiles and shapes as the simulation's terrain."""
