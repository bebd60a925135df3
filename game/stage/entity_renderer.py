"""The pieces of a level on the stage: finding those in view, and letting each draw itself."""

from collections.abc import Container, Iterable

from game.anchors import FEET, Pair
from game.kinds.base.piece import OVER_HERO, Piece
from game.kinds.base.pose import Pose
from game.palette import WHITE, Color
from game.sim.box_index import BoxIndex
from game.sim.state import Box, State
from game.stage.skin import Skin
from game.stage.sprite_resolver import SpriteResolver
from game.ui.painter import HEIGHT, WIDTH, Painter

_SQUARE = 128  # pixels
_OWNED = 0.4
_OVERHANG = 24  # of a picture beyond its piece's box


class EntityRenderer:
    """It is the Pen that kinds draw with."""

    def __init__(self, pieces: Iterable[Piece], resolver: SpriteResolver, painter: Painter) -> None:
        self.clock, self.blend = 0, 1.0
        self.view = Box(0, 0, WIDTH, HEIGHT)
        self._resolver, self._painter = resolver, painter
        # Those on the campaign's own page are kept together, as each change of page is a draw call.
        ordered = sorted(pieces, key=lambda it: (it.depth, it in resolver.skins))
        self._reaches = {it: self._reach(it) for it in ordered}
        self._index = BoxIndex(self._reaches.items())
        self._near: list[Piece] = []
        self._veiling: list[Piece] = []  # those in view
        self._square: tuple[int, int] | None = None
        self._left = self._top = 0
        self._solidity: float = 1  # of the piece being drawn
        self._eased: dict[
            object, tuple[float, int]
        ] = {}  # each value, and the clock that it was last asked at

    def draw_all(
        self, state: State, clock: int, blend: float, left: int, top: int, owned: Container[int] = ()
    ) -> list[Piece]:
        """Prizes that are `owned` are ghosts of themselves. Returns what is left to draw over the hero."""
        self.clock, self.blend, self._left, self._top = clock, 1 if state.finished else blend, left, top
        self.view, self._veiling, later = Box(left, top, left + WIDTH, top + HEIGHT), [], []
        for piece in self._near_view():
            if self._reaches[piece].overlaps(self.view):
                if piece.veils and piece not in self._resolver.skins:
                    self._veiling.append(piece)
                if piece.depth >= OVER_HERO:
                    later.append(piece)
                else:
                    self.draw_piece(piece, state, _OWNED if piece.object_id in owned else 1)
        return later

    def draw_veils(self, state: State) -> None:
        self._solidity = 1
        for piece in self._veiling:
            piece.veil(self, state)

    def draw_piece(self, piece: Piece, state: State, solidity: float = 1) -> None:
        self._solidity = solidity
        if piece in self._resolver.skins:
            self._draw_costume(self._resolver.skins[piece], piece.pose(self, state))
        else:
            piece.draw(self, state)

    def _draw_costume(self, skin: Skin, pose: Pose | None) -> None:
        if pose is not None:
            x, y = skin.place[0] + pose.shift[0], skin.place[1] + pose.shift[1]
            skin.draw(self._painter, x - self._left, y - self._top, pose, self.clock, opacity=self._solidity)

    def _reach(self, piece: Piece) -> Box:
        if (skin := self._resolver.skins.get(piece)) is None:
            return piece.extent.grown(_OVERHANG)
        beyond = (abs(own - side) for own, side in zip(skin.reach, piece.box, strict=True))
        return piece.extent.grown(max(beyond))

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        step: float | None = None,
        anchor: Pair = FEET,
        scale: Pair = (1, 1),
        color: Color = WHITE,
        opacity: float = 255,
    ) -> None:
        picture = self._resolver.frame(name) if step is None else self._resolver.cycle(name, step)
        self._painter.add(
            picture, x - self._left, y - self._top, anchor, scale, color, opacity * self._solidity
        )

    def ease(self, subject: object, goal: float, ticks: int) -> float:
        value, then = self._eased.get(subject, (goal, self.clock))
        reach = abs(self.clock - then) / ticks
        value = min(max(goal, value - reach), value + reach)
        self._eased[subject] = value, self.clock
        return value

    def _near_view(self) -> list[Piece]:
        """What may show while the view's corner stays in one square."""
        x, y = self._left // _SQUARE * _SQUARE, self._top // _SQUARE * _SQUARE
        if (x, y) != self._square:
            self._square = x, y
            self._near = self._index.overlapping(Box(x, y, x + WIDTH + _SQUARE, y + HEIGHT + _SQUARE))
        return self._near
