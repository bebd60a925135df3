"""A scene made visible and audible."""

from random import Random

from game.anchors import MIDDLE, Pair
from game.campaigns.manifest.story import HERO, Scene
from game.campaigns.story_files import scene_art
from game.kinds.base.pose import Pose
from game.menus.cutscenes.backdrop import Backdrop
from game.menus.cutscenes.motion import Moment, Values, view_at
from game.menus.hero_preview import HeroPreview
from game.menus.shell import Shell
from game.palette import GOLD, INK, WHITE
from game.saves.progress import Progress
from game.stage.own_pages import on_shared_pages
from game.ui.painter import HEIGHT, WIDTH, Painter, strip

_FPS = 8
_SPARKS, _SPARK_RATE, _SPARK_SPREAD = 14, 30, 5  # in a trail; a second; pixels
_MOST_TRAILS = 8
_LONGEST_STEP = 0.1  # seconds; a slow frame must not skip what happens
_SHAKES = 30  # a second
_FLASH = 255, 250, 225


class Performance:
    """Raises AssetError if the scene's art does not load."""

    def __init__(self, shell: Shell, progress: Progress, scene: Scene) -> None:
        self._shell, self.scene, campaign = shell, scene, progress.campaign
        with campaign.origin.reading():
            self._art = scene_art(scene, campaign.manifest.path)
        poses = (pose for art in self._art.figures.values() for pose in art.poses.values())
        self._copies = on_shared_pages((it for pose in poses for it in pose if not isinstance(it, str)), 1)
        self._backdrop = Backdrop(self._art.backdrop, shell.canvas)
        self._hero = HeroPreview(shell.painter, campaign.first, progress.hat_art())
        moves = *scene.view, *(move for actor in scene.actors for move in actor.moves)
        self._cues = sorted((move for move in moves if move.sound), key=lambda move: -move.at)
        self.seconds = 0.0
        shell.audio.load_own(scene.sounds)

    def skip(self) -> None:
        """To its end. Its actors go on twinkling, and moves that are timed later go on under the credits."""
        self.seconds = max(self.seconds, self.scene.seconds)
        self._cues.clear()

    def settle(self) -> None:
        """To where the view comes to rest."""
        self.skip()
        self.seconds = max([self.seconds, *(move.at + move.seconds for move in self.scene.view)])

    def update(self, seconds: float) -> None:
        self.seconds += min(seconds, _LONGEST_STEP)
        while self._cues and self._cues[-1].at <= self.seconds:
            self._shell.audio.play(self._cues.pop().sound)

    def draw(self) -> None:
        painter, actors = self._shell.painter, self.scene.actors
        view = view_at(self.scene.view, self.seconds, self._backdrop.middle)
        corner, zoom, now = self._corner(view), view["zoom"], Moment(actors, self.seconds)
        trails = _MOST_TRAILS
        for layer in self._backdrop.draw(
            painter, corner, zoom, self.seconds, {it.behind for it in actors} - {""}
        ):
            for number, actor in enumerate(actors):
                for copy in range(actor.copies if actor.behind == layer else 0):
                    if (values := now.of(number, copy)) is None:
                        continue
                    if values["trail"] and trails:
                        trails -= 1
                        self._draw_trail(painter, number, copy, corner, zoom)
                    self._draw_actor(painter, number, copy, values, corner, zoom)
        for color, strength in ((_FLASH, view["flash"]), (INK, view["dark"])):
            if strength > 0:
                painter.fill(0, 0, WIDTH, HEIGHT, color, 255 * strength)

    def _corner(self, view: Values) -> Pair:
        """Of the view, on a whole pixel of the canvas."""
        zoom, shake = view["zoom"], view["shake"] * self._shell.settings.shake
        beat = int(self.seconds * _SHAKES)
        x, y = view["x"] + shake * (beat % 3 - 1), view["y"] + shake * (beat % 2 * 2 - 1)
        return round(x * zoom - WIDTH / 2) / zoom, round(y * zoom - HEIGHT / 2) / zoom

    def _draw_actor(
        self, painter: Painter, number: int, copy: int, values: Values, corner: Pair, zoom: float
    ) -> None:
        actor, size, opacity = self.scene.actors[number], values["size"] * zoom, values["opacity"] * 255
        if size <= 0 or opacity <= 0:
            return
        art, place = self._art.figures[actor.figure], _on_canvas(values, corner, zoom)
        pose, facing = values["pose"] or art.usual, -1 if values["faces"] == "left" else 1
        if actor.figure.art == HERO:
            stance, fps = Pose(pose, facing=facing), values.get("fps")
            self._hero.draw(stance, values["age"], place, size, actor.color, values["opacity"], fps)
            return
        steps = art.poses[pose]
        step = steps[int(values["age"] * values.get("fps", _FPS) + copy) % len(steps)]
        picture = self._hero.frame(step) if isinstance(step, str) else self._copies[step]
        painter.add(picture, *place, MIDDLE, (size * facing, size), actor.color, opacity, values["turn"])

    def _draw_trail(self, painter: Painter, number: int, copy: int, corner: Pair, zoom: float) -> None:
        """A spark stays where the actor was at its birth, and dwindles."""
        latest, sparks = int(self.seconds * _SPARK_RATE), strip("spark")
        for age, birth in enumerate(range(latest, max(latest - _SPARKS, -1), -1)):
            then = Moment(self.scene.actors, birth / _SPARK_RATE).of(number, copy)
            if then and then["trail"]:
                rng = Random(birth)
                then["x"] += rng.uniform(-_SPARK_SPREAD, _SPARK_SPREAD)
                then["y"] += rng.uniform(-_SPARK_SPREAD, _SPARK_SPREAD) + age / 3
                picture, color = sparks[age * len(sparks) // _SPARKS], GOLD if birth % 3 else WHITE
                painter.add(picture, *_on_canvas(then, corner, zoom), MIDDLE, (zoom, zoom), color)

    def release(self) -> None:
        self._backdrop.release()
        for page in {it.texture for it in self._copies.values()}:
            page.release()
        self._hero.release()


def _on_canvas(values: Values, corner: Pair, zoom: float) -> Pair:
    return round((values["x"] - corner[0]) * zoom), round((values["y"] - corner[1]) * zoom)
