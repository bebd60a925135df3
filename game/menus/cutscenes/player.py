"""Playing a scene: drawing its backdrop and actors, and starting its sounds."""

from random import Random

from game.anchors import MIDDLE, Pair
from game.campaigns.manifest.story import HERO, Actor, Scene
from game.campaigns.story_files import scene_art
from game.kinds.looks.pose import Pose
from game.menus.cutscenes.backdrop import SceneBackdrop
from game.menus.cutscenes.motion import ActorSnapshot, Values, view_at
from game.menus.hero_preview import HeroPreview
from game.menus.shell import Shell
from game.palette import GOLD, INK, WHITE
from game.saves.progress import Progress
from game.stage.map_layers import tile_time
from game.stage.shared_pages import on_shared_pages
from game.ui.painter import HEIGHT, WIDTH, Painter, strip

_FPS = 8
_SPARKS, _SPARK_RATE, _SPARK_SPREAD = 14, 30, 5  # sparks in a trail, new sparks a second, pixels
_MOST_TRAILS = 8
_LONGEST_STEP = 0.1  # seconds; a slow frame must not skip what happens
_SHAKES_A_SECOND = 30
_FLASH = 255, 250, 225


class ScenePlayer:
    """Plays one scene. Raises AssetError if its art does not load."""

    def __init__(self, shell: Shell, progress: Progress, scene: Scene) -> None:
        self._shell, self.scene = shell, scene
        campaign = progress.campaign
        with campaign.origin.reading():
            self._art = scene_art(scene, campaign.manifest.path)
        poses = (pose for art in self._art.figures.values() for pose in art.poses.values())
        own_frames = (step for pose in poses for step in pose if not isinstance(step, str))
        self._packed = on_shared_pages(own_frames, 1)
        self._backdrop = SceneBackdrop(self._art.backdrop, shell.canvas)
        self._hero = HeroPreview(shell.painter, campaign.first, progress.hat_art())
        moves = *scene.view, *(move for actor in scene.actors for move in actor.moves)
        self._cues = sorted((move for move in moves if move.sound), key=lambda move: -move.at)
        self.seconds = 0.0
        shell.audio.load_own(scene.sounds)

    def skip(self) -> None:
        """Jump to the scene's end. Its actors keep animating, and moves timed later play under the credits."""
        self.seconds = max(self.seconds, self.scene.seconds)
        self._cues.clear()

    def skip_to_rest(self) -> None:
        """Jump to the time at which the view stops moving."""
        self.skip()
        self.seconds = max([self.seconds, *(move.end for move in self.scene.view)])

    def update(self, seconds: float) -> None:
        self.seconds += min(seconds, _LONGEST_STEP)
        while self._cues and self._cues[-1].at <= self.seconds:
            self._shell.audio.play(self._cues.pop().sound)

    def draw(self) -> None:
        painter, actors = self._shell.painter, self.scene.actors
        view = view_at(self.scene.view, self.seconds, self._backdrop.middle)
        corner, zoom = self._corner(view), view["zoom"]
        now = ActorSnapshot(actors, self.seconds)
        trails = _MOST_TRAILS
        gaps = {actor.behind for actor in actors if actor.behind}
        calm = self._shell.settings.reduce_flashes
        for layer in self._backdrop.draw(painter, corner, zoom, tile_time(self.seconds, calm), gaps):
            for number, actor in enumerate(actors):
                for copy in range(actor.copies if actor.behind == layer else 0):
                    if (values := now.actor(number, copy)) is None:
                        continue
                    if values["trail"] and trails:
                        trails -= 1
                        self._draw_trail(painter, number, copy, corner, zoom)
                    self._draw_actor(actor, copy, values, _on_canvas(values, corner, zoom), zoom)
        for color, strength in ((_FLASH, 0 if calm else view["flash"]), (INK, view["dark"])):
            if strength > 0:
                painter.fill(0, 0, WIDTH, HEIGHT, color, 255 * strength)

    def _corner(self, view: Values) -> Pair:
        """Return the view's top left, shaken and then rounded to a whole pixel of the canvas."""
        zoom = view["zoom"]
        shake = view["shake"] if self._shell.settings.shake else 0
        beat = int(self.seconds * _SHAKES_A_SECOND)
        x, y = view["x"] + shake * (beat % 3 - 1), view["y"] + shake * (beat % 2 * 2 - 1)
        return round(x * zoom - WIDTH / 2) / zoom, round(y * zoom - HEIGHT / 2) / zoom

    def _draw_actor(self, actor: Actor, copy: int, values: Values, place: Pair, zoom: float) -> None:
        size, opacity = values["size"] * zoom, values["opacity"] * 255
        if size <= 0 or opacity <= 0:
            return
        art = self._art.figures[actor.figure]
        pose = values["pose"] or art.usual
        facing = -1 if values["faces"] == "left" else 1
        if actor.figure.art == HERO:
            stance, fps = Pose(pose, facing=facing), values.get("fps")
            self._hero.draw(stance, values["age"], place, size, actor.color, values["opacity"], fps)
            return
        steps = art.poses[pose]
        step = steps[int(values["age"] * values.get("fps", _FPS) + copy) % len(steps)]
        picture = self._hero.frame(step) if isinstance(step, str) else self._packed[step]
        scale = size * facing, size
        self._shell.painter.add(picture, *place, MIDDLE, scale, actor.color, opacity, values["turn"])

    def _draw_trail(self, painter: Painter, number: int, copy: int, corner: Pair, zoom: float) -> None:
        """Draw the sparks behind an actor. Each appears where the actor then was, and dwindles."""
        latest = int(self.seconds * _SPARK_RATE)
        sparks = strip("spark")
        for age, birth in enumerate(range(latest, max(latest - _SPARKS, -1), -1)):
            then = ActorSnapshot(self.scene.actors, birth / _SPARK_RATE).actor(number, copy)
            if then and then["trail"]:
                rng = Random(birth)
                then["x"] += rng.uniform(-_SPARK_SPREAD, _SPARK_SPREAD)
                then["y"] += rng.uniform(-_SPARK_SPREAD, _SPARK_SPREAD) + age / 3
                picture = sparks[age * len(sparks) // _SPARKS]
                color = GOLD if birth % 3 else WHITE
                painter.add(picture, *_on_canvas(then, corner, zoom), MIDDLE, (zoom, zoom), color)

    def release(self) -> None:
        self._backdrop.release()
        for page in {picture.texture for picture in self._packed.values()}:
            page.release()
        self._hero.release()


def _on_canvas(values: Values, corner: Pair, zoom: float) -> Pair:
    return round((values["x"] - corner[0]) * zoom), round((values["y"] - corner[1]) * zoom)
