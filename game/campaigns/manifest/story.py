"""A campaign's scenes, credits and hats, and reading them from its manifest. Most fields are keys there."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from game.campaigns.manifest.toml_table import Size, Table, Text, between, should_be
from game.campaigns.manifest.tunes import music_of, sound_of
from game.campaigns.schema import fields_of

# Each easing maps the share of a move's time that has passed to the share of its way that is done.
EASES: dict[str, Callable[[float], float]] = {
    "steady": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "smooth": lambda share: share * share * (3 - 2 * share),
}
HERO = "hero"  # an actor with this art looks like the campaign's hero
_MOST_SPRITES = 500  # in a scene
_LONGEST_SCENE = 300  # seconds
_FAR = 1_000_000  # pixels
_MOST_HATS = 100
_MOST_ITEMS = 200  # in each list of scenes, moves, lines or credits
_AFTER_LAST_MOVE, _AFTER_LAST_LINE = 1.0, 4.0  # seconds for which a scene goes on
_Seconds = Annotated[float, between(0, _LONGEST_SCENE)]
_LONG_LINE = "it is over the limit of 160 letters; make it two lines"
_BAD_CREDIT = "it should be up to 200 texts of up to 160 letters"
_LineText = Annotated[str, Meta(max_length=160, description=_LONG_LINE)]


def _number(low: float, high: float) -> Any:
    return Annotated[float, between(low, high)]


def _pair(low: int, high: int) -> Any:
    """Declare two numbers. A whole one stays an int, because a scatter is seeded with their text."""
    number: Any = Annotated[int, between(low, high)] | _number(low, high)
    wanted = f"two numbers from {low:,} to {high:,}, as in [40, 16]"
    return Annotated[tuple[number, number], should_be(wanted)]


_VIEW_GLIDES = {
    "zoom": _number(0.25, 8),
    "shake": _number(0, 16),
    "flash": _number(0, 1),
    "dark": _number(0, 1),
}
_ACTOR_GLIDES = {"size": _number(0, 64), "opacity": _number(0, 1), "turn": _number(-36_000, 36_000)}
_ACTOR_SETS = {"pose": Text, "fps": _number(0, 60), "faces": Text, "trail": bool}
_MOVE_KEYS = "at", "seconds", "to", "ease", "sound"
_VIEW_KEYS = *_MOVE_KEYS, *_VIEW_GLIDES
_ACTOR_KEYS = *_MOVE_KEYS, *_ACTOR_GLIDES, *_ACTOR_SETS, "arc", "scatter", "on"
_BAD_COLOR = 'it should be like "#ffcc00", but is {text!r}'
_HexColor = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z", description=_BAD_COLOR)]
_Position, _Area = _pair(-_FAR, _FAR), _pair(0, _FAR)


class Figure(NamedTuple):
    """What an actor or a hat looks like."""

    art: str | Path  # a name among the game's frames; or an image, a folder of images or an atlas
    frame: Size = None  # the size of one frame, if the pictures are strips or grids


class Move(NamedTuple):
    at: float  # seconds into the scene
    glides: Mapping[str, float]  # the values that it changes gradually, such as x, y and size
    sets: Mapping[str, str | float | bool]  # the values that it changes at once, such as the pose
    seconds: _Seconds = 0
    ease: Text = "steady"
    arc: Annotated[float, between(-_FAR, _FAR)] = 0  # its height in pixels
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
    copies: Annotated[int, between(1, _MOST_SPRITES)] = 1
    every: _Seconds = 0  # the delay from one copy to the next


@dataclass(frozen=True, kw_only=True)
class Line:
    at: _Seconds = 0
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


def read_story(top: Table, ending: Table, level_ids: Sequence[str]) -> Story:
    scenes: dict[str, Scene] = {}
    last_id, credits = ending.get("scene", Text, ""), []
    tables = top.tables("scene", _MOST_ITEMS)
    for table in tables:
        with table.checking():
            scene = _scene(table, level_ids)
            if scenes.setdefault(scene.id, scene) is not scene:
                raise table.error("id", f"two scenes have the id {scene.id!r}")
    if len(scenes) == len(tables):
        with top.checking():
            _check_places(tables, scenes, ending, last_id)
    for table in top.tables("credit", _MOST_ITEMS):
        with table.checking():
            credits.append(table.read(Credit))
    hats = _hats(top)
    return Story(tuple(scenes.values()), scenes.get(last_id), music_of(ending), tuple(credits), hats)


def _check_places(tables: list[Table], scenes: dict[str, Scene], ending: Table, last_id: str) -> None:
    """Check that the ending's scene exists, and that each scene is shown at one place."""
    if last_id:
        if not scenes:
            raise ending.error("scene", "it should be the id of a [[scene]], and there is none")
        ending.choice("scene", last_id, scenes, "a scene's id: ")
    for table, scene in zip(tables, scenes.values(), strict=True):
        if [bool(scene.before), bool(scene.after), scene.id == last_id].count(True) != 1:
            cause = "a scene is shown at one place: give it 'before' or 'after', or name it in [ending]"
            table.mistakes.append(table.why_missing("before", "after") or table.error("before", cause))


