"""The stag beetle, the Meadow's boss: how he is placed and how he looks. `fight` has his rules."""

from collections.abc import Mapping
from typing import Self

from game.anchors import MIDDLE
from game.kinds.base.beetle import BEETLE_EFFECTS, Place, draw_stars
from game.kinds.base.boss import Act, Boss
from game.kinds.base.effects import DUST, Burst, Effect
from game.kinds.base.glow import Glow
from game.kinds.base.pen import Pen
from game.kinds.base.piece import Piece, Placement
from game.kinds.base.pose import Pose
from game.kinds.base.registry import placed
from game.kinds.spring import Spring
from game.kinds.stag_beetle.fight import CHARGING, FLYING, MOVES, StagFight
from game.palette import WHITE
from game.sim.box_index import BoxIndex, point_box
from game.sim.state import State

_MIDDLE = 24  # of a picture, above his feet
_HEAD = 18  # ahead of his middle
_WARNING_TICKS = 50  # for which he shakes before his weak moment ends
_LEAVING_TICKS = 70
_ARROW_ABOVE = 60  # his feet
_CHEVRON_GAP = 56
_FLUSH = 255, 130, 130
# His frames for each act, the ticks that each is shown (0 if they do not loop), and the pose of a designer's own art.
_LOOKS = {
    "sleep": ("sleep", 40, "idle"),
    "wake": ("skid", 1, "alert"),
    "roar": ("roar", 3, "alert"),
    "glare": ("stand", 7, "idle"),
    "paw": ("paw", 4, "alert"),
    "charge": ("run", 3, "run"),
    "feint": ("run", 3, "run"),
    "skid": ("skid", 1, "run"),
    "tumble": ("spin", 0, "stunned"),
    "stunned": ("stunned", 5, "stunned"),
    "reel": ("hurt", 1, "stunned"),
    "rise": ("leap", 0, "fly"),
    "crouch": ("crouch", 3, "alert"),
    "leap": ("leap", 0, "fly"),
    "drop": ("leap", 0, "fly"),
    "rear": ("roar", 3, "alert"),
    "slam": ("stand", 7, "idle"),
    "fling": ("spin", 0, "stunned"),
    "hover": ("fly", 2, "fly"),
    "soar": ("fly", 2, "fly"),
    "aim": ("fly", 1, "alert"),
    "swoop": ("swoop", 4, "run"),
    "sow": ("fly", 2, "fly"),
    "spent": ("spent", 5, "stunned"),
    "fall": ("hurt", 1, "death"),
    "beaten": ("beaten", 9, "death"),
}


