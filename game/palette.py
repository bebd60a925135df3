"""The colours of text, panels and particles."""

Color = tuple[int, int, int]

WHITE, INK, GOLD, MIST = (255, 255, 255), (34, 26, 54), (255, 214, 92), (168, 176, 208)
ALARM = (140, 30, 56)
