"""A level in play: its map, sprites, particles and camera. It needs no window, so replays can be filmed."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.campaigns.level.atmosphere import nearest, with_empty_air
from game.campaigns.level.level_file import LevelFile
from game.kinds import EFFECTS
from game.kinds.base.effects import Effect
from game.kinds.base.piece import Piece, Room
from game.kinds.base.tiles import LooseTile
from game.sim import tuning
from game.sim.entity import Entity
from game.sim.level import Level
from game.sim.state import Event
from game.stage.camera import FollowCamera, Limits
from game.stage.entity_renderer import EntityRenderer
from game.stage.hat import HatPainter
from game.stage.hero import HeroLook
from game.stage.lighting import Lighting
from game.stage.map_layers import MapLayers
from game.stage.particles import Particles
from game.stage.run import Run
from game.stage.sprite_resolver import SpriteResolver
from game.stage.weather import WeatherParticles
from game.ui.canvas import GameCanvas
from game.ui.painter import Painter

_INDEX = attrgetter("index")
_KICK_FADE = 0.75
_BORDER = (
    48  # pixels that the hero must be beyond a map to have left it, so that a hop does not change the tune
)
_GHOST = (150, 190, 255)


class Ghost(NamedTuple):
    """An earlier run, shown beside this one."""

    level: Level
    inputs: Sequence[int]


class Stage:
    def __init__(
        self,
        file: LevelFile,
        run: Run,
        canvas: GameCanvas,
        ghost: Ghost | None = None,
        layers: MapLayers | None = None,
    ) -> None:
        """`layers` are those of an earlier run of the same file, which are already on the GPU."""
        self.file, self.run, self._canvas = file, run, canvas
        self.layers, self.resolver = layers or MapLayers(file, canvas), SpriteResolver(file)
        self.layers.seconds = 0
        self.shakes = True
        self.clock = 0  # ticks; unlike the simulation's it goes on after the exit
        self.since_respawn = 1000
        self.corner = 0, 0  # of the view, as last drawn
        rooms = tuple(entry.box for entry in file.placed if issubclass(entry.kind, Room))
        self.follow = FollowCamera(Limits(file.level.terrain.bounds, rooms), run.state)
        self._focusing = [it for it in file.entities if type(it).focus is not Piece.focus]
        self._sprites, self._particles = Painter(), Particles(self.resolver)
        self._hero, self.hatted = HeroLook(run, self.resolver), HatPainter(self._sprites, self.resolver)
        ghost = ghost or Ghost(file.level, ())
        self._ghost, self._ghost_inputs = HeroLook(Run(ghost.level), self.resolver, _GHOST, 110), ghost.inputs
        self._entities = EntityRenderer(file.entities, self.resolver, self._sprites)
        self._atmospheres = with_empty_air(file.atmospheres())
        self.atmosphere = nearest(
            self._atmospheres, run.state.x, run.state.y
        )  # of the map that the hero is in
        self._lighting = Lighting(file, self._atmospheres, canvas)
        self._weather = WeatherParticles(self._atmospheres, self._lighting.shelters, self.resolver)
        self._gone: set[LooseTile] = set()
        self._shaking = 0
        self._kick = 0j  # of the view
        self.owned: set[int] = set()  # the ids of prizes won in earlier runs

    def catch_up(self) -> None:
        """Bring the clock, the ghost and the map's loose tiles up to a run that began before this stage."""
        self.clock = self.run.state.tick
        self.layers.seconds = self.clock * tuning.DT
        if self.clock < len(self._ghost_inputs):  # or else it has finished, and is not drawn
            for buttons in self._ghost_inputs[: self.clock]:
                self._ghost.run.step(buttons)
        self._sync_loose_tiles(self.file.loose)

    def tick(self, buttons: int) -> list[Event]:
        events = self.run.step(buttons)
        state = self.run.state
        self.clock, self.since_respawn = self.clock + 1, self.since_respawn + 1
        self._shaking = max(self._shaking - 1, 0)
        self._kick *= _KICK_FADE
        for event in events:
            self._feel(EFFECTS[event.kind])
            if event.kind == "respawn":
                self.follow, self.since_respawn = FollowCamera(self.follow.limits, state), 0
        self.follow.tick(state, self._focus())
        self.layers.seconds += tuning.DT
        self._hero.tick(events)
        if self.clock <= len(self._ghost_inputs):
            self._ghost.tick(self._ghost.run.step(self._ghost_inputs[self.clock - 1]))

        shown = events + self._sync_loose_tiles(self.run.level.near(state.x, state.y))
        moving = state.sliding or (state.grounded and abs(state.speed_x) > 150)
        if moving and self.clock % 7 == 0 and not state.dying and not state.finished:
            shown.append(state.event("step"))
        self._particles.tick()
        self._weather.tick(self.clock, self.follow)
        if len(self._atmospheres) > 1 and not self.atmosphere.area.grown(_BORDER).holds(state.x, state.y):
            self.atmosphere = nearest(self._atmospheres, state.x, state.y)
        for kind, x, y in shown:
            self._particles.burst(EFFECTS[kind].burst, x, y)
        return events

    def _focus(self) -> tuple[float, float] | None:
        for piece in self._focusing:
            if point := piece.focus(self.run.state):
                return point
        return None

    def _feel(self, effect: Effect) -> None:
        self._shaking, self.run.stop = max(self._shaking, effect.shake), max(self.run.stop, effect.stop)
        if effect.kick:
            speed = complex(self.run.state.speed_x, self.run.state.speed_y) or 1j
            self._kick = speed / abs(speed) * effect.kick

    def _sync_loose_tiles(self, in_reach: Iterable[Entity]) -> list[Event]:
        """Show or hide the tiles that have come or gone, of those in reach and those that were set off."""
        level, state, loose, events = self.file.level, self.run.state, self.file.loose, []
        if not loose:
            return []
        suspects = [*self._gone, *in_reach, *map(level.entities.__getitem__, state.triggered_at)]
        for entity in sorted(loose.keys() & suspects, key=_INDEX):
            if entity.present(state) == (entity in self._gone):
                self._gone ^= {entity}
                loose[entity](entity not in self._gone)
                if event := entity.on_going if entity in self._gone else entity.on_return:
                    events.append(Event(event, *entity.box.center))
        return events

    def draw(self, above: Painter, blend: float = 1) -> None:
        """Inside `GameCanvas.drawing`. Particles are left in `above`, to share a call with the HUD."""
        shake = (self._shaking + 3) // 4 * complex(self.clock % 3 - 1, self.clock % 2 * 2 - 1)
        jolt = (shake + self._kick) * self.shakes
        left, top = self.corner = self.follow.corner(blend, (round(jolt.real), round(jolt.imag)))
        self._canvas.clear(self.layers.background(left, top))
        self.layers.draw(left, top, in_front=False)
        over_hero = self._entities.draw_all(self.run.state, self.clock, blend, left, top, self.owned)
        if self.clock < len(self._ghost_inputs):
            self._ghost.draw(self._sprites, left, top, blend)
        self.hatted.seconds = self.layers.seconds
        self._hero.draw(self.hatted, left, top, blend)
        for piece in over_hero:
            self._entities.draw_piece(piece, self.run.state)
        self._entities.draw_veils(self.run.state)
        self._sprites.draw()
        self.layers.draw(left, top, in_front=True)
        x, y = self.run.position(blend)
        self._lighting.draw(
            self.run.state, (x + tuning.WIDTH / 2, y + tuning.HEIGHT / 2), self.clock, left, top
        )
        self._weather.draw(above, left, top)
        self._particles.draw(above, left, top)

    def release(self, keep_layers: bool = False) -> None:
        """Free its GPU memory, and put the map's loose tiles back for another run."""
        for entity in self._gone:
            self.file.loose[entity](True)
        self._gone.clear()
        self._lighting.release()
        if not keep_layers:
            self.layers.release()
        self.resolver.release()
        self._sprites.release()
