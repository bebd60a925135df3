"""The palette that every land shares. A ramp is a run of colours from bluish shadow to yellowish light."""

from collections.abc import Sequence
from itertools import pairwise

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def hex_ramp(codes: str) -> Ramp:
    """Return the colours of a string such as "1e1833 fffdf4"."""
    return tuple((int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16)) for code in codes.split())


INK, WHITE, CREAM, PINK = hex_ramp("1e1833 fffdf4 fbe6c8 f791ab")
STONE = hex_ramp("2e2b4f 474a73 6a749b 98a6c2 c9d6e6")
EARTH = hex_ramp("3c2639 533340 784741 a4663f d09654 f2cd88")
LEAF = hex_ramp("1c4650 236b50 3a9749 6fc244 bae65c")
BLUE = hex_ramp("28499c 2f7fd0 52b2ec 92dcf4 d8f5f3")
FIRE = hex_ramp("8f2449 dc3c46 f5803c ffc23c fff290")
VIOLET = hex_ramp("5c3596 9c62d6")

# `sketch` draws pictures from these letters, one for each colour.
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


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """Return the colour that lies `amount` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def hazed(ramp: Ramp, haze: Colour, amount: float) -> Ramp:
    """Return the ramp mixed toward the colour of the air, which makes a thing look distant."""
    return tuple(mix(colour, haze, amount) for colour in ramp)


def mixes(start: Colour, end: Colour, *amounts: float) -> Ramp:
    """Return a ramp with one `mix` of the two colours for each amount."""
    return tuple(mix(start, end, amount) for amount in amounts)


def gradient(colours: Sequence[Colour], steps: int) -> Ramp:
    """Return a ramp that goes from each colour to the next in `steps` even steps."""
    return (*(mix(a, b, step / steps) for a, b in pairwise(colours) for step in range(steps)), colours[-1])
