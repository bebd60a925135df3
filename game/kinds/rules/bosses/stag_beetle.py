"""The stag beetle: which phase follows which, and what becomes of the hero who meets him."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from game.kinds.rules.bosses.boss import Action, Boss, Position, inward
from game.kinds.rules.bosses.stag_phases import (
    BRISK_ROUNDS,
    BURR_WAIT_TICKS,
    CHARGING,
    FLYING,
    PHASES,
    ROUNDS,
    position_in,
)
from game.kinds.rules.enemies.lane import Lane
from game.kinds.rules.platforms import Spring
from game.sim import tuning
from game.sim.box_index import BoxIndex, point_box
from game.sim.map_entity import MapEntity, Placement, of_rule
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset
from game.sim.verbs import collide, hurt

# These are in pixels.
_WIDTH, _HEIGHT = 92, 34
_LENGTH = 104  # This includes his jaws.
_BURR_SIZE, _TREMOR_SIZE = (10, 10), (14, 12)
_FEINT_OVERSHOOT = 70
_WALL_REBOUND, _SPRING_THROW = 48, 112
_POUNCE_HEIGHT = 150
_SPRING_REACH = 44  # He lands on a spring that is this near, to either side.
_FLIGHT_DEPTH = 96  # He flies with his feet this far below the top of the arena.
_BESIDE_SPRING, _BELOW_THROW = 76, 36  # He rests here, so that a spring brings the hero down on him.
_BURR_GAP = 80
# These are in pixels a tick.
_RUN_SPEED, _RUN_GAIN_A_HIT = 4.5, 0.4
_SWOOP_SPEED, _SOW_SPEED = 5.5, 4
_BURR_SPEED, _TREMOR_SPEED = 4, 3

_SHAKEN_BURRS = 3
_GOADABLE = "paw", "crouch", "rear"


class StagBeetle(Boss):
    """His positions are those of the middle of his feet."""

    phases = PHASES

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        foot = self.box.foot
        self.box = Box.standing(*foot, *self.scale.size(_WIDTH, _HEIGHT))
        self._length = self.scale.size(_LENGTH, _HEIGHT)[0]
        self._extra_reach = (self.box.width - _WIDTH) // 2  # A larger beetle reaches this much further aside.
        with_jaws = Box.standing(*foot, self._length, self.box.height)
        self.lane = Lane(placement.floors, with_jaws, self.arena.left, self.arena.right)
        self.home = self._on_ground(foot[0])
        self._is_brisk = placement.rules.brisk_bosses
        self._rounds = (BRISK_ROUNDS if self._is_brisk else ROUNDS)[self.form]
        self.springs: list[Spring] = []
        self._floors = placement.floors
        self._grounds: dict[Position, int] = {}  # This caches the ground under each place that drops a burr.

    @classmethod
    def link_all(cls, placements: Mapping[Self, Placement], everything: Sequence[MapEntity]) -> None:
        springs = BoxIndex((each, point_box(*each.box.center)) for each in of_rule(everything, Spring))
        for beetle, placement in placements.items():
            beetle.springs = springs.overlapping(beetle.arena)
            missing = beetle.missing_to_win()
            if placement.values["arena"] and missing:
                problem = f"the {beetle.name} cannot be beaten in phase {beetle.form} without {missing}"
                placement.report("broken-reference", problem, "Add one inside his arena.")

    def missing_to_win(self) -> str:
        """Return what his arena lacks for this form to be beaten, or an empty string."""
        if self.form == CHARGING:
            return "" if self.lane.walls else "a wall at an end of his floor"
        if self.form == FLYING:
            return "" if self.springs else "a spring"
        lures = (self.lane.clamp(spring.box.center[0]) for spring in self.springs)
        return "" if any(map(self._spring_at, lures)) else "a spring on his floor"

    def position(self, state: State, ticks_ago: float = 0) -> Position:
        action = self.recall(state)
        if action is None:
            return self.home
        position = position_in(action, state.tick - action.began - ticks_ago)
        return self._on_ground(position.x) if action.name in ("charge", "feint", "skid") else position

    def shift(self, state: State, ticks_ago: int = 0) -> Offset:
        x, y = self.position(state, ticks_ago)
        return x - self.box.center[0], y - self.box.bottom

    def wake(self, state: State, events: list[Event]) -> None:
        asleep = Action("wake", state.tick, self.home, self.home)
        way = 1 if state.middle_x > self.home.x else -1
        self._begin(state, _then(asleep, "wake", way=way), events)

    def fight(self, state: State, action: Action, last_y: int, events: list[Event]) -> None:
        if state.tick - action.began >= action.ticks:
            action = self._begin(state, self._next(state, action), events)
        if state.touches(self.box_at(state)):
            top = self.box_at(state, ticks_ago=1).top
            if collide(state, PHASES[action.name].contact, last_y, top, events):
                self.take_hit(state, _then(action, "reel")._replace(began=state.tick), events)
                return
            # A bounce on his shell goads him, so a bold player need not wait for his attack.
            if self._is_brisk and action.name in _GOADABLE and state.speed_y < 0 and not state.dying:
                action = self._begin(state, self._next(state, action), events)
        age = state.tick - action.began
        burrs = [Box.standing(*burr, *_BURR_SIZE) for burr in self.burrs(action, age)]
        tremors = [Box.standing(*tremor, *_TREMOR_SIZE) for tremor in self.tremors(action, age)]
        if any(map(state.touches, burrs + tremors)):
            hurt(state, events)

    def _begin(self, state: State, action: Action, events: list[Event]) -> Action:
        cut = PHASES[action.name].cut if self._is_brisk and (action.hits or action.turn) else 0
        action = action._replace(began=state.tick, ticks=action.ticks - cut)
        self.remember(state, action)
        if event := PHASES[action.name].events.get(0):
            events.append(Event(event, *action.start))
        return action

    def burrs(self, action: Action, age: float) -> Iterator[Position]:
        """Yield the falling burrs. He sows them in flight, and once he is hurt a crash shakes some down."""
        start = action.start
        if action.name == "sow":
            distances = range(0, abs(action.target.x - start.x) + 1, _BURR_GAP)
            drops = [(distance, distance / _SOW_SPEED, start.y) for distance in distances]
        elif action.name == "stunned" and self.form == CHARGING and action.hits:
            drops = [(_BURR_GAP * burr, 8 * burr, self.arena.top) for burr in range(1, _SHAKEN_BURRS + 1)]
        else:
            return
        for distance, dropped, top in drops:
            x, y = start.x + action.way * distance, top + round((age - dropped) * _BURR_SPEED)
            if age >= dropped and y <= self._ground_under(Position(x, start.y - self.box.height)):
                yield Position(x, y)

    def _ground_under(self, position: Position) -> int:
        if position not in self._grounds:
            fall = self._floors.drop(position.x - tuning.WIDTH // 2, position.y - tuning.HEIGHT)
            self._grounds[position] = fall[-1] + tuning.HEIGHT
        return self._grounds[position]

    def tremors(self, action: Action, age: float) -> Iterator[Position]:
        """Yield the two shock waves that run along the ground from a slam."""
        if action.name == "slam":
            for way in (-1, 1):
                x = action.start.x + way * round(self.box.width / 2 + age * _TREMOR_SPEED)
                if self.lane.left - self._length // 2 < x < self.lane.right + self._length // 2:
                    yield Position(x, self.lane.floor(x))

    def _attack(self, action: Action) -> str:
        """Return the attack of the round that he has come to."""
        attacks = self._rounds[min(action.hits, 2)]
        return attacks[(action.turn - 1) % len(attacks)]

    def _next(self, state: State, last: Action) -> Action:
        x = last.target.x
        toward_hero = 1 if state.middle_x > x else -1
        if last.name in ("wake", "rise"):
            return _then(last._replace(turn=0), "roar", way=toward_hero)
        if self.form == FLYING:
            return self._next_in_air(state, last)
        match last.name:
            case "glare" if state.touches(self.arena):
                last = last._replace(turn=last.turn + 1)
                tell = {"pounce": "crouch", "stamp": "rear"}.get(self._attack(last), "paw")
                has_no_room = tell == "paw" and x == self.lane.end(toward_hero)
                return _then(last, tell, way=-toward_hero if has_no_room else toward_hero)
            case "paw":
                return self._run(state, last)
            case "charge":
                return _then(last, "tumble", self._on_ground(x - last.way * _WALL_REBOUND))
            case "feint":
                return _then(last, "skid", self._on_ground(x + last.way * _skid_length(last)))
            case "tumble" | "fling":
                return _then(last, "stunned", way=-last.way)
            case "stunned" | "reel":
                return _then(last, "rise", self._on_ground(self.arena.center[0]))
            case "crouch":
                landing = self.pounce_landing(state)
                return _then(last, "leap", Position(landing.x, landing.y - _POUNCE_HEIGHT), toward_hero)
            case "leap":
                return _then(last, "drop", self._on_ground(x))
            case "drop" if spring := self._spring_at(x):
                spring.trigger(state)
                return _then(last, "fling", self._on_ground(x + inward(self.arena, x) * _SPRING_THROW))
            case "drop" | "rear":
                return _then(last, "slam")
        return _then(last, "glare", way=toward_hero)

    def _run(self, state: State, last: Action) -> Action:
        """Return a charge into the wall, or a feint that stops a little past the hero."""
        x, way = last.target.x, last.way
        name, end = "charge", self.lane.end(way)
        if self._attack(last) == "feint" or way not in self.lane.walls:
            room = (end - x) * way - _skid_length(last)
            past_hero = (state.middle_x - x) * way + _FEINT_OVERSHOOT
            name, end = "feint", x + way * max(min(past_hero, room), 0)
        return _then(last, name, self._on_ground(end), ticks=round(abs(end - x) / _run_speed(last)))

    def pounce_landing(self, state: State) -> Position:
        """Return where a pounce that begins now would land."""
        x = self.lane.clamp(state.middle_x)
        spring = self._spring_at(x)
        return self._on_ground(spring.box.center[0] if spring else x)

    def _spring_at(self, x: int) -> Spring | None:
        for spring in self.springs:
            spring_x, spring_y = spring.box.foot
            is_on_his_floor = abs(spring_y - self.lane.floor(spring_x)) < _HEIGHT
            if is_on_his_floor and abs(spring_x - x) <= _SPRING_REACH + max(self._extra_reach, 0):
                return spring
        return None

    def _next_in_air(self, state: State, last: Action) -> Action:
        x, y = last.target
        way, attack = inward(self.arena, x), self._attack(last)
        far_side = Position(self._side(way), y)
        crossing = abs(far_side.x - x)
        if last.name == "aim":
            return _then(last, "swoop", far_side, ticks=round(crossing / _SWOOP_SPEED))
        if last.name == "soar" and attack == "swoop":
            return _then(last, "aim", Position(x, min(state.feet, self.arena.bottom)), way)
        if last.name == "soar" and attack == "sow":
            return _then(last, "sow", far_side, way, ticks=crossing // _SOW_SPEED + 1 + BURR_WAIT_TICKS)
        if last.name == "soar":
            return _then(last, "spent", way=way)
        if not state.touches(self.arena):
            return _then(last, "hover")
        if last.name == "reel":
            return _then(last._replace(turn=0), "hover")
        last = last._replace(turn=last.turn + 1)
        start = self._start_of_attack(state, last)
        return _then(last, "soar", start, way=1 if start.x > x else -1)

    def _start_of_attack(self, state: State, action: Action) -> Position:
        attack = self._attack(action)
        if attack != "rest":
            way = -inward(self.arena, state.middle_x)
            x = self._side(-way)
            if attack == "sow":  # One burr is to fall where the hero is now.
                x += way * ((state.middle_x - x) * way % _BURR_GAP)
            return Position(x, self.arena.top + _FLIGHT_DEPTH)
        if not self.springs:
            return self.home
        spring = self.springs[action.hits % len(self.springs)]
        x, y = spring.box.foot
        top = y - round(spring.height) + _BELOW_THROW
        aside = inward(self.arena, x) * (_BESIDE_SPRING + self._extra_reach)
        return Position(x + aside, top + self.box.height)

    def _side(self, way: int) -> int:
        """Return the x at which he turns in flight."""
        return self.arena.right - self.box.width // 2 if way > 0 else self.arena.left + self.box.width // 2

    def _on_ground(self, x: int) -> Position:
        x = self.lane.clamp(x)
        return Position(x, self.lane.floor(x))


def _then(last: Action, name: str, target: Position | None = None, way: int = 0, ticks: int = 0) -> Action:
    """Return an action that starts where the last one ends. What is not given stays, or comes from the table."""
    row = PHASES[name]
    ticks = max(ticks or row.ticks - row.haste * min(last.hits, 2), 1)
    following = last._replace(name=name, start=last.target, ticks=ticks)
    return following._replace(target=target or last.target, way=way or last.way)


def _run_speed(action: Action) -> float:
    return _RUN_SPEED + _RUN_GAIN_A_HIT * min(action.hits, 2)


def _skid_length(action: Action) -> int:
    return round(_run_speed(action) * PHASES["skid"].ticks / 2)
