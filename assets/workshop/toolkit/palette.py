"""The one palette of every land. Ramps run dark to light, from blue shadows to yellow lights."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def _ramp(codes: str) -> Ramp:
    return tuple((int(c[:2], 16), int(c[2:4], 16), int(c[4:], 16)) for c in codes.split())


INK, WHITE, CREAM, PINK = _ramp("1e1833 fffdf4 fbe6c8 f791ab")
STONE = _ramp("2e2b4f 474a73 6a749b 98a6c2 c9d6e6")
EARTH = _ramp("3c2639 533340 784741 a4663f d09654 f2cd88")
LEAF = _ramp("1c4650 236b50 3a9749 6fc244 bae65c")
BLUE = _ramp("28499c 2f7fd0 52b2ec 92dcf4 d8f5f3")
FIRE = _ramp("8f2449 dc3c46 f5803c ffc23c fff290")
VIOLET = _ramp("5c3596 9c62d6")

# The letters that `canvas.sketch` understands.
LETTERS: dict[str, Colour] = {
    "k": INK,
    "w": WHITE,
    "c": CREAM,
    "p": PINK,
    **dict(zip("01234", STONE, strict=True)),
    **dict(zip("ABCDEF", EARTH, strict=True)),
    **dict(zip("GHIJK", LEAF, strict=True)),
    **dict(zip("LMNOP", BLUE, strict=True)),
    **dict(zip("qroyz", FIRE, strict=True)),
    **dict(zip("uv", VIOLET, strict=True)),
}


def mix(a: Colour, b: Colour, amount: float) -> Colour:
    """`a` moved toward `b`: haze for whatever lies behind the playfield."""
    red, green, blue = (round(x + (y - x) * amount) for x, y in zip(a, b, strict=True))
    return red, green, blue


def hazed(ramp: Ramp, haze: Colour, amount: float) -> Ramp:
    return tuple(mix(colour, haze, amount) for colour in ramp)
