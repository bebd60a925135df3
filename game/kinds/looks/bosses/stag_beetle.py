"""The look of the stag beetle, with his burrs, shock waves and warnings."""

from game.anchors import MIDDLE
from game.kinds.looks.bosses.health_bar import draw_health_bar
from game.kinds.looks.enemies import draw_daze
from game.kinds.looks.look import Frames, Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.bosses.boss import Action, Position
from game.kinds.rules.bosses.stag_beetle import StagBeetle
from game.kinds.rules.bosses.stag_phases import CHARGING, FLYING, PHASES
from game.palette import WHITE
from game.sim.phases import Contact
from game.sim.state import State

# These are in pixels.
_MIDDLE_ABOVE_FEET = 24
_HEAD_AHEAD = 18
_ARROW_ABOVE_FEET = 60
_CHEVRON_GAP = 56

_WARNING_TICKS = 50  # He shakes this long before he stops being exposed.
_LEAVING_TICKS = 70
_FLUSH = 255, 130, 130
_SQUASHES = {"alert": (0.9, 1.15), "stunned": (1.1, 0.7), "death": (1.2, 0.4)}
# For each phase, and for how he is before and after the fight: the name of the pose, and the game's frames.
_POSES = {
    "sleep": ("idle", Frames("sleep", 40)),
    "wake": ("alert", Frames("skid", 1)),
    "roar": ("alert", Frames("roar", 3)),
    "glare": ("idle", Frames("stand", 7)),
    "paw": ("alert", Frames("paw", 4)),
    "charge": ("run", Frames("run", 3)),
    "feint": ("run", Frames("run", 3)),
    "skid": ("run", Frames("skid", 1)),
    "tumble": ("stunned", Frames("spin")),
    "stunned": ("stunned", Frames("stunned", 5)),
    "reel": ("stunned", Frames("hurt", 1)),
    "rise": ("fly", Frames("leap")),
    "crouch": ("alert", Frames("crouch", 3)),
    "leap": ("fly", Frames("leap")),
    "drop": ("fly", Frames("leap")),
    "rear": ("alert", Frames("roar", 3)),
    "slam": ("idle", Frames("stand", 7)),
    "fling": ("stunned", Frames("spin")),
    "hover": ("fly", Frames("fly", 2)),
    "soar": ("fly", Frames("fly", 2)),
    "aim": ("alert", Frames("fly", 1)),
    "swoop": ("run", Frames("swoop", 4)),
    "sow": ("fly", Frames("fly", 2)),
    "spent": ("stunned", Frames("spent", 5)),
    "fall": ("death", Frames("hurt", 1)),
    "beaten": ("death", Frames("beaten", 9)),
}


