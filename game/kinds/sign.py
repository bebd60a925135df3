"""Signs."""

from game.kinds.base.piece import Piece, Placement
from game.kinds.base.properties import Property
from game.kinds.base.registry import placed
from game.sim.state import State

_READABLE_FROM = 30  # pixels


@placed
class Sign(Piece):
    name = "sign"
    meaning = "Shows its text when the hero is near."
    properties = {
        "text": Property("string", "", "plain text; `{jump}` and the other actions become the player's keys")
    }
    icon = "sign"

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement)
        self.text: str = placement.values["text"] or placement.text

    def speech(self, state: State) -> str:
        return self.text if self.box.grown(_READABLE_FROM).meets(state.x, state.y) else ""
