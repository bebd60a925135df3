"""Characters that the hero can talk to."""

import re
from typing import NamedTuple

from game.sim.entity import Remembering
from game.sim.map_entity import MapEntity, Placement, Scale
from game.sim.state import Box, Event, State
from game.sim.verbs import use_up

_REACH = 14  # The hero can begin a talk from this many pixels away.
_EARSHOT = 48  # The talk ends when he is further away than this.


class Talk(NamedTuple):
    page: int
    since: int  # The page was turned at this tick.


class Talker(MapEntity, Remembering[Talk | None]):
    """A talker is met when a talk ends, however it ends.

    So a talker whose own flag takes it away is heard out first.
    """

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.scale = Scale.of(placement, is_resizable=True)
        self.label = placement.label
        paragraphs = re.split(
            r"\n\s*\n", "\n".join((placement.values["text"] or placement.text).splitlines())
        )
        self.pages = [page.strip() for page in paragraphs if page.strip()]
        if not self.pages:
            placement.report("wrong-type", "the talker has nothing to say", "Write its text.")

    @property
    def extent(self) -> Box:
        return self.box.grown(_EARSHOT)

    def present(self, state: State) -> bool:
        return True

    def is_reached(self, state: State) -> bool:
        return not super().present(state)

    def needs_his_place(self, state: State) -> bool:
        return False

    def answers_up(self, state: State) -> bool:
        return bool(self.pages) and state.touches(
            self.extent if self.recall(state) else self.box.grown(_REACH)
        )

    def touch(self, state: State, last_y: int, events: list[Event]) -> None:
        talk = self.recall(state)
        if not self.answers_up(state):
            if talk:
                self._end_talk(state, events)
        elif use_up(state):
            page = talk.page + 1 if talk else 0
            if page < len(self.pages):
                self.remember(state, Talk(page, state.tick))
                events.append(Event("talk", *self.box.center))
            else:
                self._end_talk(state, events)

    def _end_talk(self, state: State, events: list[Event]) -> None:
        self.remember(state, None)
        self.consume(state, events, "talk_ends")
