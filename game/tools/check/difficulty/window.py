"""The window of one press: the ticks in a row at which it can fall, and the hero still get through."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count

from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.state import State
from game.tools.check.solver.search_space import SearchSpace

WIDEST = 20  # ticks; no window is measured further
SEQUEL = 30  # ticks after a press, before which it has not shown what it leads to
_DEEDS = JUMP | DASH
_STRIDE = 3  # ticks between two corrections
_MOST_STRIDES = 70  # that are tried for one slip
_OVERTIME = 10  # strides past the end of the passage
_CLOSE_ON_GROUND, _CLOSE_IN_AIR = 12, 8  # pixels
_EARLY = 10  # ticks by which he may be there sooner
_HURRY = 3  # pixels astray that one tick of headway makes up for


def press_at(before: State, buttons: int) -> str:
    """What has to be timed at this tick, if anything."""
    pressed = buttons & ~before.held
    if before.dying:
        return ""
    if pressed & _DEEDS:
        return "dash" if pressed & DASH else "jump"
    if before.rising and before.held & ~buttons & JUMP:
        return "release"
    return "steer" if pressed & (LEFT | RIGHT | UP | DOWN) else ""


class Passage:
    """A stretch of a run around one press, which is `inputs[at]`. `is_won` ends it early."""

    def __init__(
        self,
        space: SearchSpace,
        start: State,
        inputs: Sequence[int],
        at: int,
        is_won: Callable[[State], bool],
    ) -> None:
        self._space, self._inputs, self._at, self._is_won = space, inputs, at, is_won
        self.states, self._has_wall_jump = [start], True
        for buttons in inputs:
            self.states.append(self._after(self.states[-1], (buttons,)))
        self._deeds = [
            bool(it & ~state.held & _DEEDS) for state, it in zip(self.states, inputs, strict=False)
        ]
        self._has_wall_jump = any(state.locked for state in self.states)
        end = self.states[-1]
        self._havens = [state for state in self.states[at + SEQUEL :] if state.grounded or state is end]

    def window(self, most: int) -> int:
        late = self._leeway(1, most - 1)
        return 1 + late + self._leeway(-1, most - 1 - late)

    def _leeway(self, way: int, most: int) -> int:
        """In strides, and then tick by tick: nothing that kills is gone again within a stride."""
        safe = 0
        while safe < most and self._survives(way * (slip := min(safe + _STRIDE, most))):
            safe = slip
        while safe < most and safe + 1 < slip and self._survives(way * (safe + 1)):
            safe += 1
        return safe

    def _survives(self, slip: int) -> bool:
        inputs, at = self._inputs, self._at
        if slip > 0:
            state = self._after(self.states[at], (self.states[at].held,) * slip)
        elif at + slip < 0 or any(self._deeds[at + slip : at]):
            return False
        else:
            state = self.states[at + slip].copy()
            state.held &= ~(inputs[at] & ~self.states[at].held)  # he has let go of it in time
        # He cannot take an early press back before it was due.
        sure = min(at + max(-slip, _STRIDE), len(inputs))
        state = self._after(state, inputs[at:sure])
        return self._is_through(self._after(state, inputs[sure:])) or self._recovers(state, sure)

    def _is_through(self, state: State) -> bool:
        return not state.dying and (
            self._is_won(state) or any(self._is_as_well_off(state, it) for it in self._havens)
        )

    def _recovers(self, start: State, tick: int) -> bool:
        """He may steer, hold a jump longer, and retime the later jumps and dashes, but make no more of them."""
        end, order, seen = len(self._inputs), count(), set[tuple[int, ...]]()
        queue = [(0.0, next(order), start, tick)] * (not start.dying)
        for _ in range(_MOST_STRIDES):
            if not queue:
                break
            _, _, state, tick = heappop(queue)
            if self._is_through(state):
                return True
            if state.finished or tick >= end + _OVERTIME * _STRIDE:
                continue
            for move, then in self._corrections(state, tick):
                after = self._after(state, move)
                key = then, after.x, after.y, int(after.speed_x), int(after.speed_y), after.tick >> 2
                if not after.dying and key not in seen:
                    seen.add(key)
                    price = self._astray(after, then) - _HURRY * min(then, end)
                    heappush(queue, (price, next(order), after, then))
        return False

    def _corrections(self, state: State, tick: int) -> list[tuple[Sequence[int], int]]:
        """Moves, each with the tick of the passage that it brings him to."""
        planned = self._inputs[tick : tick + _STRIDE] or (self._inputs[-1],) * _STRIDE
        then = tick + len(planned)
        moves = [(planned, then)]
        if not any(it & DASH for it in planned):  # a dash keeps its aim
            steered = (tuple(it & ~(LEFT | RIGHT) | way for it in planned) for way in (LEFT, RIGHT, 0))
            moves += ((move, then) for move in steered if move != tuple(planned))
        if state.held & ~planned[-1] & JUMP and not state.grounded:
            moves.append((tuple(it | JUMP for it in planned), then))
        if tick < len(self._inputs):
            moves.append(((state.held,) * 2, tick))
            if any(self._deeds[tick : tick + _STRIDE]):
                moves.append(((state.held,), tick))
            elif then < len(self._inputs):
                moves.append((planned[-1:], then))
        return moves

    def _astray(self, state: State, tick: int) -> float:
        meant = self.states[min(tick, len(self._inputs))]
        # By where each is heading, so that he does not overshoot.
        across = state.x - meant.x + (state.speed_x - meant.speed_x) / 30
        return abs(across) + abs(state.y - meant.y)

    def _is_as_well_off(self, state: State, meant: State) -> bool:
        close = _CLOSE_ON_GROUND if meant.grounded else _CLOSE_IN_AIR
        if (
            state.tick < meant.tick - _EARLY
            or abs(state.x - meant.x) > close
            or abs(state.y - meant.y) > close
        ):
            return False
        if meant.finished or not (
            state.grounded or (not meant.grounded and state.can_dash >= meant.can_dash)
        ):
            return False
        held, wanted = self._space.inventory(state), self._space.inventory(meant)
        return not wanted.reached & ~held.reached and held.hits >= wanted.hits

    def _after(self, state: State, move: Sequence[int]) -> State:
        state, step = state.copy(), self._space.level.step
        for buttons in move:
            step(state, buttons)
            if state.locked and not self._has_wall_jump:  # a hop that was to spare is no rescue
                state.dying = 1
            if state.dying and not self.states[0].dying:
                break
        return state
