"""The little star, the spark that it leaves behind, and the light around both. Levels and scenes share them."""

from ..toolkit.canvas import Canvas, Sprites, sketch
from ..toolkit.geometry import polar_point
from ..toolkit.palette import FIRE, INK, STONE, WHITE
from ..toolkit.sheets import numbered

_STAR = """
    .......z....... ......zzy...... ......zwy...... .....zzzyy..... zzzzzzzyyyyyyyy .zzwzyyyyyyyyo.
    ..zzyyyyyyyyo.. ...yyyyyyyyo... ...yyyyyyyyo... ...yyyyyyyyo... ..yyyyyyyyyyo.. ..yyyyo.oyyyo..
    .yyoo.....oooo. .oo.........oo.
"""
_FACES = {
    "idle": (*["..k...k.. ..k...k.. .p..q..p."] * 11, "......... .kk...kk. .p..q..p."),
    "dazed": (".k.....k. ..k...k.. .k.....k. ....q....",),
    "glad": ("..k...k.. .k.k.k.k. p...q...p ...qqq...",),
    "afraid": (
        "..wk.wk.. ..kk.kk.. .N....... ....qq... ....qq...",
        "..kw.kw.. ..kk.kk.. ......... .N..qq...",
    ),
    "asleep": ("......... .kk...kk. .p.....p. ....q....", "......... .kk...kk. .p..q..p. ....q...."),
}
# With the dash spent, it pulls in its points and turns to a grey ball.
_SPENT = "...443... .4444333. .4433333. 4kk333kk2 433333332 3333k3322 .3333322. .2332222. ...222..."
# The spark is a pale cross with a dark outline, so that it is not taken for a flame or a shot.
_SPARKS = (
    "...z... ...z... ..zwz.. zzwwwzz ..zwz.. ...z... ...z...",
    "....... ...z... ..zwz.. .zwwwz. ..zwz.. ...z... .......",
    "...y... ...z... ..zwz.. .zwwwz. ..zwz.. ...z... ...y...",
    "....... ...y... ..ywy.. .ywwwy. ..ywy.. ...y... .......",
)
_GUTTERING = "....... ....... ...y... ..yzy.. ...y...", "....... ....... ...o... ..oyo.. ...o..."
_RING = "..444.. .4...4. 4.....4 4.....4 4.....4 .4...4. ..444.."


def _star(face: str) -> Canvas:
    return Canvas(18, 18).paste(sketch(_STAR), 1, 2).paste(sketch(face), 4, 8).outline(FIRE[0])


def _spinning(step: int) -> Canvas:
    canvas = Canvas(20, 20)
    canvas.bevel(canvas.star(10, 10, 8.5, step / 20), (FIRE[3], FIRE[4], WHITE))
    canvas.paint(canvas.ellipse(10, 10, 2.6), WHITE)
    return canvas.outline(FIRE[0])


def _spark(rows: str) -> Canvas:
    return Canvas(10, 10).paste(sketch(rows), 1, 1).outline(INK)


def _halo() -> Canvas:
    canvas = Canvas(40, 40)
    for radius, alpha in ((19, 24), (15, 52), (11, 90)):
        canvas.paint(canvas.ellipse(20, 20, radius), FIRE[4], alpha=alpha)
    return canvas


def _rays(step: int) -> Canvas:
    """Return beams of light that turn about the middle, and fade outward in steps."""
    canvas, beams = Canvas(88, 88), 7
    distance, bearing = canvas.polar(44, 44)
    in_beam = (bearing * beams - step / 6) % 1 < 0.36
    for radius, alpha in ((43, 44), (33, 90), (22, 150)):
        canvas.paint(in_beam & (distance < radius), FIRE[4], alpha=alpha)
    return canvas


def _shock(step: int) -> Canvas:
    """Return a ring of light with sparks outside it, as it spreads and thins."""
    canvas, radius = Canvas(80, 80), (12, 21, 28, 33)[step]
    canvas.paint(canvas.ring(40, 40, radius, (7, 4, 2.5, 1.2)[step]), FIRE[4])
    canvas.paint(canvas.ring(40, 40, radius, (3, 2, 1, 0)[step]), WHITE)
    for ray in range(10):
        ends = (polar_point(40, 40, reach, ray / 10) for reach in (radius + 2, radius + 6))
        canvas.paint(canvas.line(*ends), WHITE)
    return canvas


def _disc() -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.ellipse(8, 8, 8), (255, 255, 255))
    return canvas


def _thought() -> Canvas:
    """Return a cloud of thought with the star in it. Its trail of bubbles leads down to the left."""
    canvas = Canvas(44, 46)
    cloud = canvas.ellipse(26, 17, 12) | canvas.ellipse(11, 35, 2.8) | canvas.ellipse(6, 42, 1.8)
    for puff in range(8):
        cloud |= canvas.ellipse(*polar_point(26, 17, 10.5, puff / 8), 5)
    canvas.bevel(cloud, (STONE[4], WHITE, WHITE))
    return canvas.outline(INK).paste(_star(_FACES["afraid"][0]), 17, 7)


def sprites() -> Sprites:
    for pose, faces in _FACES.items():
        yield from numbered(f"little_star/{pose}", map(_star, faces))
    yield from numbered("little_star/spin", map(_spinning, range(4)))
    yield "little_star/spent_0", Canvas(12, 12).paste(sketch(_SPENT), 1, 1).outline(INK)
    yield from numbered("little_spark/idle", map(_spark, _SPARKS))
    yield from numbered("little_spark/guttering", map(_spark, _GUTTERING))
    yield "dash_spent", Canvas(10, 10).paste(sketch(_RING), 1, 1).outline(INK)
    yield from numbered("starlight/rays", map(_rays, range(6)))
    yield from numbered("starlight/shock", map(_shock, range(4)))
    yield "starlight/halo", _halo()
    yield "starlight/disc", _disc()
    yield "starlight/thought", _thought()
    yield "fallen_star", _star(_FACES["idle"][0]).crop(1, 1, 16, 16)
