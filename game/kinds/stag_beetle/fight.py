"""The rules of the stag beetle's three fights. Each act is a move from one place to another in so many ticks."""

from collections.abc import Iterator
from typing import NamedTuple

from game.kinds.base.beetle import BELLY_BOUNCE, Lane, Place, meet_shell, middle_of
from game.kinds.base.boss import Act, Boss
from game.kinds.base.enemy import bounce, comes_down_on
from game.kinds.base.piece import Placement, standing_in
from game.kinds.spring import Spring
from game.sim import tuning
from game.sim.hero import hurt
from game.sim.state import Box, Event, State

CHARGING, POUNCING, FLYING = 1, 2, 3  # the phases
_BODY = 92, 34
_LENGTH = 104  # with his jaws
_BURR, _TREMOR = (10, 10), (14, 12)


class Move(NamedTuple):
    ticks: int = 0  # 0 where the distance decides
    haste: int = 0  # ticks fewer for each of his first two blows
    event: str = ""  # as it begins
    touch: str = "shell"  # or "soft", or "" where he is harmless
    arc: int = 0  # pixels
    slows: bool = False


MOVES = {
    "wake": Move(36, event="notice"),
    "roar": Move(56, event="roar", touch=""),
    "glare": Move(20, 4),
    # On the ground.
    "paw": Move(52, 6, "notice"),
    "charge": Move(),
    "feint": Move(),
    "skid": Move(26, event="skid", slows=True),
    "tumble": Move(30, event="quake", touch="", arc=44),
    "stunned": Move(240, 10, touch="soft"),
    "reel": Move(40, touch=""),
    "rise": Move(36, event="pounce", touch="", arc=56),
    "crouch": Move(48, 5, "notice"),
    "leap": Move(28, event="pounce", touch="", slows=True),
    "drop": Move(30, 2),
    "rear": Move(44, event="roar"),
    "slam": Move(84, event="quake"),
    "fling": Move(56, event="spring", touch="", arc=150),
    # In the air.
    "hover": Move(30, touch=""),
    "soar": Move(52, 4, touch="", slows=True),
    "aim": Move(64, 6, "drone", touch="", slows=True),
    "swoop": Move(event="pounce"),
    "sow": Move(event="drone", touch=""),
    "spent": Move(330, 20, touch="soft"),
}
# By phase, and then by the blows that he has taken: the attacks that he goes round.
_ROUNDS = {
    CHARGING: (("charge",), ("feint", "charge"), ("feint", "feint", "charge")),
    POUNCING: (("pounce",), ("stamp", "pounce"), ("feint", "stamp", "pounce")),
    FLYING: (("swoop", "rest"), ("sow", "swoop", "rest"), ("swoop", "sow", "swoop", "rest")),
}

# Pixels a tick.
_RUN, _RUN_GAIN, _SWOOP, _SOW, _BURR_FALL, _TREMOR_RUN = 4.5, 0.4, 5.5, 4, 4, 3
_OVERSHOOT = 70  # of a feint, past the hero
_REBOUND, _THROW = 48, 112  # from a wall, and from a spring
_POUNCE_HEIGHT = 150
_SPRING_REACH = 44  # to either side, within which he lands on it
_CEILING = 96  # below the top of the arena, of his feet in flight
_BESIDE_SPRING, _BELOW_THROW = 76, 36  # where he rests, so that the hero can come down on him
_BURR_GAP, _SHAKEN_BURRS = 80, 3
_BURR_TICKS = 80  # for which he waits for the last to fall


def place_in(act: Act, age: float) -> Place:
    """On a straight line or an arc; the lie of the ground is not counted."""
    move = MOVES[act.name]
    share = min(max(age / (act.ticks - _BURR_TICKS * (act.name == "sow")), 0), 1)
    if move.slows:
        share *= 2 - share
    elif act.name == "drop":
        share *= share
    y = act.y + (act.aim_y - act.y) * share - 4 * move.arc * share * (1 - share)
    return Place(round(act.x + (act.aim - act.x) * share), round(y))


