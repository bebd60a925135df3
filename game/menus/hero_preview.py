"""Drawing the hero outside a level: on the map, in scenes and trying on hats."""

from contextlib import suppress

from atlas_core import AssetError, SpriteFrame
from game.anchors import Pair
from game.campaigns.campaign import LevelEntry
from game.campaigns.story_files import FigureArt
from game.kinds.looks.pose import Pose
from game.palette import WHITE, Color
from game.sim.tuning import RATE
from game.stage.hat import HatPainter
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import Painter, cycle, frame, strip

_FPS = {"idle": 5.5, "run": 15, "cheer": 5}
_USUAL_FPS = 10


class HeroPreview:
    """Draws the hero as he looks in the level `entry`, since a campaign may have a hero of its own."""

    def __init__(self, painter: Painter, entry: LevelEntry, hat: FigureArt | None = None) -> None:
        self._painter, self.hat = painter, hat
        self.resolver: SpriteResolver | None = None
        self._hat_painter: HatPainter | None = None
        with suppress(AssetError):  # the level's card says what is wrong
            self.resolver = SpriteResolver(entry.load())
            self._hat_painter = HatPainter(painter, self.resolver)

    @property
    def height(self) -> float:
        if self.resolver and (skin := self.resolver.hero):
            return abs(skin.usual.size[1] * skin.scale[1])
        return self.frame("hero/idle_0").source_size[1]

    def frame(self, name: str) -> SpriteFrame:
        """Return one of the game's frames, or the campaign's repainted version of it."""
        return self.resolver.frame(name) if self.resolver else frame(name)

    def draw(
        self,
        pose: Pose,
        seconds: float,
        feet: Pair,
        size: float = 1,
        color: Color = WHITE,
        opacity: float = 1,
        fps: float | None = None,
    ) -> None:
        painter = self._hat_painter or self._painter
        if self._hat_painter:
            self._hat_painter.hat, self._hat_painter.seconds = self.hat, seconds
        if self.resolver and (skin := self.resolver.hero):
            skin.draw(painter, *feet, pose, int(seconds * RATE), (size, size), color, opacity)
            return
        step = seconds * (_FPS.get(pose.name, _USUAL_FPS) if fps is None else fps)
        name = f"hero/{pose.name}"
        picture = self.resolver.cycle(name, step) if self.resolver else cycle(strip(name), step)
        painter.add(picture, *feet, scale=(size * pose.facing, size), color=color, opacity=opacity * 255)

    def release(self) -> None:
        if self.resolver:
            self.resolver.release()
