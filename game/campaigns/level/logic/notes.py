"""Remarks on a level's logic that are not mistakes."""

from collections.abc import Callable, Iterable, Iterator

from game.campaigns.level.logic.flags import LevelFlags
from game.kinds.rules.doors import Door
from game.sim.entity import Entity

_MOST_NAMED = 8


def logic_notes(
    flags: LevelFlags, entities: Iterable[Entity], place_of: Callable[[int], str]
) -> Iterator[str]:
    if unread := flags.unread:
        placed = [f"{name} ({place_of(flags.first_setters[name].id)})" for name in unread[:_MOST_NAMED]]
        names = ", ".join(placed) + (" and others" if len(unread) > _MOST_NAMED else "")
        yield f"No condition reads the flag {names}. To use a flag, name it in a when or an opens_when."
    # Timed switches on both sides of a door are usual, and are meant as "either".
    doors = [door for door in entities if isinstance(door, Door)]
    shared = [door for door in doors if sum(switch.survives_death for switch in door.switches) > 1]
    if shared:
        places = ", ".join(place_of(door.object_id) for door in shared[:_MOST_NAMED])
        yield f"Any one of its switches opens the door of {places}. To need them all, use sets and opens_when."