class StagBeetleLook(Look[StagBeetle]):
    """A pose's `detail` is a key of `_POSES`."""

    def pose(self, pen: Pen, state: State) -> Pose | None:
        beetle, action = self.entity, self.entity.recall(state)
        if action is None and beetle.present(state):
            return self._pose("sleep" if beetle.form == CHARGING else "glare", beetle.home)
        if action is None:  # He was beaten in an earlier life of the hero's.
            return self._pose("beaten", beetle.home) if beetle.form == FLYING else None
        position = beetle.position(state, pen.ticks_ago)
        gone = (state.tick - action.began - action.ticks - 1 + pen.blend) / _LEAVING_TICKS
        if beetle.present(state) or gone <= 0:
            return self._pose(action.name, position, action.way)
        if beetle.form != FLYING:  # He flies off to his next arena, by the middle of the top.
            x = position.x + (beetle.arena.center[0] - position.x) * min(gone * 1.5, 1)
            y = position.y + (beetle.arena.top - position.y) * gone * gone
            if y <= beetle.arena.top - 32:
                return None
            return self._pose("soar", Position(round(x), round(y)), 1 if x > position.x else -1)
        if gone >= 1:
            return self._pose("beaten", beetle.home)
        x = position.x + (beetle.home.x - position.x) * gone
        y = position.y + (beetle.home.y - position.y) * gone * gone
        return self._pose("fall", Position(round(x), round(y)))

    def _pose(self, detail: str, position: Position, facing: int = -1) -> Pose:
        name = _POSES[detail][0]
        x, y = self.entity.box.foot
        shift = position.x - x, position.y - y
        return Pose(name, shift, facing, squash=_SQUASHES.get(name, (1, 1)), detail=detail)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        action = self.entity.recall(state)
        age, ticks = (state.tick - action.began, action.ticks) if action else (0, 1)
        x, y = self.position(pose)
        pen = pen.scaled(self.entity.scale, x, y)
        frames, ticks_a_frame = _POSES[pose.detail][1]
        if ticks_a_frame:
            step = pen.clock / ticks_a_frame
        elif frames == "spin":
            step = min(age / ticks * 3, 2)
        else:
            step = 1 if pose.detail == "drop" else 0
        is_reeling = pose.detail == "reel"
        if is_reeling and self.entity.form == FLYING:
            frames = "spent"
        color = _FLUSH if is_reeling and (pen.calm or pen.clock // 4 % 2) else WHITE
        is_recovering = pose.detail in ("stunned", "spent") and ticks - age < _WARNING_TICKS
        shake = pen.clock // 2 % 2 * 4 - 2 if is_reeling or is_recovering else 0
        pen.draw(f"stag_{frames}", x + shake, y - _MIDDLE_ABOVE_FEET, step, MIDDLE, (pose.facing, 1), color)
        _draw_mood(pen, pose, x, y, age)

    def draw_in_front(self, pen: Pen, state: State) -> None:
        action = self.entity.recall(state)
        if action and self.entity.present(state):
            self._draw_attacks(pen, state, action)
        draw_health_bar(pen, self.entity, state)

    def _draw_attacks(self, pen: Pen, state: State, action: Action) -> None:
        """Draw his burrs and shock waves, and the marks that show where he will strike or can be hit."""
        beetle, start, target = self.entity, action.start, action.target
        age = state.tick - action.began - 1 + pen.blend
        for x, y in beetle.burrs(action, age):
            pen.draw("stag_burr", x, y - 5, pen.clock / 4, MIDDLE)
            if beetle.form == CHARGING:
                pen.draw("stag_mark", x, beetle.lane.floor(x), anchor=MIDDLE, scale=(0.25, 0.5), unlit=True)
        for x, y in beetle.tremors(action, max(age, 0)):
            pen.draw("stag_tremor", x, y + 1, pen.clock / 3, scale=(1 if x > start.x else -1, 1))
        if action.name == "crouch":
            pen.draw("stag_mark", *beetle.pounce_landing(state), anchor=MIDDLE, opacity=150, unlit=True)
        elif action.name in ("leap", "drop"):
            pen.draw("stag_mark", target.x, beetle.lane.floor(target.x), anchor=MIDDLE, unlit=True)
        elif action.name == "aim":
            first = beetle.arena.left + pen.clock * action.way * 2 % _CHEVRON_GAP
            for x in range(first, beetle.arena.right, _CHEVRON_GAP):
                pen.draw("stag_chevron", x, target.y - 16, anchor=MIDDLE, scale=(action.way, 1), unlit=True)
        elif PHASES[action.name].contact is Contact.EXPOSED and (
            action.ticks - age > _WARNING_TICKS or pen.blinks(age)
        ):
            # The Magpie has the same arrow, so the first boss teaches it for the last.
            above = round(_ARROW_ABOVE_FEET * beetle.scale.y)
            pen.draw("magpie_opening", start.x, start.y - above + abs(pen.clock // 3 % 10 - 5))


def _draw_mood(pen: Pen, pose: Pose, x: int, y: int, age: int) -> None:
    """Draw snores, stars, an alarm, sweat or dust around a beetle whose feet are at this point."""
    way = pose.facing
    head = x + way * _HEAD_AHEAD
    if pose.detail == "sleep":
        for lag in (0, 30, 60):
            rise = (pen.clock + lag) % 90
            pen.draw("stag_snore", head + way * (rise // 8), y - 36 - rise // 3, opacity=255 - 2 * rise)
    elif pose.detail in ("stunned", "beaten"):
        draw_daze(pen, head, y - 46, radius=16)
    elif pose.detail in ("wake", "paw", "crouch", "rear", "aim"):
        pen.draw("alarm", head, y - 62 - min(age, 6), scale=(2, 2))
    elif pose.detail == "spent":
        for lag in (0, 12):
            fall = (age + lag) % 24
            pen.draw("drop", head + way * (4 + fall), y - 46 + fall * (fall - 12) // 12, scale=(2, 1))
    if pose.detail in ("paw", "charge", "feint", "skid"):
        ahead = 20 if pose.detail == "skid" else -40
        for lag in (0, 5, 10):
            drift = (age + lag) % 16
            pen.draw("puff", x + way * (ahead - 2 * drift), y - lag // 2, drift / 4, scale=(2, 2))