class StagFight(Boss):
    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self._width, self._height = self.scale.size(*_BODY)
        self._length = self.scale.size(_LENGTH, self._height)[0]
        self._extra_reach = (self._width - _BODY[0]) // 2  # to either side, beyond that of his usual size
        self.box = standing_in(placement.box, self._width, self._height)
        self.lane = Lane(
            placement.floors,
            standing_in(placement.box, self._length, self._height),
            self.arena.left,
            self.arena.right,
        )
        self.home = self._on_ground(self.box.center[0])
        self.springs: list[Spring] = []
        self._floors = placement.floors
        self._grounds: dict[Place, int] = {}  # under each place that a burr has fallen from

    def place(self, state: State, ticks_ago: float = 0) -> Place:
        if (act := self.act(state)) is None:
            return self.home
        place = place_in(act, state.tick - act.began - ticks_ago)
        return self._on_ground(place.x) if act.name in ("charge", "feint", "skid") else place

    def box_at(self, state: State) -> Box:
        return self.place(state).box(self._width, self._height)

    def wake(self, state: State, events: list[Event]) -> None:
        way = 1 if middle_of(state) > self.home.x else -1
        self._begin(
            state,
            self._then(state, Act("wake", 0, 0, aim=self.home.x, aim_y=self.home.y), "wake", way=way),
            events,
        )

    def fight(self, state: State, act: Act, last_y: int, events: list[Event]) -> None:
        if state.tick - act.began >= act.ticks:
            act = self._next(state, act)
            self._begin(state, act, events)
        touch = MOVES[act.name].touch
        if touch and self.box_at(state).meets(state.x, state.y):
            top = self.place(state, 1).y - self._height
            if touch == "shell":
                meet_shell(state, last_y, top, events)
            elif state.speed_y > 0 and comes_down_on(state, last_y, top):
                bounce(state, BELLY_BOUNCE)
                self.take_blow(state, self._then(state, act, "reel"), events)
                return
        age = state.tick - act.began
        for places, size in ((self.burrs(act, age), _BURR), (self.tremors(act, age), _TREMOR)):
            if any(it.box(*size).meets(state.x, state.y) for it in places):
                hurt(state, events)

    def burrs(self, act: Act, age: float) -> Iterator[Place]:
        """Those that he sows in flight, or that a crash shakes down once he is angry."""
        if act.name == "sow":
            drops = [(along, along / _SOW, act.y) for along in range(0, abs(act.aim - act.x) + 1, _BURR_GAP)]
        elif act.name == "stunned" and self.phase == CHARGING and act.hits:
            drops = [(_BURR_GAP * it, 8 * it, self.arena.top) for it in range(1, _SHAKEN_BURRS + 1)]
        else:
            return
        for along, start, top in drops:
            x, y = act.x + act.way * along, top + round((age - start) * _BURR_FALL)
            if age >= start and y <= self._ground_under(Place(x, act.y - self._height)):
                yield Place(x, y)

    def _ground_under(self, place: Place) -> int:
        if place not in self._grounds:
            fall = self._floors.drop(place.x - tuning.WIDTH // 2, place.y - tuning.HEIGHT)
            self._grounds[place] = fall[-1] + tuning.HEIGHT
        return self._grounds[place]

    def tremors(self, act: Act, age: float) -> Iterator[Place]:
        """They run both ways from a slam."""
        if act.name == "slam":
            for way in (-1, 1):
                x = act.x + way * round(self._width / 2 + age * _TREMOR_RUN)
                if self.lane.left - self._length // 2 < x < self.lane.right + self._length // 2:
                    yield Place(x, self.lane.floor(x))

    def _begin(self, state: State, act: Act, events: list[Event]) -> None:
        self.note(state, act)
        if event := MOVES[act.name].event:
            events.append(Event(event, act.x, act.y))

    def _then(
        self, state: State, last: Act, name: str, to: Place | None = None, way: int = 0, ticks: int = 0
    ) -> Act:
        """An act that starts where the last one ends."""
        move, (x, y) = MOVES[name], to or (last.aim, last.aim_y)
        ticks = max(ticks or move.ticks - move.haste * min(last.hits, 2), 1)
        return Act(name, state.tick, last.hits, last.aim, last.aim_y, x, last.turn, y, way or last.way, ticks)

    def _attack(self, act: Act) -> str:
        attacks = _ROUNDS[self.phase][min(act.hits, 2)]
        return attacks[(act.turn - 1) % len(attacks)]

    def _next(self, state: State, act: Act) -> Act:
        toward = 1 if middle_of(state) > act.aim else -1
        if act.name in ("wake", "rise"):
            return self._then(state, act._replace(turn=0), "roar", way=toward)
        if self.phase == FLYING:
            return self._next_in_air(state, act)
        match act.name:
            case "glare" if self.arena.meets(state.x, state.y):
                act = act._replace(turn=act.turn + 1)
                tell = {"pounce": "crouch", "stamp": "rear"}.get(self._attack(act), "paw")
                if tell == "paw" and act.aim == self.lane.end(toward):
                    toward = -toward  # he has no room to run
                return self._then(state, act, tell, way=toward)
            case "paw":
                return self._run(state, act)
            case "charge":
                return self._then(state, act, "tumble", self._on_ground(act.aim - act.way * _REBOUND))
            case "feint":
                return self._then(state, act, "skid", self._on_ground(act.aim + act.way * self._skid(act)))
            case "tumble" | "fling":
                return self._then(state, act, "stunned", way=-act.way)
            case "stunned" | "reel":
                return self._then(state, act, "rise", self._on_ground(self.arena.center[0]))
            case "crouch":
                x, y = self.landing(state)
                return self._then(state, act, "leap", Place(x, y - _POUNCE_HEIGHT), toward)
            case "leap":
                return self._then(state, act, "drop", self._on_ground(act.aim))
            case "drop" if spring := self.spring_at(act.aim):
                spring.trigger(state)
                return self._then(
                    state, act, "fling", self._on_ground(act.aim + self._inward(act.aim) * _THROW)
                )
            case "drop" | "rear":
                return self._then(state, act, "slam")
        return self._then(state, act, "glare", way=toward)

    def _run(self, state: State, act: Act) -> Act:
        name, end = "charge", self.lane.end(act.way)
        if self._attack(act) == "feint" or act.way not in self.lane.walls:
            room = (end - act.aim) * act.way - self._skid(act)
            past_him = (middle_of(state) - act.aim) * act.way + _OVERSHOOT
            name, end = "feint", act.aim + act.way * max(min(past_him, room), 0)
        return self._then(
            state, act, name, self._on_ground(end), ticks=round(abs(end - act.aim) / self._pace(act))
        )

    def _pace(self, act: Act) -> float:
        return _RUN + _RUN_GAIN * min(act.hits, 2)

    def _skid(self, act: Act) -> int:
        return round(self._pace(act) * MOVES["skid"].ticks / 2)

    def landing(self, state: State) -> Place:
        """Of a pounce that begins now."""
        x = self.lane.within(middle_of(state))
        spring = self.spring_at(x)
        return self._on_ground(spring.box.center[0] if spring else x)

    def spring_at(self, x: int) -> Spring | None:
        for spring in self.springs:
            is_on_his_floor = abs(spring.box.bottom - self.lane.floor(spring.box.center[0])) < _BODY[1]
            if abs(spring.box.center[0] - x) <= _SPRING_REACH + max(self._extra_reach, 0) and is_on_his_floor:
                return spring
        return None

    def _next_in_air(self, state: State, act: Act) -> Act:
        inward, attack = self._inward(act.aim), self._attack(act)
        far_side = self._side(inward)
        if act.name == "soar" and attack == "swoop":
            return self._then(
                state, act, "aim", Place(act.aim, min(state.y + tuning.HEIGHT, self.arena.bottom)), inward
            )
        if act.name == "aim":
            ticks = round(abs(far_side - act.aim) / _SWOOP)
            return self._then(state, act, "swoop", Place(far_side, act.aim_y), ticks=ticks)
        if act.name == "soar" and attack == "sow":
            ticks = abs(far_side - act.aim) // _SOW + 1 + _BURR_TICKS
            return self._then(state, act, "sow", Place(far_side, act.aim_y), inward, ticks)
        if act.name == "soar":
            return self._then(state, act, "spent", way=inward)
        if not self.arena.meets(state.x, state.y):
            return self._then(state, act, "hover")
        if act.name == "reel":
            return self._then(state, act._replace(turn=0), "hover")
        act = act._replace(turn=act.turn + 1)
        to = self._station(state, act)
        return self._then(state, act, "soar", to, 1 if to.x > act.aim else -1)

    def _station(self, state: State, act: Act) -> Place:
        """Where the attack begins."""
        attack, way = self._attack(act), -self._inward(middle_of(state))
        if attack != "rest":
            x = self._side(-way)
            if attack == "sow":  # so that one falls where the hero is now
                x += way * ((middle_of(state) - x) * way % _BURR_GAP)
            return Place(x, self.arena.top + _CEILING)
        if not self.springs:
            return self.home
        spring = self.springs[act.hits % len(self.springs)]
        x, back = spring.box.center[0], spring.box.bottom - round(spring.height) + _BELOW_THROW
        return Place(x + self._inward(x) * (_BESIDE_SPRING + self._extra_reach), back + self._height)

    def _side(self, way: int) -> int:
        """Where he turns in flight."""
        return self.arena.right - self._width // 2 if way > 0 else self.arena.left + self._width // 2

    def _inward(self, x: int) -> int:
        return 1 if x < self.arena.center[0] else -1

    def _on_ground(self, x: int) -> Place:
        x = self.lane.within(x)
        return Place(x, self.lane.floor(x))
