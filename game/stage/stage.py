"""A level in play: its map, sprites, particles and camera. It needs no window, so replays can be filmed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.campaigns.level.atmosphere import atmosphere_at, widened_to_fill_gaps
from game.campaigns.level.level_file import LevelFile
from game.kinds import EFFECTS, TILE_KINDS
from game.kinds.effects import Effect
from game.kinds.looks.look import Look
from game.kinds.rules.blocks import LooseTile
from game.kinds.rules.markers import Room
from game.sim import tuning
from game.sim.entity import Entity, overrides
from game.sim.level import Level
from game.sim.state import Box, Event
from game.sim.terrain import HEADROOM
from game.stage.camera import FollowCamera, Limits
from game.stage.companion.companion import Companion
from game.stage.entity_renderer import EntityRenderer
from game.stage.false_walls import FalseWalls
from game.stage.hat import HatPainter
from game.stage.hero import HeroLook
from game.stage.lighting import HERO_GLOW, HeroLight, Lighting
from game.stage.map_layers import MapLayers
from game.stage.particles import Particles
from game.stage.run import Run
from game.stage.sprite_resolver import SpriteResolver
from game.stage.weather import WeatherParticles
from game.ui.canvas import GameCanvas
from game.ui.painter import HEIGHT, WIDTH, Painter

_KICK_FADE = 0.75
_MAP_MARGIN = 48  # The hero has left a map once he is this far outside it, so a hop does not change the tune.
_GHOST_COLOR = (150, 190, 255)


class Ghost(NamedTuple):
    """An earlier run, shown beside this one."""

    level: Level
    inputs: Sequence[int]


class _Visibility:
    """What hides an entity: a false wall, or lying in another part of the world than the hero."""

    def __init__(self, file: LevelFile) -> None:
        self.false_walls = FalseWalls(file)
        self.island = file.islands[0]
        self._has_islands = len(file.islands) > 1

    def share_shown(self, entity: Entity) -> float:
        if self._has_islands and self.island.distance_to(*entity.box.center) > HEADROOM:
            return 0
        return self.false_walls.share_shown(entity)


class Stage:
    def __init__(
        self,
        file: LevelFile,
        run: Run,
        canvas: GameCanvas,
        ghost: Ghost | None = None,
        layers: MapLayers | None = None,
    ) -> None:
        """Pass the `layers` of an earlier run of the same file to save uploading them again."""
        self.file, self.run, self._canvas = file, run, canvas
        self.layers = layers or MapLayers(file, canvas)
        self.resolver = SpriteResolver(file)
        self.layers.seconds = 0
        self.shakes = True
        self.clock = 0  # This counts ticks. Unlike the simulation's tick, it goes on after the exit.
        self.since_respawn = 1000
        self.corner = 0, 0  # This is the view's top left, as last drawn.
        self._rooms = [entry for entry in file.placed if entry.kind.rule is Room]
        self._visibility = _Visibility(file)
        self.follow = self._new_camera()
        self.looks = {
            entity: entry.kind.look(entity, entry.kind, entry.values)
            for entity, entry in file.entities.items()
        }
        self._focusing = [look for look in self.looks.values() if overrides(look, Look.camera_focus)]
        self._sprites, self._particles = self.resolver.painter(), Particles(self.resolver)
        self._hero = HeroLook(run, self.resolver)
        name = file.listed_in.companion if file.listed_in else ""
        self._companion = Companion(name, self._hero, self.looks.values()) if name else None
        self.hatted = HatPainter(self._sprites, self.resolver)
        ghost = ghost or Ghost(file.level, ())
        self._ghost = HeroLook(Run(ghost.level), self.resolver, _GHOST_COLOR, opacity=110)
        self._ghost_inputs = ghost.inputs
        self._entities = EntityRenderer(
            self.looks.values(), self.resolver, self._sprites, self._visibility.share_shown
        )
        self._atmospheres = widened_to_fill_gaps(file.atmospheres())
        self.atmosphere = atmosphere_at(self._atmospheres, run.state.x, run.state.y)
        self._lighting = Lighting(
            file, self.looks.values(), self._atmospheres, canvas, self._visibility.share_shown
        )
        self._weather = WeatherParticles(self._atmospheres, self._lighting.shelters, self.resolver)
        self._gone: set[LooseTile] = set()
        self._shaking = 0
        self._kick = 0j  # This is an offset of the view, with y as its imaginary part.
        self.owned: set[int] = set()  # These are the object ids of gems won in earlier runs.

    def _new_camera(self) -> FollowCamera:
        """Return a camera on the hero, which keeps to his part of a world that portals join."""
        state, presence = self.run.state, self.file.presence
        island = self._visibility.island = min(
            self.file.islands, key=lambda bounds: bounds.distance_to(state.middle_x, state.middle_y)
        )
        passing = {entry.box: presence[entry.item] for entry in self._rooms if entry.item in presence}
        rooms = tuple(entry.box for entry in self._rooms)
        return FollowCamera(Limits(island, rooms, passing, is_island=len(self.file.islands) > 1), state)

    def catch_up(self) -> None:
        """Bring the clock, the ghost and the map's loose tiles up to a run that began before this stage."""
        self.clock = self.run.state.tick
        self.layers.seconds = self.clock * tuning.DT
        if self.clock < len(self._ghost_inputs):  # A ghost that has finished is not drawn.
            for buttons in self._ghost_inputs[: self.clock]:
                self._ghost.run.step(buttons)
        self._sync_loose_tiles(self.file.loose)

    def tick(self, buttons: int) -> list[Event]:
        events = self.run.step(buttons)
        state = self.run.state
        self.clock += 1
        self.since_respawn += 1
        self._shaking = max(self._shaking - 1, 0)
        self._kick *= _KICK_FADE
        for event in events:
            self._jolt(EFFECTS[event.kind])
            if event.kind in ("respawn", "arrive"):
                self.follow = self._new_camera()
                self.atmosphere = atmosphere_at(self._atmospheres, state.middle_x, state.middle_y)
            if event.kind == "respawn":
                self.since_respawn = 0
        self._visibility.false_walls.tick(state)
        self.follow.tick(state, self._focus())
        self.run.pace = self.follow.pace
        self.layers.seconds += tuning.DT
        if self._companion:
            events += self._companion.tick(events)
        self._hero.tick(events)
        if self.clock <= len(self._ghost_inputs):
            self._ghost.tick(self._ghost.run.step(self._ghost_inputs[self.clock - 1]))

        shown = events + self._sync_loose_tiles(self.run.level.near(state.x, state.y))
        raises_dust = state.sliding or (state.grounded and abs(state.speed_x) > 150)
        is_dust_due = (
            self.clock % 2 == 0 if self._hero.pose == "skid" else raises_dust and self.clock % 7 == 0
        )
        if is_dust_due and not (state.dying or state.finished or state.travelling):
            shown.append(state.event("step"))
        self._particles.tick()
        self._weather.tick(self.clock, self.follow)
        if len(self._atmospheres) > 1 and not self.atmosphere.area.grown(_MAP_MARGIN).holds(state.x, state.y):
            self.atmosphere = atmosphere_at(self._atmospheres, state.x, state.y)
        for kind, x, y in shown:
            self._particles.burst(EFFECTS[kind].burst, x, y)
        return events

    def _focus(self) -> tuple[float, float] | None:
        for look in self._focusing:
            if point := look.camera_focus(self.run.state):
                return point
        return None

    def _jolt(self, effect: Effect) -> None:
        self._shaking = max(self._shaking, effect.shake)
        self.run.hit_stop = max(self.run.hit_stop, effect.hit_stop)
        if effect.kick:
            speed = complex(self.run.state.speed_x, self.run.state.speed_y) or 1j
            self._kick = speed / abs(speed) * effect.kick

    def _sync_loose_tiles(self, in_reach: Iterable[Entity]) -> list[Event]:
        """Show or hide the loose tiles that have come or gone, and return the events of that."""
        state, loose = self.run.state, self.file.loose
        if not loose:
            return []
        triggered = (self.file.level.entities[index] for index in state.triggered_at)
        events = []
        may_have_changed = loose.keys() & [*self._gone, *in_reach, *triggered]
        for entity in sorted(may_have_changed, key=lambda tile: tile.index):
            if entity.present(state) == (entity in self._gone):
                self._gone ^= {entity}
                loose[entity](entity not in self._gone)
                kind = TILE_KINDS[entity.name]
                if event := kind.on_going if entity in self._gone else kind.on_return:
                    events.append(Event(event, *entity.box.center))
        return events

    def draw(self, above: Painter, blend: float = 1) -> None:
        """Draw a frame, inside `GameCanvas.drawing`. Particles are added to `above`, to share a call with the HUD."""
        shake = (self._shaking + 3) // 4 * complex(self.clock % 3 - 1, self.clock % 2 * 2 - 1)
        jolt = shake + self._kick if self.shakes else 0j
        left, top = self.corner = self.follow.corner(blend, (round(jolt.real), round(jolt.imag)))
        self._canvas.clear(self.layers.background(left, top))
        view = Box(left, top, left + WIDTH, top + HEIGHT)
        self._entities.calm = self._lighting.calm = self.layers.calm
        self.layers.choose(self.run.state, view, self.follow.limits.level)
        self.layers.draw(view, in_front=False)
        self._entities.begin(self.run.state, self.clock, blend, view, above)
        if self._companion:
            self._companion.draw_behind(self._entities, blend)
        self._entities.draw_under_hero(self.run.state, self.owned)
        if self.clock < len(self._ghost_inputs):
            self._ghost.draw(self._sprites, left, top, blend)
        self.hatted.seconds = self.layers.seconds
        self._hero.draw(self.hatted, left, top, blend)
        self._entities.draw_over_hero(self.run.state)
        if self._companion:
            self._companion.draw_in_front(self._entities, blend)
        self._sprites.draw()
        self.layers.draw(view, in_front=True)
        self._lighting.draw(self.run.state, self._hero_light(blend), self.clock, view)
        self._hero.draw_spent_dash(above, left, top, blend)
        self._weather.draw(above, left, top, self.run.state)
        self._particles.draw(above, left, top)

    def _hero_light(self, blend: float) -> HeroLight:
        if self._companion and (light := self._companion.light(blend, self.layers.calm)):
            return light
        return HeroLight(self._hero.middle(blend), HERO_GLOW._replace(strength=not self.run.state.dying))

    def release(self, keep_layers: bool = False) -> None:
        """Free its GPU memory, and put the map's loose tiles back for another run."""
        for entity in self._gone:
            self.file.loose[entity](True)
        self._gone.clear()
        self._visibility.false_walls.release()
        self._lighting.release()
        if not keep_layers:
            self.layers.release()
        self.resolver.release()
        self._sprites.release()