@placed
class StagBeetle(StagFight):
    name = "stag_beetle"
    meaning = (
        "One phase of a boss, who is hurt only by a stomp on his golden belly or back. In phase 1 he charges until a "
        "wall throws him over. In 2 he pounces until he is lured onto a spring. In 3 he flies, and rests beside each "
        "spring in turn, just below the top of its throw. Give him an arena one screen large."
    )
    size = 128, 64
    icon = "stag_beetle"
    poses = "idle", "alert", "run", "fly", "stunned", "death"
    glow = Glow(WHITE, 0.9, size=192)
    effects = {
        **Boss.effects,
        **BEETLE_EFFECTS,
        "spring": Spring.effects["spring"],
        "roar": Effect("roar", DUST._replace(amount=10, speed=130), shake=20),
        "quake": Effect("quake", Burst("chip", 22, 170, 0.7, (208, 150, 84), 500, 120), shake=18),
        "pounce": Effect("pounce", DUST._replace(amount=10, speed=110)),
        "drone": Effect("drone", DUST._replace(amount=0)),
    }

    @classmethod
    def settle(cls, placements: Mapping[Self, Placement], everything: list[Piece]) -> None:
        springs = BoxIndex((it, point_box(*it.box.center)) for it in everything if isinstance(it, Spring))
        for beetle, placement in placements.items():
            beetle.springs = springs.overlapping(beetle.arena)
            if placement.values["arena"] and (lack := beetle._lack()):
                problem = f"the {cls.name} cannot be beaten in phase {beetle.phase} without {lack}"
                placement.report("broken-reference", problem, "Add one inside his arena.")

    def _lack(self) -> str:
        if self.phase == CHARGING:
            return "" if self.lane.walls else "a wall at an end of his floor"
        if self.phase == FLYING:
            return "" if self.springs else "a spring"
        lures = (self.lane.within(it.box.center[0]) for it in self.springs)
        return "" if any(map(self.spring_at, lures)) else "a spring on his floor"

    def _shown(self, pen: Pen, state: State) -> tuple[str, Place, int] | None:
        """What he does, where, and which way he faces. None once he has flown."""
        act = self.act(state)
        if act is None:
            if self.present(state):
                return "sleep" if self.phase == CHARGING else "glare", self.home, -1
            return ("beaten", self.home, -1) if self.phase == FLYING else None
        place = self.place(state, 1 - pen.blend)
        share = (state.tick - act.began - act.ticks - 1 + pen.blend) / _LEAVING_TICKS
        if self.present(state) or share <= 0:
            return act.name, place, act.way
        if self.phase != FLYING:  # off to his next arena, by the middle of the top
            x = place.x + (self.arena.center[0] - place.x) * min(share * 1.5, 1)
            y = place.y + (self.arena.top - place.y) * share * share
            return (
                ("soar", Place(round(x), round(y)), 1 if x > place.x else -1)
                if y > self.arena.top - 32
                else None
            )
        if share >= 1:
            return "beaten", self.home, -1
        x, y = place.x + (self.home.x - place.x) * share, place.y + (self.home.y - place.y) * share * share
        return "fall", Place(round(x), round(y)), -1

    def draw(self, pen: Pen, state: State) -> None:
        act = self.act(state)
        if shown := self._shown(pen, state):
            name, place, way = shown
            age = state.tick - act.began if act else 0
            scaled = self.scale.pen(pen, *place)
            self._draw_body(
                scaled, name, place, way, age / act.ticks if act else 0, act.ticks - age if act else 0
            )
            self._draw_signs(scaled, name, place, way, age)
        if act and self.present(state):
            self._draw_tells(pen, state, act)
        self.draw_pips(pen, state)

    def _draw_body(self, pen: Pen, name: str, place: Place, way: int, share: float, left: int) -> None:
        (x, y), (frames, pace, _), color = place, _LOOKS[name], WHITE
        step = pen.clock / pace if pace else min(share * 3, 2) if frames == "spin" else name == "drop"
        if name == "reel":
            frames = "spent" if self.phase == FLYING else frames
            color = _FLUSH if pen.clock // 4 % 2 else WHITE
        if name == "reel" or (name in ("stunned", "spent") and left < _WARNING_TICKS):
            x += pen.clock // 2 % 2 * 4 - 2
        pen.draw(f"stag_{frames}", x, y - _MIDDLE, step, MIDDLE, (way, 1), color)

    def _draw_signs(self, pen: Pen, name: str, place: Place, way: int, age: int) -> None:
        """Of his mood."""
        x, y = place
        if name == "sleep":
            for lag in (0, 30, 60):
                rise = (pen.clock + lag) % 90
                pen.draw(
                    "stag_snore", x + way * (_HEAD + rise // 8), y - 36 - rise // 3, opacity=255 - 2 * rise
                )
        elif name in ("stunned", "beaten"):
            draw_stars(pen, x + way * _HEAD, y - 46, 16)
        elif name in ("wake", "paw", "crouch", "rear", "aim"):
            pen.draw("alarm", x + way * _HEAD, y - 62 - min(age, 6), scale=(2, 2))
        elif name == "spent":
            for lag in (0, 12):
                fall = (age + lag) % 24
                pen.draw(
                    "drop", x + way * (_HEAD + 4 + fall), y - 46 + fall * (fall - 12) // 12, scale=(2, 1)
                )
        if name in ("paw", "charge", "feint", "skid"):
            for lag in (0, 5, 10):
                drift = (age + lag) % 16
                behind = 20 if name == "skid" else -40
                pen.draw("puff", x + way * (behind - 2 * drift), y - lag // 2, drift / 4, scale=(2, 2))

    def _draw_tells(self, pen: Pen, state: State, act: Act) -> None:
        age = state.tick - act.began - 1 + pen.blend
        for x, y in self.burrs(act, age):
            pen.draw("stag_burr", x, y - 5, pen.clock / 4, MIDDLE)
            if self.phase == CHARGING:
                pen.draw("stag_mark", x, self.lane.floor(x), anchor=MIDDLE, scale=(0.25, 0.5))
        for x, y in self.tremors(act, max(age, 0)):
            pen.draw("stag_tremor", x, y + 1, pen.clock / 3, scale=(1 if x > act.x else -1, 1))
        if act.name == "crouch":
            pen.draw("stag_mark", *self.landing(state), anchor=MIDDLE, opacity=150)
        elif act.name in ("leap", "drop"):
            pen.draw("stag_mark", act.aim, self.lane.floor(act.aim), anchor=MIDDLE)
        elif act.name == "aim":
            first = self.arena.left + pen.clock * act.way * 2 % _CHEVRON_GAP
            for x in range(first, self.arena.right, _CHEVRON_GAP):
                pen.draw("stag_chevron", x, act.aim_y - 16, anchor=MIDDLE, scale=(act.way, 1))
        elif MOVES[act.name].touch == "soft" and (act.ticks - age > _WARNING_TICKS or age // 4 % 2):
            # The same arrow as over the Magpie, so that the first boss teaches it for the last.
            above = round(_ARROW_ABOVE * self.scale.y)
            pen.draw("magpie_opening", act.x, act.y - above + abs(pen.clock // 3 % 10 - 5))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if (act := self.act(state)) and self.present(state):
            self._draw_tells(pen, state, act)
        self.draw_pips(pen, state)
        if not (shown := self._shown(pen, state)):
            return None
        name, (x, y), way = shown
        pose = _LOOKS[name][2]
        squash = {"alert": (0.9, 1.15), "stunned": (1.1, 0.7), "death": (1.2, 0.4)}.get(pose, (1, 1))
        return Pose(pose, (x - self.box.center[0], y - self.box.bottom), way, squash=squash)
