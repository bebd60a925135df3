"""The [[scene]], [[credit]] and [[hat]] tables of a manifest."""

import re
from collections.abc import Mapping, Sequence

from game.campaigns.manifest.kind_tables import size_of
from game.campaigns.manifest.story import EASES, Actor, Credit, Figure, Hat, Line, Move, Scene, Story
from game.campaigns.manifest.toml_table import Table
from game.campaigns.manifest.tunes import music_of, sound_of

Ranges = Mapping[str, tuple[float, float]]

MOST_SCENES, MOST_HATS, MOST_SPRITES = 200, 100, 500
_MOST_MOVES = 200  # of an actor or of the view; and lines, and credits
_LONGEST_SCENE = 300  # seconds
_LONGEST_LINE = 160  # letters
_FAR = 1_000_000  # pixels
_LAST_LOOK, _READING = 1.0, 4.0  # seconds that a scene lasts beyond its last move, and its last line
_ACTOR_GLIDES: Ranges = {"size": (0, 64), "opacity": (0, 1), "turn": (-36_000, 36_000)}
_VIEW_GLIDES: Ranges = {"zoom": (0.25, 8), "shake": (0, 16), "flash": (0, 1), "dark": (0, 1)}
_MOVE_KEYS = "at", "seconds", "to", "ease", "sound"
_ACTOR_MOVE_KEYS = "pose", "fps", "faces", "trail", "arc", "scatter", "on"
_SCENE_KEYS = "id", "title", "before", "after", "backdrop", "music", "seconds", "lines", "view", "actor"


def read_story(top: Table, ending: Table, levels: Sequence[str]) -> Story:
    """`levels` are the campaign's ids."""
    scenes: dict[str, Scene] = {}
    last = ending.get("scene", str, "")
    tables = top.tables("scene", MOST_SCENES)
    for table in tables:
        scene = _scene(table, levels)
        if scenes.setdefault(scene.id, scene) is not scene:
            raise table.error("id", f"two scenes have the id {scene.id!r}")
    if last and not scenes:
        raise ending.error("scene", "it should be the id of a [[scene]], and there is none")
    last = last and ending.choice("scene", last, scenes, "a scene's id: ")
    for table, scene in zip(tables, scenes.values(), strict=True):
        if bool(scene.before) + bool(scene.after) + (scene.id == last) != 1:
            cause = "a scene is shown at one place: give it 'before' or 'after', or name it in [ending]"
            raise table.error("before", cause)
    credits = tuple(map(_credit, top.tables("credit", _MOST_MOVES)))
    return Story(tuple(scenes.values()), scenes.get(last), music_of(ending), credits, _hats(top))


def _scene(table: Table, levels: Sequence[str]) -> Scene:
    table.allow(*_SCENE_KEYS)
    if not (scene_id := table.get("id", str).strip()):
        raise table.error("id", "it is empty; the save remembers under it that the scene was seen")
    actors: list[Actor] = []
    for inner in table.tables("actor", MOST_SPRITES):
        actors.append(_actor(inner, [actor.name for actor in actors]))
    if sum(actor.copies for actor in actors) > MOST_SPRITES:
        raise table.error("actor", f"with their copies, they are over the limit of {MOST_SPRITES}")
    view = _moves(table.tables("view", _MOST_MOVES), _VIEW_GLIDES)
    lines = sorted(map(_line, table.tables("lines", _MOST_MOVES)), key=lambda line: line.at)
    before, backdrop = table.get("before", str, ""), table.get("backdrop", str, "")
    return Scene(
        scene_id,
        table.get("title", str, "") or scene_id,
        table.number("seconds", _length(view, actors, lines), 0, _LONGEST_SCENE),
        before and table.choice("before", before, levels, "a level's id: "),
        table.choices("after", levels, "a level's id: "),
        table.file("backdrop", backdrop, ".tmx") if backdrop else None,
        music_of(table),
        view,
        tuple(actors),
        tuple(lines),
    )


def _length(view: Sequence[Move], actors: Sequence[Actor], lines: Sequence[Line]) -> float:
    ends = [move.at + move.seconds for move in view]
    ends += [move.at + move.seconds + it.every * (it.copies - 1) for it in actors for move in it.moves]
    return min(max([max(ends, default=0) + _LAST_LOOK, *(it.at + _READING for it in lines)]), _LONGEST_SCENE)


