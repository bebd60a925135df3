"""The manual's tables of classes and of poses, made from the registry of kinds.

A page asks for a table with a comment, and everything from there to `<!-- end -->` is rewritten:

    <!-- generated: classes NAME NAME -->   those classes, in that order
    <!-- generated: other classes -->       the classes that the page does not name, under a heading
    <!-- generated: parts attack -->        the keys of an enemy's attack, or with `body` those of its body
    <!-- generated: poses -->               the size, poses and sounds of each class
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.campaigns.level.map_class import MapClass
from game.campaigns.manifest.kind_tables import sounds_of
from game.kinds import OBJECT_KINDS, TILE_KINDS, kind_for
from game.kinds.catalog.enemy_parts import ATTACKS, BODY, COMES_BACK
from game.kinds.properties import WHEN, Properties, Property, TiledClass
from game.paths import LEVELS, SPRITES
from game.sim.entity import Role

_DOCS = LEVELS.parent / "docs"
_PAGES = [_DOCS / "designing" / f"{name}.md" for name in ("classes", "enemies", "own-art")]
_PARTS = {"attack": ATTACKS["spread"], "body": {**BODY, "comes_back": COMES_BACK}}
_BLOCK = re.compile(r"<!-- generated: (.*?) -->\n.*?<!-- end -->", re.DOTALL)


def value_text(value: object) -> str:
    """Return a property's value as Tiled writes it."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def generated_pages() -> dict[Path, bytes]:
    """Return what each page with generated tables should hold."""
    return {page: fill_tables(page.read_text("utf-8")).encode() for page in _PAGES}


def fill_tables(page: str) -> str:
    """Return a page's text with each generated block brought up to date."""
    classes: dict[str, TiledClass] = {**TILE_KINDS, **OBJECT_KINDS, MapClass.name: MapClass()}
    named = {word for request in _BLOCK.findall(page) for word in request.split()}
    others = [definition for name, definition in classes.items() if name not in named]

    def fill(block: re.Match[str]) -> str:
        match block[1].split():
            case ["classes", *names]:
                tables = _class_tables([classes[name] for name in names])
            case ["other", "classes"]:
                tables = f"\n## Other classes\n{_class_tables(others)}" if others else ""
            case ["parts", part]:
                tables = _table(["Key", "Values", "Default", "Meaning"], _property_rows(_PARTS[part]))
            case ["poses"]:
                tables = _pose_table()
            case _:
                raise ValueError(f"there is no generated table called {block[1]!r}")
        return f"<!-- generated: {block[1]} -->\n{tables}\n<!-- end -->"

    return _BLOCK.sub(fill, page)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n" + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _class_tables(classes: Sequence[TiledClass]) -> str:
    """Return a table of what these classes do, then one of their properties if they have any."""
    summaries = [(_picture(each.name), f"`{each.name}`", _description(each)) for each in classes]
    properties = [(f"`{each.name}`", *row) for each in classes for row in _property_rows(each.properties)]
    tables = _table(["Picture", "Class", "What it does"], summaries)
    if properties:
        tables += _table(["Class", "Property", "Values", "Default", "Meaning"], properties)
    return tables


def _property_rows(properties: Properties) -> list[tuple[str, ...]]:
    return [
        (f"`{name}`", _allowed_values(declared), _default(declared), declared.meaning)
        for name, declared in properties.items()
        if declared is not WHEN  # Nearly every class has it, so the page describes it once.
    ]


def _picture(name: str) -> str:
    """Return the Markdown for a class's icon, or else for the picture that docs/pictures/classes has of it."""
    kind = OBJECT_KINDS.get(name)
    if kind and not kind.is_area and not kind.is_line:
        return f"![{name}](../../{SPRITES.as_posix()}/{kind.icon}.png)"
    picture = f"pictures/classes/{name}.png"
    return f"![{name}](../{picture})" if (_DOCS / picture).exists() else ""


def _description(definition: TiledClass) -> str:
    sentences = [definition.meaning]
    if kind := OBJECT_KINDS.get(definition.name):
        for template, preset in kind.presets.items():
            values = (f"`{name}` set to {value_text(value)}" for name, value in preset.values.items())
            sentences.append(f"The template `{template}.tx` has {' and '.join(values)}.")
    return " ".join(sentences)


def _allowed_values(declared: Property) -> str:
    values = ", ".join(declared.choices) or declared.type
    if declared.range:
        values += f" {declared.range[0]:g} to {declared.range[1]:g}"
    return values


def _default(declared: Property) -> str:
    if declared.type == "object":  # Tiled stores "no object" as 0
        return "none"
    return value_text(declared.default) or "none"


def _pose_table() -> str:
    kinds = {"The hero": kind_for(Role.START)}
    kinds |= {f"`{name}`": kind for name, kind in sorted(OBJECT_KINDS.items()) if not kind.is_marker}
    rows = []
    for label, kind in kinds.items():
        width, height = kind.size
        poses = ", ".join(f"`{pose}`" for pose in dict.fromkeys(("idle", *kind.poses)))
        sounds = ", ".join(f"`{sound}`" for sound in sounds_of(kind))
        rows.append((label, f"{width}×{height}", poses, sounds))
    return _table(["Class", "Size", "Poses", "Sounds"], rows)