def _scene(table: Table, level_ids: Sequence[str]) -> Scene:
    table.allow(*("actor" if field == "actors" else field for field in fields_of(Scene)))
    if not (scene_id := table.get("id", Text).strip()):
        raise table.error("id", "it is empty; the save remembers under it that the scene was seen")
    actors: list[Actor] = []
    for inner in table.tables("actor", _MOST_SPRITES):
        actors.append(_actor(inner, [actor.name for actor in actors]))
    if sum(actor.copies for actor in actors) > _MOST_SPRITES:
        raise table.error("actor", f"with their copies, they are over the limit of {_MOST_SPRITES}")
    view = _moves(table.tables("view", _MOST_ITEMS), _VIEW_KEYS)
    lines = sorted(
        (inner.read(Line) for inner in table.tables("lines", _MOST_ITEMS)), key=lambda line: line.at
    )
    backdrop = table.get("backdrop", Text, "")
    return table.build(
        Scene,
        id=scene_id,
        title=table.get("title", Text, "") or scene_id,
        before=table.level_ids("before", level_ids)[0] if table.get("before", Text, "") else "",
        after=table.level_ids("after", level_ids),
        backdrop=table.path("backdrop", backdrop, ".tmx") if backdrop else None,
        music=music_of(table),
        seconds=table.get("seconds", _Seconds, _default_length(view, actors, lines)),
        lines=tuple(Line(at=line.at, text=" ".join(line.text.split())) for line in lines),
        view=view,
        actors=tuple(actors),
    )


def _default_length(view: Sequence[Move], actors: Sequence[Actor], lines: Sequence[Line]) -> float:
    move_ends = [move.end for move in view]
    move_ends += [move.end + actor.every * (actor.copies - 1) for actor in actors for move in actor.moves]
    line_ends = [line.at + _AFTER_LAST_LINE for line in lines]
    return min(max([max(move_ends, default=0) + _AFTER_LAST_MOVE, *line_ends]), _LONGEST_SCENE)


def _actor(table: Table, names_above: Sequence[str]) -> Actor:
    table.allow("name", "art", "frame", "behind", "color", "bob", "copies", "every", "moves")
    moves = _moves(table.tables("moves", _MOST_ITEMS), _ACTOR_KEYS, names_above)
    if not moves or "x" not in moves[0].glides:
        raise table.error("moves", "the first should say where the actor is, as in [{ to = [320, 180] }]")
    color = tuple(bytes.fromhex(table.get("color", _HexColor, "#ffffff")[1:]))
    actor = table.build(Actor, figure=_figure(table), moves=moves, color=color)
    if actor.name and actor.name in names_above:
        raise table.error("name", f"two actors of this scene are named {actor.name!r}")
    return actor


def _moves(tables: list[Table], keys: Sequence[str], names_above: Sequence[str] = ()) -> tuple[Move, ...]:
    """Return the moves in the order in which they begin. One without `at` follows the one above it."""
    moves: list[Move] = []
    for table in tables:
        table.allow(*keys)
        glides = table.given(_VIEW_GLIDES | _ACTOR_GLIDES)
        if "to" in table.values:
            glides["x"], glides["y"] = table.get("to", _Position)
        for key in ("on", "scatter"):
            if key in table.values and "to" not in table.values:
                raise table.error(key, "it needs a place, given with 'to'")
        carrier = table.get("on", Text, "")
        if carrier and carrier not in names_above:
            raise table.error("on", f"no actor above this one has the name {carrier!r}")
        move = table.build(
            Move,
            at=table.get("at", _Seconds, moves[-1].end if moves else 0),
            glides=glides,
            sets=table.given(_ACTOR_SETS),
            scatter=table.get("scatter", _Area, (0, 0)),
            on=names_above.index(carrier) if carrier else None,
            sound=sound_of(table),
        )
        table.choice("ease", move.ease, EASES)
        table.choice("faces", table.get("faces", Text, "right"), ("left", "right"))
        moves.append(move)
    return tuple(sorted(moves, key=lambda move: move.at))


def _figure(table: Table) -> Figure:
    art = table.get("art", Text)
    is_name = re.fullmatch(r"\w+", art, re.ASCII)
    return table.build(Figure, art=art if is_name else table.path("art", art))


def _hats(top: Table) -> tuple[Hat, ...]:
    hats: dict[str, Hat] = {}
    for table in top.tables("hat", _MOST_HATS):
        table.allow("title", "coins", *Figure._fields)
        with table.checking():
            title = table.get("title", Text).strip()
            if not title or title in hats:
                raise table.error("title", "each hat needs one of its own, as the choice is saved under it")
            hats[title] = table.build(Hat, title=title, figure=_figure(table))
    return tuple(sorted(hats.values(), key=lambda hat: hat.coins))
