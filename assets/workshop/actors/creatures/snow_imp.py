"""The snow imp, a ball of fur with a dark blue face, which lifts a shard of ice before it throws."""

from math import tau

import numpy as np

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, INK, STONE, VIOLET, WHITE
from .frames import creature

FACE = ".LLLLLLLL. L{}L L{}L LLLLLLLLLL L{}L .L{}L. ..LLLLLL.."
FACES = {
    "sly": ("kkLLLLkk", "zzkLLkzz", "wLLLLLLw", "wwwwww"),
    "glee": ("zkLLLLkz", "zzzLLzzz", "wkwkkwkw", "kqrrqk"),
    "hurt": ("wwLLLLww", "LLwLLwLL", "LLkkkkLL", "kqppqk"),
}
HORN = "v.. vv. uvv .uu"
SHARDS = ("w NP", ".w. NPw .N.", "r..w..r .rwwwr. ..rwr.. ...r...", "w..r..w .wrwrw. ..rwr.. ...w...")
# The place of a hand, as pixels from the middle of the body.
HANDS = {"down": (8, 4), "out": (9, -1), "up": (7, -8)}


def _imp(face: str, hands: str, y: float, stretch: float, shard: str = "") -> Canvas:
    canvas, (rx, ry) = Canvas(24, 24), (7.4 - stretch, 7 + stretch)
    across, down = HANDS[hands]
    with canvas.outlined(INK) as part:
        for side in (-1, 1):
            foot = part.stroke(1.4, (12 + side * 3, y + 4), (12.5 + side * 4, min(y + ry + 2, 21.6)))
            arm = part.stroke(1.3, (12 + side * 5, y), (12 + side * across, y + down))
            part.bevel(foot | arm, BLUE[:3])
    with canvas.outlined(INK) as part:
        tufts = 1 + 0.11 * np.sin(part.polar(12, y)[1] * tau * 9)
        dx, dy = part.offsets(12, y)
        part.bevel(np.hypot(dx / rx, dy / ry) < tufts, (STONE[3], WHITE, WHITE), 2)
        top = round(y - ry) - 2
        part.paste(sketch(HORN), 6, top).paste(sketch(HORN).mirrored(), 15, top)
        part.paste(sketch(FACE.format(*FACES[face])), 8, round(y) - 3)
    if shard:
        with canvas.outlined(VIOLET[0]) as part:
            ice = sketch(shard)
            part.paste(ice, 12 - ice.width // 2, 6 - ice.height)
    return canvas


def sprites() -> Sprites:
    yield from creature(
        "snow_imp",
        [_imp("sly", "down", 14, 0), _imp("sly", "down", 15, -0.6)],
        rise=[_imp("glee", "down", 12, 1)],
        fall=[_imp("sly", "up", 13, 0.4)],
        alert=[
            _imp("sly", "out", 16, -1, SHARDS[0]),
            _imp("sly", "up", 15, -0.4, SHARDS[1]),
            _imp("glee", "up", 14, 0, SHARDS[2]),
            _imp("glee", "up", 15, 0, SHARDS[3]),
        ],
        hurt=[_imp("hurt", "out", 16, -1.2), _imp("hurt", "up", 16, -0.8)],
        death=[_imp("hurt", "out", 17, -2)],
    )
