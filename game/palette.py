"""The colours of text, panels and particles."""

Color = tuple[int, int, int]

WHITE = 255, 255, 255
INK = 34, 26, 54  # dark purple, for panels and shadows
GOLD = 255, 214, 92
MIST = 168, 176, 208  # pale grey, for secondary text
ALARM = 140, 30, 56  # dark red, behind error messages
