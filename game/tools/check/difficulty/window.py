"""Measuring the window of one press: the ticks in a row at which it can fall and the hero still get through.

The press is made later and earlier than in the recorded run; such an error is a slip. After a slip the rest of the
recording is played. If that fails, a small search tries the corrections that a player would make.
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count

from game.sim.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.state import State
from game.tools.check.solver.search_space import SearchSpace

WIDEST_WINDOW = 20  # ticks; no window is measured further
SETTLE_TICKS = 30  # a press needs this long to show what it leads to
_ACTIONS = JUMP | DASH
_STRIDE = 3  # ticks between two corrections
_RECOVERY_STEPS = 70  # the search for corrections expands this many states for one slip
_OVERTIME_TICKS = 30  # that search may go this far past the end of the recording
_CLOSE_ON_GROUND, _CLOSE_IN_AIR = 12, 8  # pixels within which he has caught up with the recording
_EARLY_TICKS = 10  # he may get there this much sooner than it did
_PIXELS_PER_TICK = 3  # one tick further into the recording makes up for being this far off it


def press_at(before: State, buttons: int) -> str:
    """Return the name of what has to be timed at this tick, or "" if nothing has."""
    pressed = buttons & ~before.held
    if before.dying:
        return ""
    if pressed & _ACTIONS:
        return "dash" if pressed & DASH else "jump"
    if before.rising and before.held & ~buttons & JUMP:
        return "release"
    return "steer" if pressed & (LEFT | RIGHT | UP | DOWN) else ""


class PressWindow:
    """The press `inputs[index]` of a recording that begins at `start`. A state that `is_won` is through at once."""

    def __init__(
        self, space: SearchSpace, start: State, inputs: list[int], index: int, is_won: Callable[[State], bool]
    ) -> None:
        self._space, self._inputs, self._index, self._is_won = space, inputs, index, is_won
        self.states = [start]  # the recording's state before each input, and after the last
        self._allows_wall_jump = True
        for buttons in inputs:
            self.states.append(self._after(self.states[-1], (buttons,)))
        # A wall jump that the recording did not make is no rescue: it turns a spare hop into an extra jump.
        self._allows_wall_jump = any(state.locked for state in self.states)
        self._starts_action = [
            bool(buttons & ~state.held & _ACTIONS)
            for state, buttons in zip(self.states, inputs, strict=False)
        ]
        settled = self.states[index + SETTLE_TICKS :]
        self._safe_states = [state for state in settled if state.grounded or state is self.states[-1]]

    def measure(self, limit: int) -> int:
        late = self._leeway(direction=1, limit=limit - 1)
        early = self._leeway(direction=-1, limit=limit - 1 - late)
        return early + 1 + late

    def _leeway(self, direction: int, limit: int) -> int:
        """Return the largest slip that he survives. Strides come first, as no danger passes within a stride."""
        safe = 0
        while safe < limit:
            slip = min(safe + _STRIDE, limit)
            if not self._survives(direction * slip):
                while safe + 1 < slip and self._survives(direction * (safe + 1)):
                    safe += 1
                break
            safe = slip
        return safe

    def _survives(self, slip: int) -> bool:
        """Return whether he gets through if the press is this many ticks late, or early if that is negative."""
        inputs, index = self._inputs, self._index
        on_time = self.states[index]
        if slip > 0:
            state = self._after(on_time, (on_time.held,) * slip)
        elif index + slip < 0 or any(self._starts_action[index + slip : index]):
            return False  # it would come before an earlier jump or dash
        else:
            state = self.states[index + slip].copy()
            state.held &= ~(inputs[index] & ~on_time.held)  # he has let go of the button in time
        # He cannot correct an early press before it was due.
        reacts_at = min(index + max(-slip, _STRIDE), len(inputs))
        state = self._after(state, inputs[index:reacts_at])
        return self._is_through(self._after(state, inputs[reacts_at:])) or self._recovers(state, reacts_at)

    def _is_through(self, state: State) -> bool:
        if state.dying:
            return False
        return self._is_won(state) or any(self._has_caught_up(state, safe) for safe in self._safe_states)

    def _recovers(self, state: State, index: int) -> bool:
        """Search best-first for corrections that get him through, from this index of the recording on."""
        end, order = len(self._inputs), count()
        seen: set[tuple[int, ...]] = set()
        queue = [] if state.dying else [(0.0, next(order), state, index)]
        for _ in range(_RECOVERY_STEPS):
            if not queue:
                break
            _, _, state, index = heappop(queue)
            if self._is_through(state):
                return True
            if state.finished or index >= end + _OVERTIME_TICKS:
                continue
            for move, next_index in self._corrections(state, index):
                after = self._after(state, move)
                key = next_index, after.x, after.y, int(after.speed_x), int(after.speed_y), after.tick >> 2
                if not after.dying and key not in seen:
                    seen.add(key)
                    reached = min(next_index, end)
                    score = _deviation(after, self.states[reached]) - _PIXELS_PER_TICK * reached
                    heappush(queue, (score, next(order), after, next_index))
        return False

    def _corrections(self, state: State, index: int) -> list[tuple[Sequence[int], int]]:
        """Return moves, each with the index of the recording that comes after it. None adds a jump or a dash."""
        planned = tuple(self._inputs[index : index + _STRIDE]) or (self._inputs[-1],) * _STRIDE
        next_index = index + len(planned)
        moves: list[tuple[Sequence[int], int]] = [(planned, next_index)]
        if not any(buttons & DASH for buttons in planned):  # steer, but let a dash keep its aim
            for side in (LEFT, RIGHT, 0):
                steered = tuple(buttons & ~(LEFT | RIGHT) | side for buttons in planned)
                if steered != planned:
                    moves.append((steered, next_index))
        if state.held & ~planned[-1] & JUMP and not state.grounded:  # hold a jump longer
            moves.append((tuple(buttons | JUMP for buttons in planned), next_index))
        if index < len(self._inputs):
            moves.append(((state.held,) * 2, index))  # put off the rest by two ticks
            if any(self._starts_action[index : index + _STRIDE]):
                moves.append(((state.held,), index))  # put it off by one
            elif next_index < len(self._inputs):
                moves.append((planned[-1:], next_index))  # bring it forward
        return moves

    def _has_caught_up(self, state: State, recorded: State) -> bool:
        """Return whether he is about where the recording was, and no worse off."""
        close = _CLOSE_ON_GROUND if recorded.grounded else _CLOSE_IN_AIR
        if abs(state.x - recorded.x) > close or abs(state.y - recorded.y) > close:
            return False
        if recorded.finished or state.tick < recorded.tick - _EARLY_TICKS:
            return False
        if not state.grounded and (recorded.grounded or (recorded.can_dash and not state.can_dash)):
            return False
        inventory, wanted = self._space.inventory(state), self._space.inventory(recorded)
        return not wanted.reached & ~inventory.reached and inventory.hits >= wanted.hits

    def _after(self, state: State, move: Sequence[int]) -> State:
        state, step = state.copy(), self._space.level.step
        for buttons in move:
            step(state, buttons)
            if state.locked and not self._allows_wall_jump:  # a wall jump locks the steering
                state.dying = 1
            if state.dying and not self.states[0].dying:
                break
        return state


def _deviation(state: State, recorded: State) -> float:
    """Return the pixels between two states. Speed counts too, so that a correction does not overshoot."""
    across = state.x - recorded.x + (state.speed_x - recorded.speed_x) / 30
    return abs(across) + abs(state.y - recorded.y)
