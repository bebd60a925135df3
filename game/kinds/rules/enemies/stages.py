"""The parts that an enemy has in one stage of its fight. Designers know a stage as a phase."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

from game.kinds.rules.enemies.charge import Charging
from game.kinds.rules.enemies.chase import AirChasing, GroundChasing
from game.kinds.rules.enemies.movements import Flying, Hopping, Movement, Standing, Values, Walking
from game.kinds.rules.shots import Gun, Heading
from game.sim import tuning
from game.sim.map_entity import Placement
from game.sim.phases import Contact, Phase, PhaseTable
from game.sim.state import Box

MOVEMENTS: Mapping[str, type[Movement[Any]]] = {
    "stand": Standing,
    "walk": Walking,
    "hop": Hopping,
    "fly": Flying,
    "chase": GroundChasing,
    "charge": Charging,
}
# A halt runs through some of these phases, in this order.
HALT_PHASES = PhaseTable(
    Phase("hurt"),
    Phase("retreat"),
    Phase("roar", events={0: "roar"}),
    Phase("tell", events={0: "sighted"}),
    Phase("stunned"),
)
_HARMLESS_PHASES = "hurt", "retreat", "roar"
_HURT_TICKS, _RETREAT_TICKS, _ROAR_TICKS = 40, 45, 50
# The cosine and sine of 15 degrees. Unlike trigonometry, a square root is the same on every machine.
_COSINE, _SINE = (sqrt(6) + sqrt(2)) / 4, (sqrt(6) - sqrt(2)) / 4


class CreatureStage:
    def __init__(self, placement: Placement, values: Values, body: Box) -> None:
        self.moves: str = values["moves"]
        movement = AirChasing if self.moves == "chase" and values["flies"] else MOVEMENTS[self.moves]
        self.movement: Movement[Any] = movement(placement, values, body)
        self.health: int = values["health"]
        self.is_armoured: bool = values["armoured"]
        self.fears_stomps = values["hurt_by"] in ("stomp", "either")
        self.fears_dashes = values["hurt_by"] in ("dash", "either")
        self.has_spikes: bool = values["spikes"] and not self.fears_stomps
        self.gun: Gun | None = None
        self.extent = self.movement.extent
        if values["attack"] != "none":
            radius = min(body.width, body.height) // 2
            self.gun = Gun(placement.floors, radius, values["shot_speed"], values["shot_range"])
            self.extent = self.extent.grown(self.gun.reach)
        self.aims: bool = values["aims"]
        # This runs from the end of one attack to the next.
        self.period = round(values["every"] * tuning.RATE)
        self._shot_count: int = values["shots"] if values["attack"] == "spread" else 1
        rest = round(values["rest"] * tuning.RATE) if self.is_armoured else 0
        # The ticks of each phase of each reason to halt.
        self.halts: Mapping[str, Mapping[str, int]] = {
            "": {},
            "attack": {"tell": round(values["tell"] * tuning.RATE), "stunned": rest},
            "hit": {"hurt": _HURT_TICKS},
            "wake": {"roar": _ROAR_TICKS},
            "change": {"hurt": _HURT_TICKS, "retreat": _RETREAT_TICKS, "roar": _ROAR_TICKS},
        }
        self.halt_ticks = {name: sum(lengths.values()) for name, lengths in self.halts.items()}
        self.can_be_stunned = bool(self.gun and rest) or self.movement.can_stun

    def contact_in(self, phase: str) -> Contact:
        if phase in _HARMLESS_PHASES:
            return Contact.HARMLESS
        if phase == "stunned":
            return Contact.EXPOSED if self.fears_stomps else Contact.HARMLESS
        if not self.fears_stomps:
            return Contact.DEADLY
        return Contact.ARMOURED if self.is_armoured else Contact.STOMPABLE

    def is_open_to_dash(self, phase: str) -> bool:
        return self.fears_dashes and (
            phase == "stunned" if self.is_armoured else phase not in _HARMLESS_PHASES
        )

    def headings(self, middle: Heading) -> list[Heading]:
        """Return the heading of each shot of an attack, fanned out about one, 30 degrees apart."""
        heading = _turned(middle, -(self._shot_count - 1))
        return [_turned(heading, 2 * number) for number in range(self._shot_count)]


def _turned(heading: Heading, steps: int) -> Heading:
    """Turn a heading by some steps of 15 degrees."""
    x, y = heading
    sine = _SINE if steps > 0 else -_SINE
    for _ in range(abs(steps)):
        x, y = x * _COSINE - y * sine, x * sine + y * _COSINE
    return x, y
