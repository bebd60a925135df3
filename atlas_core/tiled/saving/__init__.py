"""Writing a TileMap as a Tiled file.

The file that a map was loaded from is parsed again, with nothing left out. Each element is read by the loader's own
code, and changed only where the model differs from that reading. So whatever the model does not hold stays as it
was written, and an edit that would not be read back is an error.
"""
