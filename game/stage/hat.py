"""A hat on the hero's head, in whatever picture he is drawn."""

from functools import cache

import numpy as np

from atlas_core import SpriteFrame, Texture2D
from game.anchors import FEET, MIDDLE, Pair
from game.campaigns.story_files import FigureArt
from game.palette import WHITE, Color
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import Painter, frame

# The top of Quad's head, in the pixels of each of his frames. When he bursts, the hat flies off.
HEADS: dict[str, tuple[Pair, ...]] = {
    "idle": ((12, 9), (12, 9), (12, 10), (12, 10)),
    "run": ((13, 9), (13, 10), (13, 8), (13, 8), (13, 10), (13, 9)),
    "rise": ((12, 8), (12, 8)),
    "fall": ((12, 9), (12, 9)),
    "slide": ((11, 9), (11, 9)),
    "dash": ((15, 10), (15, 10)),
    "climb": ((12, 9), (12, 8), (12, 9), (12, 8)),
    "swim": ((15, 10), (15, 10), (14, 10), (14, 10)),
    "float": ((12, 9), (12, 10)),
    "soar": ((12, 9), (12, 9)),
    "brace": ((13, 11), (13, 11)),
    "skid": ((15, 11), (15, 11)),
    "crouch": ((12, 12), (12, 12)),
    "teeter": ((14, 9), (15, 9), (15, 10), (13, 9)),
    "look": ((12, 9), (11, 9), (11, 9), (12, 9), (13, 8), (13, 8)),
    "gaze": ((11, 9), (11, 9)),
    "cheer": ((12, 10), (12, 8)),
    "death": ((12, 6), (11, 2), (10, -3), (9, -6), (8, -7)),
}
_CROWN = 4  # The top quarter of a designer's picture is taken to be the head.
_FPS = 12


def draw_hat(
    painter: Painter,
    art: FigureArt,
    place: Pair,
    seconds: float,
    scale: Pair = (1, 1),
    color: Color = WHITE,
    opacity: float = 255,
    resolver: SpriteResolver | None = None,
) -> None:
    """Draw a hat by its middle, which is where it meets the head. `resolver` has any repainted frames."""
    steps = art.poses[art.usual]
    picture = steps[int(seconds * _FPS) % len(steps)]
    if isinstance(picture, str):
        picture = resolver.frame(picture) if resolver else frame(picture)
    painter.add(picture, *place, MIDDLE, scale, color, opacity)


def _top_of(picture: SpriteFrame) -> Pair:
    """Return the top of the head in a picture of the hero."""
    drawn = picture.read()[..., 3] > 0
    if not len(rows := np.flatnonzero(drawn.any(axis=1))):
        return 0, 0
    columns = np.nonzero(drawn[rows[0] : rows[0] + len(rows) // _CROWN + 1])[1]
    return round(columns.mean() + 0.5), int(rows[0]) + 1


class HatPainter(Painter):
    """A painter for the hero. It passes each picture on to another painter, and adds the hat on top."""

    def __init__(self, painter: Painter, resolver: SpriteResolver, hat: FigureArt | None = None) -> None:
        self._painter, self._resolver = painter, resolver
        self.hat = hat
        self.seconds = 0.0  # The hat's animation has run this long.
        self._top_of = cache(_top_of)
        self._heads: dict[SpriteFrame | Texture2D, Pair] = {}
        for pose, heads in HEADS.items():
            for number, head in enumerate(heads):
                name = f"hero/{pose}_{number}"
                own, worn = frame(name), resolver.frame(name)
                self._heads[worn] = head if worn.source_size == own.source_size else _top_of(worn)

    def add(
        self,
        picture: SpriteFrame | Texture2D,
        x: float,
        y: float,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
        rotation: float = 0,
    ) -> None:
        self._painter.add(picture, x, y, anchor, scale, color, opacity, rotation)
        if self.hat is None or isinstance(picture, Texture2D):
            return
        if head := self._top_of(picture) if self._resolver.hero else self._heads.get(picture):
            width, height = picture.source_size
            right, below = head[0] - anchor[0] * width, head[1] - (1 - anchor[1]) * height
            place = x + right * scale[0], y + below * scale[1]
            across, down = self._magnified(self.hat)
            size = scale[0] / across, scale[1] / down
            draw_hat(self._painter, self.hat, place, self.seconds, size, color, opacity, self._resolver)

    def _magnified(self, hat: FigureArt) -> Pair:
        """Return the scale of the hero's art against the hat's. A campaign's own hat is drawn at its hero's scale."""
        if (skin := self._resolver.hero) is None:
            return 1, 1
        across, down = skin.usual.shrunk
        return (across, down) if hat.files else (across * abs(skin.scale[0]), down * abs(skin.scale[1]))
