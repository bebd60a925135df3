"""The checkpoint flags, signs, springs, switches, levers, timers, doors, platforms and the prompt to press up."""

from math import sin, tau

from ...toolkit.canvas import Canvas, Sprites, sketch
from ...toolkit.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, WHITE
from ...toolkit.sheets import cut_strips, numbered

SIGN = """
    ......FD...... FFFFFFFFFFFFFE FCEEEEEEEEEECD FEBBBEBBEBBEED FEEEEEEEEEEEED FEBBEBBBBEEEED
    FCEEEEEEEEEECD DDDDDDDDDDDDDC ......BB...... ......EC...... ......EC...... ....J.EC.J.... ....IJECJI....
"""
PAD = ".owwoozzooooo. orrrrzyyzrrrrq .qqqqqqqqqqqq."
FOOT = "zzyyyyyyyyyo oooooooooooo"
DOOR_ROW = "k32kEDCEDCEDk21k"
DOOR_BAND = "kkkkkkkkkkkkkkkk k4w4444444444w3k k31222222222212k kkkkkkkkkkkkkkkk"
DOOR_CAP = (
    ".kkkkkkkkkkkkkk. k4ww44444444443k k43333zyy333332k k43133yoo333132k k32222222222221k kkkkkkkkkkkkkkkk"
)
LOCK = """
    .kkkkkkkkkk. kzwzzzzzzzyk kzyyykkyyyok kzyykkkkyyok kzyykkkkyyok kzyyykkyyyok kzyyykkyyyok
    kzyykkkkyyok kzyyzzzzyyok kyoooooooook .kkkkkkkkkk.
"""
COG = """
    .....PO..... ..PO.OO.ON.. ..OOPPOONN.. ...POOONN... .POOOkkNNNM. .OOONkkNNMM. ...ONNNNM...
    ..ONNNNMMM.. ..NN.NM.MM.. .....MM.....
"""
RAFT = "kkkkkkkkkkkkkkkk wzzzzzzzwzzzzzzz oooyooorooooyoor rrrrrrrqrrrrrrrq kk1kkkkkkkkkk1kk .kkk........kkk."
RAFT_END = ".kkkk kwzzy kzkyo kyyoo .kook ..kk."
KNOB = ".{0}{0}{1}. {0}w{0}{1}{1} {0}{0}{1}{1}{2} {1}{1}{1}{2}{2} .{2}{2}{2}."
# A switch's button is a picture and the row at which it starts.
BUTTONS = {
    "off": (
        ".wwwwwwwwwP. wPOOOOOOOONM wOONNNNNNNMM PNNNNNNNNMML .MMMMMMMMLL. ...kkkkkk... "
        "....w443.... ....w443.... ....w432....",
        2,
    ),
    "on": (".wwwwwwwwwK. wKKKKKKKKJJI .kkkkkkkkkk.", 8),
}
SWITCH_BASE = "wwwwwwwwwwwww4 zzkkzzkkzzkkzz ykkyykkyykkyyk kkyykkyykkyykk"
ARROW = "wwwwwwwww .wPPPPPO. ..wPOOO.. ...wOO... ....O...."
TIMER_STEPS = 24
LEVER_BASE = "....wzzzzy.... ...zyykkyyo... ..zyyykkyyoo.. 44444444444432 31222222222211"
PROMPT = ".wwwwwww. wwwwkwwww wwwkkkwww wwkkkkkww wkkkkkkkw wwwkkkwww wwwkkkwww 4wwkkkww4 .4444444."


def _checkpoint(frame: int | None) -> Canvas:
    """Return a frame of the flying flag, or for None the limp flag of a checkpoint not yet reached."""
    canvas = Canvas(16, 32)
    canvas.paint(canvas.rect(3, 4, 1, 25), STONE[4])
    canvas.paint(canvas.rect(4, 4, 1, 25), STONE[2])
    if frame is None:
        canvas.paste(sketch("43... 332.. 3231. 3232. 32321 23221 .2.21 ...1."), 5, 17)
    else:
        for x in range(10):
            phase = (x / 9 - frame / 4) * tau
            top = 6 + round(sin(phase) * min(x / 3, 1.2))
            cloth = canvas.rect(5 + x, top, 1, 8)
            if x > 7:
                cloth &= ~canvas.rect(0, top + 11 - x, 16, 2 * (x - 7))
            canvas.paint(cloth, LEAF[2] if sin(phase + 1.5) < -0.4 else LEAF[3])
            canvas.dot(5 + x, top, LEAF[4])
            if 2 <= x <= 5:
                inset = 1 if x in (2, 5) else 0
                canvas.paint(canvas.rect(5 + x, top + 2 + inset, 1, 4 - 2 * inset), WHITE)
    canvas.paste(sketch(".43. 4432 .21." if frame is None else ".wz. zzyo .oo."), 2, 1)
    return canvas.paste(sketch(".4443. 433321 322211"), 1, 28).outline(INK)


