"""The largest input accepted. Each is checked before the memory is taken; docs/programming/limits.md lists them."""

FILE_BYTES = 768 << 20
UNPACKED_BYTES = 320 << 20  # one compressed texture, or one layer's data
IMAGE_PIXELS = 80_000_000
IMAGE_SIDE = 32_768
MAP_PIXELS = 200_000_000  # all the images of one map or atlas together
MAP_CELLS = 200_000_000  # all the tile layers of one map together
MAP_TILES = 300_000  # all the tilesets of one map together
MAP_LAYERS = 2_000  # the layers and tilesets of one map together
MAP_OBJECTS = 500_000
ELEMENTS = 4_000_000  # XML tags, or JSON objects and lists, in one file
NESTING = 64  # elements or values inside one another
COORDINATE = 1 << 30  # any size, offset or position
