"""The look of the Magpie."""

from math import cos, sin, tau

from game.anchors import MIDDLE
from game.kinds.looks.bosses.health_bar import draw_health_bar
from game.kinds.looks.bosses.magpie_attacks import draw_attacks
from game.kinds.looks.look import Frames, Look
from game.kinds.looks.pen import Pen
from game.kinds.looks.pose import Pose
from game.kinds.rules.bosses.boss import Action
from game.kinds.rules.bosses.magpie import Magpie
from game.kinds.rules.bosses.magpie_phases import REEL_TICKS, TELL_TICKS
from game.palette import WHITE
from game.sim import tuning
from game.sim.state import State

_LAUGH = range(24, 84)  # He laughs during these ticks of his waking.
_ARRIVED_WITHIN = 24  # pixels
_LYING_LOWER = 15  # pixels
_CROWN_AHEAD = 72  # pixels
_FLUSH = 255, 150, 150


class MagpieLook(Look[Magpie]):
    """A pose has the name of his phase. Its `detail` is "gloat" while the hero dies, and "hover" as he arrives."""

    depth = 1

    def _action_and_age(self, pen: Pen, state: State) -> tuple[Action, float] | None:
        """Return what he is doing in this frame, or None once he has gone."""
        magpie, action = self.entity, self.entity.recall(state)
        if action is None:
            return (magpie.asleep, 0) if magpie.present(state) else None
        # While he gloats, he stays where he was when the hero died.
        ticks_ago = tuning.DEATH_TICKS - state.dying if self._is_gloating(state) else pen.ticks_ago
        age = state.tick - action.began - ticks_ago
        if action.name == "flee" and age > action.ticks:
            return None
        return action, min(max(age, 0), action.ticks)

    def _is_gloating(self, state: State) -> bool:
        return bool(state.dying and self.entity.present(state) and self.entity.recall(state))

    def pose(self, pen: Pen, state: State) -> Pose | None:
        if not (shown := self._action_and_age(pen, state)):
            return None
        action, age = shown
        x, y = self.entity.position_in(action, age)
        detail = ""
        if self._is_gloating(state):
            detail = "gloat"
        elif action.name == "fly" and abs(action.target.x - x) <= _ARRIVED_WITHIN:
            detail = "hover"
        facing = action.way
        if detail or action.name == "wake":
            facing = -1 if state.middle_x < x else 1
        roost = self.entity.air.roost
        return Pose(action.name, (x - roost.x, y - roost.y), facing, detail=detail)

    def draw_behind(self, pen: Pen, state: State) -> None:
        if shown := self._action_and_age(pen, state):
            draw_attacks(pen, self.entity, *shown)

    def draw_in_front(self, pen: Pen, state: State) -> None:
        draw_health_bar(pen, self.entity, state)

    def speech(self, state: State) -> str:
        phase = self.entity.phase(state)
        return self.values["taunt"] if phase and phase.name == "wake" else ""

    def _frames(self, pose: Pose, action: Action, age: float) -> Frames:
        is_perched = self.entity.air.is_perched
        match pose.detail or action.name:
            case "gloat":
                return Frames("gloat", 3)
            case "hover":
                return Frames("hover", 4)
            case "wake" if int(age) in _LAUGH:
                return Frames("laugh", 5) if is_perched else Frames("gloat", 4)
            case "wake" if is_perched:
                return Frames("perch", 14)
            case "swoop" | "peck" | "dive" | "volley" | "gust" if age < TELL_TICKS:
                return Frames("rear", 4)
            case "fly" | "swoop":
                return Frames(action.name, 3)
            case "peck" | "dive":
                return Frames("dive", 3)
            case "gust":
                return Frames("hover", 2)
            case "stuck":
                return Frames("stuck", 6)
            case "pant":
                return Frames("pant", 7)
            case "reel" | "flee":
                return Frames("hurt", 4) if age < REEL_TICKS else Frames("fly", 2)
            case "fall":
                return Frames("tumble", 4) if age < action.ticks else Frames("slump", 30)
        return Frames("hover", 5)

    def draw_body(self, pen: Pen, state: State, pose: Pose) -> None:
        magpie = self.entity
        action, age = self._action_and_age(pen, state) or (magpie.asleep, 0)
        name, ticks_a_frame = self._frames(pose, action, age)
        x, y = magpie.position_in(action, age)
        facing = pose.facing
        if name in ("swoop", "dive"):  # Two faint copies trail behind him.
            for lag in (6, 3):
                past = magpie.position_in(action, max(age - lag, TELL_TICKS))
                trail_pen = pen.scaled(magpie.scale, *past)
                trail_pen.draw(f"magpie_{name}", *past, 0, MIDDLE, (facing, 1), opacity=120 - 14 * lag)
        if name == "tumble" and not age // 12 % 2:
            facing = -facing
        color = _FLUSH if name == "hurt" and (pen.calm or age // 4 % 2) else WHITE
        lower = _LYING_LOWER if name == "slump" else 0
        scaled = pen.scaled(magpie.scale, x, y)
        scaled.draw(f"magpie_{name}", x, y + lower, pen.clock / ticks_a_frame, MIDDLE, (facing, 1), color)
        if name == "slump":
            for star in range(3):
                angle = pen.clock / 14 + star * tau / 3
                position = round(x + 20 * facing + 16 * cos(angle)), round(y - 16 + 4 * sin(angle))
                scaled.draw("freed_star_small", *position, pen.clock / 8 + star, MIDDLE)
        if action.name == "fall":
            self._draw_crown(pen, action, age / action.ticks)

    def _draw_crown(self, pen: Pen, action: Action, share: float) -> None:
        """Draw the crown spinning up off his head. It comes down in front of him, if there is ground there."""
        air = self.entity.air
        start_x, start_y = action.start.x, action.start.y - 36
        end_x = action.target.x + _CROWN_AHEAD * action.way
        end_y = air.ground_under(end_x, air.attack_y) - 8
        x = start_x + (end_x - start_x) * share
        y = start_y + (end_y - start_y) * share - 560 * share * (1 - share)
        if y < air.arena.bottom:
            pen.draw("magpie_crown", round(x), round(y), share * 40, MIDDLE)
