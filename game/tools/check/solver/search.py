"""A best-first search of the real simulation, for a run to any one of some goals.

Each step expands the frontier's best node. When the search stops coming nearer, it changes its heuristic. It takes
turns between heading for the goals and heading for landmarks: the checkpoints and triggers that it has not yet
reached, which mark the way that the designer meant.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import inf

from game.sim.entity import Entity, Role
from game.sim.state import State
from game.tools.check.solver.budget import Budget
from game.tools.check.solver.distance_field import UNREACHABLE
from game.tools.check.solver.expander import Expander
from game.tools.check.solver.frontier import Frontier
from game.tools.check.solver.heuristics import ALL_TRIGGERS, along_run, to_goals
from game.tools.check.solver.nodes import Cell, Node, cell_of
from game.tools.check.solver.respawn import respawned
from game.tools.check.solver.search_space import SearchSpace, has_goal
from game.tools.check.solver.winning_run import WinningRun

_PATIENCE = 150  # a turn fails after this many steps without coming nearer; each failure adds ten
_SHUT_IN_STEPS = 500  # are spent where there seems to be no way, mostly to map where the hero gets to
_MOST_RETRY_POINTS = 64


class Search(Expander):
    def __init__(
        self,
        space: SearchSpace,
        goals: Sequence[Entity],
        budget: Budget,
        winning_run: WinningRun | None = None,
        allowed_triggers: int = ALL_TRIGGERS,
    ) -> None:
        """The hero joins `winning_run` wherever he meets it, and reaches only the triggers in the mask."""
        super().__init__(space, budget, winning_run)
        self.visited_cells: set[Cell] = set()
        self.nearest_cell: Cell | None = None  # the visited cell nearest to a goal, unless he is shut in
        # A death keeps his checkpoint, lasting triggers and opened gates. This has one node for each such set.
        self.retry_points: dict[Hashable, Node] = {}
        self._goals, self._allowed_triggers = goals, allowed_triggers
        self._may_die = False
        self._distance_to_goal = to_goals(space, goals, budget)
        self._least_distance = UNREACHABLE
        self._heuristics = [self._distance_to_goal]
        if winning_run and goals == space.exits:
            self._heuristics.insert(0, along_run(space, winning_run, budget))
        if space.triggers:
            self._heuristics.append(to_goals(space, goals, budget, greedy=False))
        self._frontier = Frontier(space, self._heuristics[0], budget)
        landmarks = *space.level.with_role(Role.CHECKPOINT), *space.triggers
        # Each landmark that is not yet reached has a count of the turns that failed to get there.
        self._landmarks = dict.fromkeys(sorted(landmarks, key=lambda entity: entity.index), 0)
        self._sought_landmarks: list[Entity] = []  # is empty in a turn that heads for the goals
        self._reached_sought = False
        self._steps = self._stalled_steps = self._goal_turns = self._failed_turns = 0

    @property
    def is_exhausted(self) -> bool:
        return not self._frontier

    @property
    def is_shut_in(self) -> bool:
        """Whether even a hero who could fly would get to no goal from anywhere that he has been."""
        return self._least_distance == UNREACHABLE

    def start_from(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._budget.check_deadline()
            self._add(node, eventful=True)

    def allow_deaths(self, retry_points: Iterable[Node]) -> None:
        """Let the hero press retry at these nodes, and from now on whenever he gains what a death keeps."""
        self._may_die = True
        for node in list(retry_points):
            self._retry(node)

    def run(self, steps: float = inf) -> Node | None:
        """Search on until a goal is found, the steps are spent or there is no hope. Return the goal's node."""
        last_step = self._steps + steps
        while not self.found and self._frontier and self._steps < last_step:
            if self.is_shut_in and self._steps >= _SHUT_IN_STEPS:
                break
            before = self._frontier.least_distance
            self._expand(*self._frontier.pop())
            self._steps += 1
            self._stalled_steps = 0 if self._frontier.least_distance < before else self._stalled_steps + 1
            if self._reached_sought:
                self._seek_landmarks()
            elif self._stalled_steps > _PATIENCE + 10 * self._failed_turns:
                self._fail_turn()
        return self.found

    def _fail_turn(self) -> None:
        """Count a failure against the landmark that the hero came nearest to, and start the other kind of turn."""
        self._stalled_steps = 0
        self._failed_turns += 1
        if missed := [landmark for landmark in self._sought_landmarks if landmark in self._landmarks]:
            x, y = self._frontier.nearest_state.x, self._frontier.nearest_state.y
            nearest = min(missed, key=lambda landmark: abs(landmark.box.left - x) + abs(landmark.box.top - y))
            self._landmarks[nearest] += 1
        if self._sought_landmarks or not self._landmarks:
            self._seek_goals()
        else:
            self._seek_landmarks()

    def _seek_goals(self) -> None:
        self._sought_landmarks = []
        self._goal_turns += 1
        self._frontier.set_heuristic(self._heuristics[self._goal_turns % len(self._heuristics)])

    def _seek_landmarks(self) -> None:
        """Head for the landmarks that have failed least often."""
        fewest = min(self._landmarks.values(), default=0)
        self._sought_landmarks = [landmark for landmark, count in self._landmarks.items() if count == fewest]
        self._reached_sought = False
        self._stalled_steps = 0
        if self._sought_landmarks:
            self._frontier.set_heuristic(to_goals(self._space, self._sought_landmarks, self._budget))
        else:
            self._seek_goals()

    def _add(self, node: Node, eventful: bool) -> bool:
        state = node.state
        if eventful:
            inventory = self._space.inventory(state)
            if inventory.reached & ~self._allowed_triggers:
                return False
            self._note_reached(node)
            kept_on_death = inventory.kept, inventory.opened, state.home, state.checkpoint_toggled
            if kept_on_death not in self.retry_points and not state.finished:
                self._note_retry_point(kept_on_death, node)
        if state.finished:
            return False
        if eventful or cell_of(state) not in self.visited_cells:
            self._note_visit(state)
        self._frontier.add(node)
        return True

    def _note_visit(self, state: State) -> None:
        distance = self._distance_to_goal(state, self._space.inventory(state))
        self.visited_cells.add(cell_of(state))
        if distance < self._least_distance:
            self._least_distance, self.nearest_cell = distance, cell_of(state)

    def _note_reached(self, node: Node) -> None:
        state = node.state
        if not self.found and any(has_goal(goal, state) for goal in self._goals):
            self.found = node
        for entity in self._space.level.near(state.x, state.y):
            if entity in self._landmarks and entity.is_reached(state):
                del self._landmarks[entity]
                self._reached_sought |= entity in self._sought_landmarks

    def _note_retry_point(self, kept_on_death: Hashable, node: Node) -> None:
        if len(self.retry_points) >= _MOST_RETRY_POINTS:
            del self.retry_points[next(iter(self.retry_points))]  # the oldest
        self.retry_points[kept_on_death] = node
        if self._may_die:
            self._retry(node)

    def _retry(self, node: Node) -> None:
        if respawn := respawned(self._space.level, node, self._budget):
            self._add(respawn, eventful=True)
