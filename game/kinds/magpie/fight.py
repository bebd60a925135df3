"""The Magpie's rules: which move follows which, and what becomes of the hero who meets him."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Self

from game.kinds.base.boss import Act, Boss
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.enemy import bounce, comes_down_on
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.magpie import look
from game.kinds.magpie.airspace import Airspace
from game.kinds.magpie.moves import MOVES, TELL, Dive, Move
from game.kinds.magpie.thatch import Thatch
from game.palette import WHITE
from game.sim import tuning
from game.sim.box_index import BoxIndex, point_box
from game.sim.hero import hurt
from game.sim.mover import Space
from game.sim.state import Box, Event, State
from game.sim.tracks import Offset

# For each phase, his moves after no blow, after one, and so on. A dive that leaves him stuck ends a round.
_ROUNDS = {
    1: ("swoop dive pant", "swoop peck dive pant", "swoop swoop peck peck dive pant"),
    2: ("volley pant", "gust pant", "volley swoop gust pant"),
    3: ("volley dive pant", "gust dive pant", "swoop volley dive pant", "peck peck swoop volley pant"),
}
_LAST_PHASE = 3
_SEEN_FROM = 320  # pixels outside his arena, within which he fights on, though he harms nobody there
# From the middle of his body. What kills is less than shows, and what can be struck is more.
_SWOOPING, _DIVING, _OPEN = Box(-22, -9, 22, 11), Box(-12, -20, 12, 30), Box(-30, -14, 30, 32)
_QUILL = Box(-3, -3, 3, 3)
_DOWN = Burst("magpie_down", 14, 120, 1.3, gravity=70, lift=20)
_NOTHING = Burst("puff", 0, 0, 0.1)


def _middle(state: State) -> Offset:
    return state.x + tuning.WIDTH // 2, state.y + tuning.HEIGHT // 2


@placed
class Magpie(Boss):
    name = "magpie"
    meaning = (
        "A flying boss, for an arena of one screen. Stomp him or dash into him while he is stuck or panting. "
        "In phase 1 he swoops, and dives into the floor. In 2 he throws quills and beats up a wind, then pants "
        "where he was placed or opposite, so both must be in reach. In 3 he does it all, and loses his crown."
    )
    properties = {**Boss.properties, "taunt": Property("string", "", "what he says as he wakes")}
    size = 64, 64
    icon = "magpie_icon"
    poses = tuple(MOVES)
    depth = 1
    glow = Glow(WHITE, 1.0, size=240)
    effects = {
        **Boss.effects,
        "magpie_laugh": Effect("magpie_laugh", _NOTHING),
        "magpie_caw": Effect("magpie_caw", _NOTHING),
        "magpie_swoop": Effect("magpie_swoop", _DOWN._replace(amount=3, speed=50)),
        "magpie_quills": Effect("magpie_quills", _DOWN._replace(amount=4), shake=3),
        "magpie_gust": Effect("magpie_gust", _DOWN._replace(amount=6), shake=6),
        "magpie_thud": Effect("magpie_thud", Burst("puff", 16, 150, 0.5, lift=20, flat=0.2), shake=12),
        "magpie_bounce": Effect("stomp", _DOWN._replace(amount=3), stretch=0.3),
        "magpie_squawk": Effect("magpie_squawk", _DOWN),
        "magpie_wail": Effect("magpie_wail", _DOWN._replace(amount=48, speed=210, life=2.4), shake=30),
    }

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.taunt: str = placement.values["taunt"]
        self._air = Airspace(self.arena, self.box, placement.floors, self.scale)
        self._swooping, self._diving, self._open = map(self.scale.box, (_SWOOPING, _DIVING, _OPEN))
        self._moves = {name: move(self._air) for name, move in MOVES.items()}
        self._rounds = [names.split() for names in _ROUNDS[self.phase]]
        self._asleep = Act("wake", 0, 0, *self._air.roost)

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        thatch = BoxIndex(
            (it, point_box(it.box.center[0], it.box.top)) for it in everything if isinstance(it, Thatch)
        )
        for magpie in placements:
            magpie._air.thatch = thatch.overlapping(magpie.arena)

    @property
    def extent(self) -> Box:
        return self.arena.grown(_SEEN_FROM)

    def box_at(self, state: State) -> Box:
        act = self.act(state) or self._asleep
        move, (x, y) = self._moves[act.name], self._air.roost
        now_x, now_y = move.place(act, min(state.tick - act.began, move.lasts(act)))
        return self.box.moved(now_x - x, now_y - y)

    def prepare(self, state: State, space: Space, events: list[Event]) -> None:
        act = self.act(state)
        wind = self._moves[act.name].wind(act, state.tick - act.began) if act else 0
        if wind and self.arena.meets(state.x, state.y):
            space.stir(wind, 0)

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        if act := self.act(state):  # beaten or not
            move, age = self._moves[act.name], state.tick - act.began
            if cue := move.cues.get(age):
                events.append(Event(cue, *move.place(act, age)))
        super().touch(state, last_y, events)

    def fight(self, state: State, act: Act, last_y: int, events: list[Event]) -> None:
        move, age = self._moves[act.name], state.tick - act.began
        x, y = move.place(act, min(age, move.lasts(act)))
        if age >= move.lasts(act):
            self.note(
                state, self._following(state, act._replace(began=state.tick, x=x, y=y), act.name, events)
            )
        elif move.is_open:
            if self._open.moved(x, y).meets(state.x, state.y) and (state.dashing or state.y > last_y):
                self._be_struck(state, act._replace(began=state.tick), events)
        elif (
            age >= TELL
            and self.arena.meets(state.x, state.y)
            and self._strikes(state, move, act, last_y, events)
        ):
            hurt(state, events)
            if state.dying:
                events.append(Event("magpie_laugh", x, y))

    def _strikes(self, state: State, move: Move, act: Act, last_y: int, events: list[Event]) -> bool:
        """Whether he or a quill has the hero, who may instead bounce off his back in a swoop."""
        age = state.tick - act.began
        if not move.is_attack:
            flying = (it.point(it.flown(age)) for it in move.quills(act) if it.is_flying(age))
            return any(_QUILL.moved(*point).meets(state.x, state.y) for point in flying)
        if isinstance(move, Dive):
            return self._diving.moved(*move.place(act, age)).meets(state.x, state.y)
        if not self._swooping.moved(*move.place(act, age)).meets(state.x, state.y):
            return False
        if (
            not comes_down_on(state, last_y, move.place(act, age - 1)[1] + self._swooping.top)
            and not state.rising
        ):
            return True
        if state.speed_y >= 0:
            bounce(state)
            events.append(state.event("magpie_bounce"))
        return False

    def _following(self, state: State, act: Act, ended: str, events: list[Event]) -> Act:
        """`act` is the one that has ended, moved on to here and now."""
        if ended == "fly":
            return self._begin(state, act)
        if ended in ("peck", "dive") and self._air.is_ground(act.aim_y):
            events.append(Event("magpie_thud", act.x, act.y + self._diving.bottom))
            if ended == "dive":
                return act._replace(name="stuck")
        self._tear_free(state, act)
        turn = 0 if ended in ("wake", "stuck", "pant", "reel") else act.turn + 1
        x, y = self._moves[self._round(act)[turn]].station((act.x, act.y), _middle(state))
        return act._replace(name="fly", aim=x, aim_y=y, turn=turn)

    def _begin(self, state: State, act: Act) -> Act:
        name, (x, y) = self._round(act)[act.turn], _middle(state)
        if name in ("peck", "dive"):
            x = self._air.dive_at(state, x) if name == "dive" else self._air.within(x)
            y = self._air.landing(state, x)
        return act._replace(name=name, aim=x, aim_y=y)

    def _round(self, act: Act) -> Sequence[str]:
        return self._rounds[min(act.hits, len(self._rounds) - 1)]

    def _tear_free(self, state: State, act: Act) -> None:
        if act.name == "stuck":
            for thatch in self._air.thatch_at(state, act.x):
                thatch.tear(state)

    def _be_struck(self, state: State, act: Act, events: list[Event]) -> None:
        bounce(state)
        self._tear_free(state, act)
        if act.hits + 1 < self.strength:
            act = act._replace(name="reel")
        elif self.phase < _LAST_PHASE:
            act = act._replace(name="flee")
        else:
            x, y = self._air.refuge(act.x, act.y)
            act = act._replace(name="fall", aim=x, aim_y=y)
        self.take_blow(state, act, events)

    def solver_key(self, state: State) -> Hashable:
        act, usual = self.act(state), super().solver_key(state)
        if not (act and usual):
            return None
        # All that follows is timed from his waking, so a run that joins another there must do so closely.
        return (state.tick - act.began) // 6 if act.name == "wake" else (usual, act.turn, act.aim_y >> 5)

    def speech(self, state: State) -> str:
        act = self.act(state)
        return self.taunt if act and act.name == "wake" else ""

    def _moment(self, pen: Pen, state: State) -> look.Moment | None:
        """None once he has gone."""
        hero = _middle(state)[0]
        if (act := self.act(state)) is None:
            return look.Moment(self._moves["wake"], self._asleep, 0, hero) if self.present(state) else None
        move, is_gloating = self._moves[act.name], bool(state.dying) and self.present(state)
        # He stops where he was when the hero died.
        age = state.tick - act.began - (tuning.DEATH_TICKS - state.dying if is_gloating else 1 - pen.blend)
        if act.name == "flee" and age > move.lasts(act):
            return None
        return look.Moment(move, act, min(max(age, 0), move.lasts(act)), hero, is_gloating)

    def draw(self, pen: Pen, state: State) -> None:
        if moment := self._moment(pen, state):
            look.draw_signs(pen, moment)
            look.draw_body(pen, moment)
        self.draw_pips(pen, state)

    def pose(self, pen: Pen, state: State) -> Pose | None:
        self.draw_pips(pen, state)
        if (moment := self._moment(pen, state)) is None:
            return None
        look.draw_signs(pen, moment)
        (x, y), (roost_x, roost_y) = moment.place, self._air.roost
        return Pose(moment.act.name, (x - roost_x, y - roost_y), moment.facing)
