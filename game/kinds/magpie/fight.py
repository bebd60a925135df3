"""The Magpie's rules: which move follows which, and what becomes of the hero who meets him."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Self

from game.kinds.base.boss import Act, Boss
from game.kinds.base.effects import Burst, Effect
from game.kinds.base.enemy import bounce, comes_down_on
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Site
from game.kinds.base.pose import Pose
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.kinds.magpie import look
from game.kinds.magpie.airspace import Airspace
from game.kinds.magpie.moves import MOVES, TELL, Dive, Move
from game.kinds.magpie.thatch import Thatch
from game.palette import WHITE
from game.sim import tuning as t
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


def _middle(s: State) -> Offset:
    return s.x + t.WIDTH // 2, s.y + t.HEIGHT // 2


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

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.taunt: str = site.values["taunt"]
        self._air = Airspace(self.arena, self.box, site.floors, self.scale)
        self._swooping, self._diving, self._open = map(self.scale.box, (_SWOOPING, _DIVING, _OPEN))
        self._moves = {name: move(self._air) for name, move in MOVES.items()}
        self._rounds = [names.split() for names in _ROUNDS[self.phase]]
        self._asleep = Act("wake", 0, 0, *self._air.roost)

    @classmethod
    def settle(cls, sites: Mapping[Self, Site], everything: list[Piece]) -> None:
        thatch = BoxIndex(
            (it, point_box(it.box.center[0], it.box.top)) for it in everything if isinstance(it, Thatch)
        )
        for magpie in sites:
            magpie._air.thatch = thatch.overlapping(magpie.arena)

    @property
    def extent(self) -> Box:
        return self.arena.grown(_SEEN_FROM)

    def box_at(self, s: State) -> Box:
        act = self.act(s) or self._asleep
        move, (x, y) = self._moves[act.name], self._air.roost
        now_x, now_y = move.place(act, min(s.tick - act.began, move.lasts(act)))
        return self.box.moved(now_x - x, now_y - y)

    def prepare(self, s: State, space: Space, events: list[Event]) -> None:
        act = self.act(s)
        wind = self._moves[act.name].wind(act, s.tick - act.began) if act else 0
        if wind and self.arena.meets(s.x, s.y):
            space.stir(wind, 0)

    def touch(self, s: State, last_y: int, events: list[Event]) -> None:
        if act := self.act(s):  # beaten or not
            move, age = self._moves[act.name], s.tick - act.began
            if cue := move.cues.get(age):
                events.append(Event(cue, *move.place(act, age)))
        super().touch(s, last_y, events)

    def fight(self, s: State, act: Act, last_y: int, events: list[Event]) -> None:
        move, age = self._moves[act.name], s.tick - act.began
        x, y = move.place(act, min(age, move.lasts(act)))
        if age >= move.lasts(act):
            self.note(s, self._following(s, act._replace(began=s.tick, x=x, y=y), act.name, events))
        elif move.is_open:
            if self._open.moved(x, y).meets(s.x, s.y) and (s.dashing or s.y > last_y):
                self._be_struck(s, act._replace(began=s.tick), events)
        elif age >= TELL and self.arena.meets(s.x, s.y) and self._strikes(s, move, act, last_y, events):
            hurt(s, events)
            if s.dying:
                events.append(Event("magpie_laugh", x, y))

    def _strikes(self, s: State, move: Move, act: Act, last_y: int, events: list[Event]) -> bool:
        """Whether he or a quill has the hero, who may instead bounce off his back in a swoop."""
        age = s.tick - act.began
        if not move.is_attack:
            flying = (it.point(it.flown(age)) for it in move.quills(act) if it.is_flying(age))
            return any(_QUILL.moved(*point).meets(s.x, s.y) for point in flying)
        if isinstance(move, Dive):
            return self._diving.moved(*move.place(act, age)).meets(s.x, s.y)
        if not self._swooping.moved(*move.place(act, age)).meets(s.x, s.y):
            return False
        if not comes_down_on(s, last_y, move.place(act, age - 1)[1] + self._swooping.top) and not s.rising:
            return True
        if s.speed_y >= 0:
            bounce(s)
            events.append(s.event("magpie_bounce"))
        return False

    def _following(self, s: State, act: Act, ended: str, events: list[Event]) -> Act:
        """`act` is the one that has ended, moved on to here and now."""
        if ended == "fly":
            return self._begin(s, act)
        if ended in ("peck", "dive") and self._air.is_ground(act.aim_y):
            events.append(Event("magpie_thud", act.x, act.y + self._diving.bottom))
            if ended == "dive":
                return act._replace(name="stuck")
        self._tear_free(s, act)
        turn = 0 if ended in ("wake", "stuck", "pant", "reel") else act.turn + 1
        x, y = self._moves[self._round(act)[turn]].station((act.x, act.y), _middle(s))
        return act._replace(name="fly", aim=x, aim_y=y, turn=turn)

    def _begin(self, s: State, act: Act) -> Act:
        name, (x, y) = self._round(act)[act.turn], _middle(s)
        if name in ("peck", "dive"):
            x = self._air.dive_at(s, x) if name == "dive" else self._air.within(x)
            y = self._air.landing(s, x)
        return act._replace(name=name, aim=x, aim_y=y)

    def _round(self, act: Act) -> Sequence[str]:
        return self._rounds[min(act.blows, len(self._rounds) - 1)]

    def _tear_free(self, s: State, act: Act) -> None:
        if act.name == "stuck":
            for thatch in self._air.thatch_at(s, act.x):
                thatch.tear(s)

    def _be_struck(self, s: State, act: Act, events: list[Event]) -> None:
        bounce(s)
        self._tear_free(s, act)
        if act.blows + 1 < self.strength:
            act = act._replace(name="reel")
        elif self.phase < _LAST_PHASE:
            act = act._replace(name="flee")
        else:
            x, y = self._air.refuge(act.x, act.y)
            act = act._replace(name="fall", aim=x, aim_y=y)
        self.take_blow(s, act, events)

    def situation(self, s: State) -> Hashable:
        act, usual = self.act(s), super().situation(s)
        if not (act and usual):
            return None
        # All that follows is timed from his waking, so a run that joins another there must do so closely.
        return (s.tick - act.began) // 6 if act.name == "wake" else (usual, act.turn, act.aim_y >> 5)

    def speech(self, s: State) -> str:
        act = self.act(s)
        return self.taunt if act and act.name == "wake" else ""

    def _moment(self, pen: Pen, s: State) -> look.Moment | None:
        """None once he has gone."""
        hero = _middle(s)[0]
        if (act := self.act(s)) is None:
            return look.Moment(self._moves["wake"], self._asleep, 0, hero) if self.present(s) else None
        move, is_gloating = self._moves[act.name], bool(s.dying) and self.present(s)
        # He stops where he was when the hero died.
        age = s.tick - act.began - (t.DEATH_TICKS - s.dying if is_gloating else 1 - pen.blend)
        if act.name == "flee" and age > move.lasts(act):
            return None
        return look.Moment(move, act, min(max(age, 0), move.lasts(act)), hero, is_gloating)

    def draw(self, pen: Pen, s: State) -> None:
        if moment := self._moment(pen, s):
            look.draw_signs(pen, moment)
            look.draw_body(pen, moment)
        self.draw_pips(pen, s)

    def pose(self, pen: Pen, s: State) -> Pose | None:
        self.draw_pips(pen, s)
        if (moment := self._moment(pen, s)) is None:
            return None
        look.draw_signs(pen, moment)
        (x, y), (roost_x, roost_y) = moment.place, self._air.roost
        return Pose(moment.act.name, (x - roost_x, y - roost_y), moment.facing)
