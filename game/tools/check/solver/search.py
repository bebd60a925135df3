"""A best-first search of the real simulation, for a run to any one of some goals."""

from collections.abc import Hashable, Iterable, Sequence
from math import inf

from game.sim.entity import Entity, Role
from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import FAR
from game.tools.check.solver.frontier import Frontier
from game.tools.check.solver.heuristics import along, towards
from game.tools.check.solver.moves import DASHES, Move, moves_from
from game.tools.check.solver.nodes import Cell, Node, cell_of
from game.tools.check.solver.respawn import respawned
from game.tools.check.solver.search_space import SearchSpace, has_goal
from game.tools.check.solver.winning_run import WinningRun

_PATIENCE = 150  # steps without coming nearer, after which another guide has a turn; it grows
_SHUT_IN_STEPS = 500  # spent where there seems to be no way, mostly to map where the hero gets to
_MOST_MARKS = 20_000
_MOST_DEATHS = 64


class Search:
    def __init__(
        self,
        space: SearchSpace,
        goals: Sequence[Entity],
        budget: Budget,
        trail: WinningRun | None = None,
        allowed: int = -1,
    ) -> None:
        """He joins the `trail` wherever he meets it. `allowed` has the bits of the triggers that he may reach."""
        self.found: Node | None = None
        self.cells: set[Cell] = set()  # where the middle of the hero has been, alive
        self.farthest: Cell | None = None  # the nearest of them to a goal, unless he is shut in
        self.last_words: dict[
            Hashable, Node
        ] = {}  # a state for each thing that he could come back to by dying
        self._space, self._goals, self._budget = space, goals, budget
        self._trail, self._allowed = trail, allowed
        self._compass = towards(space, goals, budget)
        self._guides = [self._compass]
        if trail and goals == space.exits:
            self._guides.insert(0, along(space, trail, budget))
        if space.triggers:
            self._guides.append(towards(space, goals, budget, greedy=False))
        self._frontier = Frontier(space, self._guides[0], budget)
        self._landmarks = dict.fromkeys(
            space.level.with_role(Role.CHECKPOINT, Role.TRIGGER), 0
        )  # and failures
        self._sought: list[Entity] = []  # the landmarks of this turn
        self._followed: set[Hashable] = set()
        self._may_die = self._arrived = False
        self._distance = FAR
        self._steps = self._turn = self._stalled = self._failures = 0

    @property
    def exhausted(self) -> bool:
        return not self._frontier

    @property
    def shut_in(self) -> bool:
        """Whether even a hero who could fly would get to no goal from anywhere that he has been."""
        return self._distance == FAR

    def start_from(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._budget.look_at_clock()
            self._add(node, eventful=True)

    def allow_deaths(self, last_words: Iterable[Node]) -> None:
        """From now on he may press retry: in these states, and whenever he has gained something."""
        self._may_die = True
        for node in list(last_words):
            self._retry(node)

    def run(self, steps: float = inf) -> Node | None:
        """Search on, until a goal is found, these steps are spent or it is hopeless."""
        end, frontier = self._steps + steps, self._frontier
        while not self.found and frontier and self._steps < end:
            if self.shut_in and self._steps >= _SHUT_IN_STEPS:
                break
            before = frontier.distance
            self._budget.spend()
            self._expand(*frontier.pop())
            self._steps += 1
            self._stalled = 0 if frontier.distance < before else self._stalled + 1
            if self._arrived:
                self._seek_landmarks()
            elif self._stalled > _PATIENCE + 10 * self._failures:
                self._give_up_turn()
        return self.found

    def _give_up_turn(self) -> None:
        """Guides to the goal take turns with one to landmarks, which mark the way that the designer meant."""
        state, self._stalled = self._frontier.nearest, 0
        self._failures += 1
        if missed := [it for it in self._sought if it in self._landmarks]:
            self._landmarks[
                min(missed, key=lambda it: abs(it.box.left - state.x) + abs(it.box.top - state.y))
            ] += 1
        if self._sought or not self._landmarks:
            self._seek_goal()
        else:
            self._seek_landmarks()

    def _seek_goal(self) -> None:
        self._sought, self._turn = [], self._turn + 1
        self._frontier.aim(self._guides[self._turn % len(self._guides)])

    def _seek_landmarks(self) -> None:
        fewest = min(self._landmarks.values(), default=0)
        self._sought = [it for it, failures in self._landmarks.items() if failures == fewest]
        self._arrived, self._stalled = False, 0
        if self._sought:
            self._frontier.aim(towards(self._space, self._sought, self._budget))
        else:
            self._seek_goal()

    def _expand(self, node: Node, dashing: bool) -> None:
        state = node.state
        if self._trail and not dashing:
            for tick, wait in self._trail.joins(state):
                self._follow(self._trail, node, tick, wait)
        for move in DASHES if dashing else self._moves(state):
            self._try(node, move)

    def _moves(self, state: State) -> list[Move]:
        may_wait = state.grounded and self._space.waiting_may_help(state)
        return moves_from(state, self._space.level.terrain, may_wait)

    def _follow(self, trail: WinningRun, start: Node, tick: int, wait: Move) -> None:
        if len(self._followed) > _MOST_MARKS:
            self._followed.clear()
        node = self._try(start, wait) if wait else start
        while node and not self.found and (move := trail.next_move(tick)):
            node, tick = self._follow_move(node, move), tick + len(move)
            if not node or not trail.keeps_to(tick, state := node.state):
                return
            mark = (
                tick,
                state.x,
                state.y,
                state.tick if self._space.movers_near(state) else 0,
                self._space.inventory(state),
            )
            if mark in self._followed:
                return
            self._followed.add(mark)

    def _follow_move(self, node: Node, move: Move) -> Node | None:
        return self._try(node, move)

    def _try(self, parent: Node, move: Move) -> Node | None:
        state, step, eventful = parent.state.copy(), self._space.level.step, False
        for buttons in move:
            self._budget.look_at_clock()  # in a crowd, one tick is milliseconds
            if step(state, buttons):
                if state.dying:
                    return None
                eventful = True
        node = Node(state, parent, move)
        return node if self._add(node, eventful) else None

    def _add(self, node: Node, eventful: bool) -> bool:
        """Returns whether he may go on from it."""
        state = node.state
        if eventful:
            held = self._space.inventory(state)
            if held.reached & ~self._allowed:
                return False
            self._note_reached(node)
            gains = held.kept, held.opened, state.home
            if gains not in self.last_words and not state.finished:
                self._note_gains(gains, node)
        if state.finished:
            return False
        if eventful or cell_of(state) not in self.cells:
            self._note_place(state)
        self._frontier.add(node)
        return True

    def _note_place(self, state: State) -> None:
        distance = self._compass(state, self._space.inventory(state))
        self.cells.add(cell_of(state))
        if distance < self._distance:
            self._distance, self.farthest = distance, cell_of(state)

    def _note_reached(self, node: Node) -> None:
        state = node.state
        if not self.found and any(has_goal(goal, state) for goal in self._goals):
            self.found = node
        for entity in self._space.level.near(state.x, state.y):
            if entity in self._landmarks and entity.is_reached(state):
                del self._landmarks[entity]
                self._arrived |= entity in self._sought

    def _note_gains(self, gains: Hashable, node: Node) -> None:
        if len(self.last_words) >= _MOST_DEATHS:
            del self.last_words[next(iter(self.last_words))]
        self.last_words[gains] = node
        if self._may_die:
            self._retry(node)

    def _retry(self, node: Node) -> None:
        if back := respawned(self._space.level, node, self._budget):
            self._add(back, eventful=True)
