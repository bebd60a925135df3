"""Finding the state in which a real run is at each checkpoint of a level, by playing known runs back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import NamedTuple

from atlas_core import AssetError
from game.app.resume import TICKS_A_FRAME, retry_inputs
from game.campaigns.campaign import LevelEntry
from game.campaigns.level.level_file import LevelFile
from game.saves.progress import Progress
from game.saves.replay import Replay, decode, read_replay, replay_beside
from game.sim.entity import Role, bits_of
from game.sim.level import Level
from game.sim.rules import RULES
from game.sim.state import State
from game.stage.run import Run

Place = tuple[int, int]  # the hero's top left at the spawn or at a checkpoint

_TRAIL_TICKS = 6  # A run's state is noted this often.
_PASSING = 64  # A run that comes within this many pixels of a checkpoint could have touched it.


class Start(NamedTuple):
    """A place from which to practise."""

    file: LevelFile  # under the rules of the run that `state` is from
    place: Place
    state: State | None  # None if it is not known what a run has done by the time that it gets there
    gems: Sequence[int] = ()  # the object ids of the gems between here and the next start

    def new_run(self) -> Run:
        run = Run(self.file.level, self.place)
        if self.state:
            run.state, run.previous = self.state.copy(), self.state.copy()
        return run


def known_runs(progress: Progress, entry: LevelEntry, file: LevelFile) -> list[Replay]:
    """Return the player's record for today's edition of a level, and the level's own replay, as far as they exist."""
    best = progress.best(entry, file)
    runs = [Replay(decode(best.inputs), rules=RULES[best.rules])] if best and best.rules in RULES else []
    with suppress(AssetError):
        runs.append(read_replay(replay_beside(entry.path)))
    return [run for run in runs if run.start is None]


class _Route:
    """The way that one run takes."""

    def __init__(self, file: LevelFile) -> None:
        self.file = file
        self.arrivals: dict[Place, State] = {}  # the state at its first touch of each checkpoint
        self.trail = [file.level.start()]

    def nearest(self, point: Place) -> State:
        return min(self.trail, key=lambda state: dist((state.x, state.y), point))

    def arrival_tick(self, place: Place) -> int:
        """Return when the run touches a checkpoint, or else when it comes nearest to it."""
        return self.arrivals[place].tick if place in self.arrivals else self.nearest(place).tick


class Survey:
    """Plays runs back a slice at a time. A later one is used only for the checkpoints that those before it skip."""

    def __init__(self, file: LevelFile, runs: Sequence[Replay]) -> None:
        self._file, self._routes = file, list[_Route]()
        places = (checkpoint.box.stance for checkpoint in file.level.with_role(Role.CHECKPOINT))
        self._places = [place for place in dict.fromkeys(places) if place != file.level.spawn]
        self._played, self._total = 0, sum(len(run.inputs) for run in runs)
        self._slices = self._play(runs)

    @property
    def fraction_done(self) -> float:
        return self._played / self._total

    def advance(self) -> bool:
        """Play the next slice, and return whether it was the last."""
        return next(self._slices, True)

    def _play(self, runs: Sequence[Replay]) -> Iterator[bool]:
        for run in runs:
            route = _Route(self._file.with_rules(run.rules))
            level = route.file.level
            state = level.start()
            for buttons in run.inputs:
                level.step(state, buttons)
                if state.home not in route.arrivals:
                    route.arrivals[state.home] = state.copy()
                if state.tick % _TRAIL_TICKS == 0:
                    route.trail.append(state.copy())
                self._played += 1
                if self._played % TICKS_A_FRAME == 0:
                    yield False
            # A run that does not win was played on another edition of the level.
            if state.finished:
                self._routes.append(route)
            if self._routes and all(map(self._route_to, self._places)):
                return

    def _route_to(self, place: Place) -> _Route | None:
        return next((route for route in self._routes if place in route.arrivals), None)

    def starts(self) -> list[Start]:
        """Return the level's start and then its checkpoints, in the order of play."""
        file, level = self._file, self._file.level
        guide = max(self._routes, key=lambda route: len(route.arrivals), default=_Route(file))
        # With no run to go by, what is nearer to the spawn is taken to come sooner.
        places = sorted(self._places, key=lambda place: (guide.arrival_tick(place), dist(place, level.spawn)))
        starts = [Start(file, level.spawn, level.start()), *map(self._start_at, places)]
        ticks = [0, *map(guide.arrival_tick, places)]
        gems: list[list[int]] = [[] for _ in starts]
        for gem in sorted(level.with_role(Role.GEM), key=lambda gem: guide.nearest(gem.box.stance).tick):
            if self._routes:
                passed = guide.nearest(gem.box.stance).tick
                number = max(sum(tick < passed for tick in ticks) - 1, 0)
            else:
                number = min(range(len(starts)), key=lambda each: dist(starts[each].place, gem.box.stance))
            gems[number].append(gem.object_id)
        return [start._replace(gems=ids) for start, ids in zip(starts, gems, strict=True)]

    def _start_at(self, place: Place) -> Start:
        if route := self._route_to(place):
            return Start(route.file, place, _after_retry(route.file.level, route.arrivals[place]))
        for route in self._routes:
            near = route.nearest(place)
            if dist((near.x, near.y), place) <= _PASSING:
                touched = replace(
                    near, home=place, checkpoint_time=near.tick - near.lag, checkpoint_toggled=near.toggled
                )
                return Start(route.file, place, _after_retry(route.file.level, touched))
        level = self._file.level
        return Start(self._file, place, None if _depends_on_the_past(self._file) else level.start(place))


def _after_retry(level: Level, arrival: State) -> State:
    """Return the state of a run that goes back to the checkpoint which it has just touched, with no falls counted."""
    run = Run(level)
    # A checkpoint may be touched in the same tick as an exit or a portal.
    run.state = replace(arrival, finished=False, travelling=0)
    for buttons in retry_inputs(run):
        run.step(buttons)
    state = run.state
    state.deaths = state.held = 0
    # The gems go back, as the player may lack them. One that a condition counts must stay taken.
    state.consumed &= ~bits_of(gem for gem in level.with_role(Role.GEM) if not gem.is_flag_setter)
    return state


def _depends_on_the_past(file: LevelFile) -> bool:
    """Return whether what a run has done can matter later on: a key, a switch, an ability or a flag."""
    return bool(file.flags.by_name or file.level.with_role(Role.TRIGGER, Role.GATE))
