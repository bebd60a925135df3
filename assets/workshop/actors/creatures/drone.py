"""The drone, a flat-topped steel pod between two rotors. Its one eye opens wide before it fires."""

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import FIRE, INK, STONE, WHITE
from .frames import creature

ROTORS = ("wwww433", ".4ww3..", "..4w4..", "334wwww")
GUNS = "yo.yo.yo o..yo..o"


def _drone(rotor: int, heat: int, bob: int = 0) -> Canvas:
    """Draw the drone. Its heat runs from 0 to 3, and is -1 once it is broken."""
    canvas = Canvas(24, 24)
    with canvas.outlined(INK) as part:
        part.paste(sketch(ROTORS[rotor]), 1, 4 + bob).paste(sketch("y.. o.. y.. yyo .oo"), 3, 5 + bob)
        part.paste(part.mirrored())
        part.paste(sketch(GUNS), 8, 18 + bob + (heat > 0))
    with canvas.outlined(INK) as part:
        part.bevel(part.ellipse(12, 12 + bob, 7, 7) & (part.y >= 7 + bob), STONE[1:4], 2)
        part.paste(sketch("wwwwwwwww4"), 7, 7 + bob)
        part.paint(part.ellipse(13, 13 + bob, 4.4), INK)
        if heat < 0:
            part.paste(sketch("w..w .ww. .ww. w..w"), 11, 11 + bob)
        else:
            part.paint(part.ellipse(13, 13 + bob, 3.4), (WHITE, WHITE, FIRE[3], FIRE[1])[heat])
            part.paint(part.ellipse(13.6, 13 + bob, 2), (FIRE[1], FIRE[1], FIRE[1], WHITE)[heat])
            part.paint(part.rect(13, 12 + bob, 1, 2), INK if heat < 3 else WHITE)
        if heat == 0:
            part.paste(sketch("222222 kk2222 .kkk22 ...kkk"), 10, 9 + bob)
    return canvas


def sprites() -> Sprites:
    yield from creature(
        "drone",
        (_drone(frame % 4, 0, bob=frame // 4) for frame in range(8)),
        alert=[_drone(0, 1), _drone(2, 1, -1), _drone(0, 2, -1), _drone(2, 3)],
        death=[_drone(2, -1, 2)],
    )