def _line(table: Table) -> Line:
    table.allow(*Line._fields)
    if len(text := table.get("text", str)) > _LONGEST_LINE:
        raise table.error("text", f"it is over the limit of {_LONGEST_LINE} letters; make it two lines")
    return Line(table.number("at", 0, 0, _LONGEST_SCENE), " ".join(text.split()))


def _actor(table: Table, earlier: Sequence[str]) -> Actor:
    table.allow("name", "art", "frame", "behind", "color", "bob", "copies", "every", "moves")
    if (name := table.get("name", str, "")) and name in earlier:
        raise table.error("name", f"two actors of this scene are named {name!r}")
    moves = _moves(table.tables("moves", _MOST_MOVES), _ACTOR_GLIDES, earlier)
    if not moves or "x" not in moves[0].glides:
        raise table.error("moves", "the first should say where the actor is, as in [{ to = [320, 180] }]")
    color = table.get("color", str, "#ffffff")
    if not re.fullmatch("#[0-9a-fA-F]{6}", color):
        raise table.error("color", f'it should be like "#ffcc00", but is {color[:40]!r}')
    red, green, blue = bytes.fromhex(color[1:])
    return Actor(
        _figure(table),
        moves,
        name,
        table.get("behind", str, ""),
        (red, green, blue),
        table.number("bob", 0, 0, 64),
        table.whole("copies", 1, 1, MOST_SPRITES),
        table.number("every", 0, 0, _LONGEST_SCENE),
    )


def _moves(tables: Sequence[Table], ranges: Ranges, others: Sequence[str] | None = None) -> tuple[Move, ...]:
    """An actor's are given the names of the actors above it. Without `at`, one follows the one before."""
    moves: list[Move] = []
    for table in tables:
        table.allow(*_MOVE_KEYS, *ranges, *(() if others is None else _ACTOR_MOVE_KEYS))
        glides = {key: table.number(key, 0, *limits) for key, limits in ranges.items() if key in table.values}
        if "to" in table.values:
            glides["x"], glides["y"] = table.pair("to", -_FAR, _FAR)
        for key in ("on", "scatter"):
            if key in table.values and "to" not in table.values:
                raise table.error(key, "it needs a place, given with 'to'")
        move = Move(
            table.number("at", moves[-1].at + moves[-1].seconds if moves else 0, 0, _LONGEST_SCENE),
            table.number("seconds", 0, 0, _LONGEST_SCENE),
            glides,
            _sets(table),
            table.choice("ease", table.get("ease", str, "steady"), EASES),
            table.number("arc", 0, -_FAR, _FAR),
            table.pair("scatter", 0, _FAR),
            _carrier(table, others or ()),
            sound_of(table),
        )
        moves.append(move)
    return tuple(sorted(moves, key=lambda move: move.at))


def _sets(table: Table) -> dict[str, str | float | bool]:
    values = {
        "pose": table.get("pose", str, ""),
        "fps": table.number("fps", 0, 0, 60),
        "faces": table.choice("faces", table.get("faces", str, "right"), ("left", "right")),
        "trail": table.get("trail", bool, False),
    }
    return {key: value for key, value in values.items() if key in table.values}


def _carrier(table: Table, others: Sequence[str]) -> int | None:
    if not (name := table.get("on", str, "")):
        return None
    if name not in others:
        raise table.error("on", f"no actor above this one has the name {name!r}")
    return others.index(name)


def _figure(table: Table) -> Figure:
    art = table.get("art", str)
    is_name = re.fullmatch(r"\w+", art, re.ASCII)
    return Figure(art if is_name else table.path("art", art), size_of(table, "frame"))


def _credit(table: Table) -> Credit:
    table.allow(*Credit._fields)
    lines = table.get("lines", list, [])
    if len(lines) > _MOST_MOVES or not all(isinstance(it, str) and len(it) <= _LONGEST_LINE for it in lines):
        raise table.error("lines", f"it should be up to {_MOST_MOVES} texts of up to {_LONGEST_LINE} letters")
    return Credit(table.get("title", str, ""), tuple(lines))


def _hats(top: Table) -> tuple[Hat, ...]:
    hats: dict[str, Hat] = {}
    for table in top.tables("hat", MOST_HATS):
        table.allow("title", "coins", "art", "frame")
        title = table.get("title", str).strip()
        if not title or title in hats:
            raise table.error("title", "each hat needs one of its own, as the choice is saved under it")
        hats[title] = Hat(title, table.whole("coins", None, 0, _FAR), _figure(table))
    return tuple(sorted(hats.values(), key=lambda hat: hat.coins))
