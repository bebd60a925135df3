"""A campaign's scenes, credits and hats, as its manifest declares them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

# Each takes the share of a move's time that has passed to the share of its way.
EASES: dict[str, Callable[[float], float]] = {
    "steady": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "smooth": lambda share: share * share * (3 - 2 * share),
}
HERO = "hero"  # as an actor's art: whoever the campaign's hero is


class Figure(NamedTuple):
    """What an actor or a hat looks like."""

    art: str | Path  # a name among the game's frames; or an image, a folder of images or an atlas
    frame: tuple[int, int] | None = None  # the size of one, where its pictures are strips or grids


class Move(NamedTuple):
    at: float  # seconds into the scene
    seconds: float
    glides: Mapping[str, float]  # what it changes gradually, such as x, y and size
    sets: Mapping[str, str | float | bool]  # what it changes at once, such as the pose
    ease: str = "steady"
    arc: float = 0  # pixels high
    scatter: tuple[float, float] = (0, 0)  # the size of the area that a crowd spreads over
    on: int | None = None  # the number of the actor from whom x and y count
    sound: str | Path = ""


class Actor(NamedTuple):
    figure: Figure
    moves: tuple[Move, ...]  # in the order in which they begin
    name: str = ""
    behind: str = ""  # a layer of the backdrop
    color: tuple[int, int, int] = (255, 255, 255)
    bob: float = 0  # pixels
    copies: int = 1
    every: float = 0  # seconds from one copy to the next


class Line(NamedTuple):
    at: float
    text: str


@dataclass(frozen=True)
class Scene:
    id: str = ""
    title: str = ""
    seconds: float = 0
    before: str = ""  # a level's id
    after: tuple[str, ...] = ()  # the ids of levels that must all be won
    backdrop: Path | None = None  # a map or an image
    music: Path | None = None
    view: tuple[Move, ...] = ()
    actors: tuple[Actor, ...] = ()
    lines: tuple[Line, ...] = ()

    @property
    def sounds(self) -> list[Path]:
        """Those that are the campaign's own."""
        moves = (*self.view, *(move for actor in self.actors for move in actor.moves))
        return list(dict.fromkeys(move.sound for move in moves if isinstance(move.sound, Path)))


class Credit(NamedTuple):
    title: str
    lines: tuple[str, ...]


class Hat(NamedTuple):
    title: str  # the choice is saved under it
    coins: int
    figure: Figure


@dataclass(frozen=True)
class Story:
    scenes: tuple[Scene, ...] = ()
    last_scene: Scene | None = None  # the one of those that is the ending
    ending_music: Path | None = None
    credits: tuple[Credit, ...] = ()
    hats: tuple[Hat, ...] = ()  # the cheapest first

    def tune_of(self, scene: Scene) -> Path | None:
        return scene.music or (self.ending_music if scene is self.last_scene else None)

    def credits_after(self, scene: Scene) -> tuple[Credit, ...]:
        return self.credits if scene is self.last_scene else ()

    @property
    def audio(self) -> list[Path]:
        tunes = self.ending_music, *(scene.music for scene in self.scenes)
        return [*filter(None, tunes), *(sound for scene in self.scenes for sound in scene.sounds)]

    @property
    def figures(self) -> list[Figure]:
        of_actors = [actor.figure for scene in self.scenes for actor in scene.actors]
        return list(dict.fromkeys(of_actors + [hat.figure for hat in self.hats]))

    @property
    def backdrops(self) -> list[Path]:
        return list(dict.fromkeys(scene.backdrop for scene in self.scenes if scene.backdrop))