def _spring(top: int) -> Canvas:
    """Return a spring whose pad is at the row `top`, with turns of wire between the pad and the foot."""
    canvas, turns = Canvas(16, 16), 2 if top > 3 else 3
    heights = [top + 3 + (10 - top) * step / (2 * turns) for step in range(2 * turns + 1)]
    wire = [(11 if step % 2 else 4, y) for step, y in enumerate(heights)]
    for step in range(0, 2 * turns, 2):
        canvas.paint(canvas.line(*wire[step + 1 : step + 3]), STONE[2])
    for step in range(0, 2 * turns, 2):
        canvas.paint(canvas.line(*wire[step : step + 2]), WHITE)
    return canvas.paste(sketch(PAD), 1, top).paste(sketch(FOOT), 2, 13).outline(INK)


def _door(middle: Canvas | None = None) -> Canvas:
    canvas = sketch(f"{DOOR_ROW} " * 16)
    if middle is None:
        return canvas.paste(sketch(DOOR_BAND), 0, 6)
    return canvas.paste(middle, 2, 2)


def _lever(*, on: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.line((7, 10), (3, 5)), STONE[3])
    canvas.paint(canvas.line((8, 10), (4, 5)), WHITE)
    if on:
        canvas = canvas.mirrored()
    canvas.paste(sketch(KNOB.format(*("KJI" if on else "orq"))), 10 if on else 1, 1)
    return canvas.paste(sketch(LEVER_BASE), 1, 10).outline(INK)


def _timer(step: int) -> Canvas:
    """Return a stopwatch whose white face shrinks clockwise. Step 0 is nearly out of time, and has a red rim."""
    canvas, share_left = Canvas(24, 26), (step + 1) / TIMER_STEPS
    radius, bearing = canvas.polar(12, 14)
    canvas.paste(sketch("ww4443 ..43.."), 9, 1)
    canvas.bevel(radius < 11, FIRE[1:4] if share_left <= 0.25 else BLUE[2:])
    canvas.paint(radius < 9, INK)
    canvas.paint((radius < 8) & ((bearing + 0.25) % 1 > 1 - share_left), WHITE)
    canvas.paint((radius > 6) & (radius < 8) & ((bearing + 0.02) % 0.25 < 0.04), STONE[2])
    canvas.paint(radius < 1.6, FIRE[1])
    return canvas.outline(INK)


def _platform() -> Canvas:
    canvas = Canvas(48, 16, fill=INK)
    canvas.bevel(canvas.rect(1, 1, 46, 14), STONE[2:])
    canvas.paint(canvas.rect(2, 1, 44, 1), WHITE)
    canvas.paint(canvas.rect(1, 14, 46, 1), STONE[1])
    canvas.paint(canvas.rect(5, 5, 38, 7), INK)
    panel = canvas.rect(6, 6, 36, 5)
    canvas.paint(panel, STONE[1])
    stripes = panel & ((canvas.x + canvas.y) % 8 < 4)
    canvas.paint(stripes, FIRE[3])
    canvas.paint(stripes & (canvas.y == 6), EARTH[3])
    for x in (2, 44):
        for y in (3, 11):
            canvas.paste(sketch("w2 21"), x, y)
    for x in range(11, 40, 8):
        canvas.dot(x, 3, STONE[1])
    canvas.erase((canvas.x % 47 == 0) & (canvas.y % 15 == 0))  # the four corner pixels
    return canvas


def sprites() -> Sprites:
    yield "checkpoint_off", _checkpoint(None)
    yield from numbered("checkpoint_on", map(_checkpoint, range(4)))
    yield "sign", Canvas(16, 16).paste(sketch(SIGN), 1, 2).outline(INK)
    yield from numbered("spring", map(_spring, (3, 9, 1)))
    for name, (button, top) in BUTTONS.items():
        switch = Canvas(16, 16).paste(sketch(button), 2, top)
        yield f"switch_{name}", switch.paste(sketch(SWITCH_BASE), 1, 11).outline(INK)
    yield "switch_arrow", Canvas(11, 8).paste(sketch(ARROW), 1, 1).outline(INK)
    yield from numbered("timer", map(_timer, range(TIMER_STEPS)))
    yield "lever_off", _lever(on=False)
    yield "lever_on", _lever(on=True)
    prompt = Canvas(11, 11).paste(sketch(PROMPT), 1, 1).outline(INK)
    yield from numbered("prompt", (prompt, prompt.recoloured({WHITE: FIRE[4], STONE[4]: FIRE[3]})))

    top_piece = _door().paste(sketch(DOOR_CAP)).paste(sketch(f"{DOOR_ROW} " * 4), 0, 6)
    bar, lock = _door(), _door(sketch(LOCK))
    yield "door_top", top_piece
    yield "door_bar", bar
    yield "door_lock", lock
    yield "door_cog", _door(Canvas(12, 12).paste(sketch(COG), 0, 1).outline(INK))
    yield "door", Canvas(16, 48).paste(top_piece).paste(lock, 0, 16).paste(bar, 0, 32)

    platform = _platform()
    yield "platform", platform
    yield from zip(("platform_left", "platform_middle", "platform_right"), cut_strips(platform), strict=True)
    end = Canvas(16, 16).paste(sketch(RAFT))
    yield "raft_middle", end.copy()
    end.erase(end.rect(0, 0, 5, 6))
    yield "raft_left", end.paste(sketch(RAFT_END))
    yield "raft_right", end.mirrored()
