"""Each folder here draws the tiles, backdrops and decoration of one land. No land imports another.

The `sprites()` of each file in a land's folder is found without being listed.
"""
