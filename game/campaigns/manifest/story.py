"""A campaign's scenes, credits and hats. Most fields are keys of the manifest; see `story_tables.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.campaigns.manifest.toml_table import Size, Text, between

# Each easing maps the share of a move's time that has passed to the share of its way that is done.
EASES: dict[str, Callable[[float], float]] = {
    "steady": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "smooth": lambda share: share * share * (3 - 2 * share),
}
HERO = "hero"  # an actor with this art looks like the campaign's hero
MOST_SPRITES = 500  # in a scene
LONGEST_SCENE = 300  # seconds
FAR = 1_000_000  # pixels
Seconds = Annotated[float, between(0, LONGEST_SCENE)]
_LONG_LINE = "it is over the limit of 160 letters; make it two lines"
_BAD_CREDIT = "it should be up to 200 texts of up to 160 letters"
_LineText = Annotated[str, Meta(max_length=160, description=_LONG_LINE)]


class Figure(NamedTuple):
    """What an actor or a hat looks like."""

    art: str | Path  # a name among the game's frames; or an image, a folder of images or an atlas
    frame: Size = None  # the size of one frame, if the pictures are strips or grids


class Move(NamedTuple):
    at: float  # seconds into the scene
    glides: Mapping[str, float]  # the values that it changes gradually, such as x, y and size
    sets: Mapping[str, str | float | bool]  # the values that it changes at once, such as the pose
    seconds: Seconds = 0
    ease: Text = "steady"
    arc: Annotated[float, between(-FAR, FAR)] = 0  # its height in pixels
    scatter: tuple[float, float] = (0, 0)  # the size of the area that an actor's copies spread over
    on: int | None = None  # the index of the actor that x and y are relative to
    sound: str | Path = ""

    @property
    def end(self) -> float:
        return self.at + self.seconds


class Actor(NamedTuple):
    figure: Figure
    moves: tuple[Move, ...]  # in the order in which they begin
    name: Text = ""
    behind: Text = ""  # the name of a layer of the backdrop
    color: tuple[int, int, int] = (255, 255, 255)
    bob: Annotated[float, between(0, 64)] = 0  # pixels
    copies: Annotated[int, between(1, MOST_SPRITES)] = 1
    every: Seconds = 0  # the delay from one copy to the next


@dataclass(frozen=True, kw_only=True)
class Line:
    at: Seconds = 0
    text: _LineText


@dataclass(frozen=True)
class Scene:
    id: str = ""
    title: str = ""
    before: str = ""  # a level's id
    after: tuple[str, ...] = ()  # the ids of levels that must all be won
    backdrop: Path | None = None  # a map or an image
    music: Path | None = None
    seconds: float = 0
    lines: tuple[Line, ...] = ()
    view: tuple[Move, ...] = ()
    actors: tuple[Actor, ...] = ()

    @property
    def sounds(self) -> list[Path]:
        """The campaign's own sound files that the scene plays."""
        moves = (*self.view, *(move for actor in self.actors for move in actor.moves))
        return list(dict.fromkeys(move.sound for move in moves if isinstance(move.sound, Path)))


class Credit(NamedTuple):
    title: Text = ""
    lines: Annotated[list[_LineText], Meta(max_length=200, description=_BAD_CREDIT)] = []  # noqa: RUF012


class Hat(NamedTuple):
    title: str  # the choice is saved under it
    coins: Annotated[int, between(0, 1_000_000)]
    figure: Figure


class Story(NamedTuple):
    scenes: tuple[Scene, ...] = ()
    last_scene: Scene | None = None  # the scene that [ending] names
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
