"""The stag beetle's table of phases. In each he moves from one position to another, or stays where he is."""

from dataclasses import dataclass

from game.kinds.rules.bosses.boss import Action, Position
from game.sim.phases import Contact, Phase, PhaseTable

CHARGING, POUNCING, FLYING = 1, 2, 3  # These are his forms.
BURR_WAIT_TICKS = 80  # After sowing burrs, he waits this long for the last to land.


@dataclass(frozen=True)
class StagPhase(Phase):
    contact: Contact = Contact.ARMOURED
    haste: int = 0  # Each of his first two hits shortens the phase by this many ticks.
    cut: int = 0  # Once he has attacked, a brisk boss makes the phase this many ticks shorter.
    arc: int = 0  # He rises this many pixels above a straight line.
    slows_down: bool = False


_HARMLESS, _EXPOSED = Contact.HARMLESS, Contact.EXPOSED
PHASES = PhaseTable(
    StagPhase("wake", 36, events={0: "notice"}),
    StagPhase("roar", 56, _HARMLESS, {0: "roar"}, cut=32),
    StagPhase("glare", 20, haste=4, cut=10),
    # These are on the ground.
    StagPhase("paw", 52, events={0: "notice"}, haste=6),
    StagPhase("charge"),
    StagPhase("feint"),
    StagPhase("skid", 26, events={0: "skid"}, slows_down=True),
    StagPhase("tumble", 30, _HARMLESS, {0: "quake"}, cut=10, arc=44),
    StagPhase("stunned", 240, _EXPOSED, haste=10),
    StagPhase("reel", 40, _HARMLESS),
    StagPhase("rise", 36, _HARMLESS, {0: "pounce"}, cut=10, arc=56),
    StagPhase("crouch", 48, events={0: "notice"}, haste=5),
    StagPhase("leap", 28, _HARMLESS, {0: "pounce"}, cut=8, slows_down=True),
    StagPhase("drop", 30, haste=2),
    StagPhase("rear", 44, events={0: "roar"}),
    StagPhase("slam", 84, events={0: "quake"}),
    StagPhase("fling", 56, _HARMLESS, {0: "spring"}, cut=24, arc=150),
    # These are in the air.
    StagPhase("hover", 30, _HARMLESS, cut=24),
    StagPhase("soar", 52, _HARMLESS, haste=4, cut=22, slows_down=True),
    StagPhase("aim", 64, _HARMLESS, {0: "drone"}, haste=6, cut=12, slows_down=True),
    StagPhase("swoop", events={0: "pounce"}),
    StagPhase("sow", contact=_HARMLESS, events={0: "drone"}),
    StagPhase("spent", 330, _EXPOSED, haste=20),
)

# For each form: the round of attacks that he repeats after no hit, after one, and after two or more.
ROUNDS = {
    CHARGING: (("charge",), ("feint", "charge"), ("feint", "feint", "charge")),
    POUNCING: (("pounce",), ("stamp", "pounce"), ("feint", "stamp", "pounce")),
    FLYING: (("swoop", "rest"), ("sow", "swoop", "rest"), ("swoop", "sow", "swoop", "rest")),
}
BRISK_ROUNDS = {
    CHARGING: (("charge",), ("feint", "charge"), ("feint", "charge")),
    POUNCING: (("pounce",), ("stamp", "pounce"), ("feint", "pounce")),
    FLYING: (("swoop", "rest"), ("sow", "rest"), ("swoop", "rest")),
}


def position_in(action: Action, age: float) -> Position:
    """Return the middle of his feet, on a straight line or an arc. The lie of the ground is not counted."""
    row, start, target = PHASES[action.name], action.start, action.target
    ticks = action.ticks - BURR_WAIT_TICKS if action.name == "sow" else action.ticks
    share = min(max(age / ticks, 0), 1)
    if row.slows_down:
        share *= 2 - share
    elif action.name == "drop":
        share *= share
    y = start.y + (target.y - start.y) * share - 4 * row.arc * share * (1 - share)
    return Position(round(start.x + (target.x - start.x) * share), round(y))
