"""Write reference.md from the docstrings and signatures of atlas_core: `python docs/programming/reference.py`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import griffe

from atlas_core.batch.sprite_arrays import COLUMNS

PAGE = Path(__file__).resolve().with_suffix(".md")
INTRODUCTION = """\
# Reference

This page describes every public name of `atlas_core`. [Getting started](library.md) shows them in use. Import each
from `atlas_core` itself, unless its entry says otherwise. A class marked † cannot be imported: you get its instances
from the library.

<!-- `python docs/programming/reference.py` writes this page from the docstrings. -->"""
SECTIONS = {
    "Maps": "load_map TileMap Layer TileLayer CellGrid CellBox ObjectLayer MapObject Text ObjectRef ImageLayer Tileset "
    "Tile Terrain BlendMode FLIP_X FLIP_Y FLIP_DIAGONAL TURN_120 GID_MASK",
    "Drawing maps": "MapView CollisionShape ScrollCache WorldView load_world WorldMap",
    "In place of arcade's loader": "load_tilemap ArcadeMap",
    "Sprites": "Sprite draw_sprites Animation SpriteBatchNode SpriteBatch BLEND_NORMAL BLEND_ADD BLEND_SCREEN",
    "Canvas and quads": "PixelCanvas TextureAtlas QUAD",
    "Atlases": "frame_cache SpriteFrameCache SpriteFrame Mesh pack PackOptions unpack lay_out Place",
    "Textures": "Texture2D PixelFormat texture_cache TextureCache",
    "Errors and files": "AssetError ErrorKind AssetWarning confined_to",
    "Memory, counters and version": "load_cache LoadCache draw_stats DrawStats __version__",
}
NAMES = [name for names in SECTIONS.values() for name in names.split()]
# The public names that `atlas_core.__all__` does not list, and the module of each.
IMPORTED_FROM = {"ArcadeMap": "dropin.tilemap", "ErrorKind": "errors", "confined_to": "files"}
HANDED_OUT = {
    "CellGrid": "tiled.model",
    "DrawStats": "gpu",
    "LoadCache": "files.load_cache",
    "Place": "frames.shelves",
}
MADE_BY_KEYWORDS = {"PackOptions", "Text"}  # the dataclasses whose defaults a program relies on
# How a program calls each special method. `self` stands for the instance.
OPERATORS = {
    "__getitem__": "self[{}]",
    "__setitem__": "self[{}] = {}",
    "__contains__": "{} in self",
    "__iter__": "for … in self",
    "__len__": "len(self)",
    "__enter__": "with self:",
}
LINE_LENGTH = 100


def reference() -> str:
    """Return the text of the page. Raises ValueError if a public name has no docstring."""
    package = griffe.load("atlas_core", search_paths=[PAGE.parents[2]], allow_inspection=False)
    contents = [[title, ", ".join(map(link, names.split()))] for title, names in SECTIONS.items()]
    blocks = [INTRODUCTION, table(["Topic", "Names"], contents)]
    for title, names in SECTIONS.items():
        blocks.append(f"## {title}")
        for name in names.split():
            module = (IMPORTED_FROM | HANDED_OUT).get(name)
            item = package[f"{module}.{name}" if module else name]
            blocks += [f"### `{name}`{'†' if name in HANDED_OUT else ''}", *entry(defined(item))]
    return "\n\n".join(blocks) + "\n"


def defined(item: griffe.Object | griffe.Alias) -> griffe.Object:
    return item.final_target if isinstance(item, griffe.Alias) else item


def entry(item: griffe.Object) -> Iterator[str]:
    """Yield the blocks of Markdown that describe a constant, a function or a class."""
    if isinstance(item, griffe.Function):
        yield code_block(item.name, item)
    if not isinstance(item, griffe.Class):
        yield from paragraphs(item)
        return
    # A dataclass's constructor, which has no line of its own, would only repeat the table of attributes.
    constructor = item.functions.get("__init__")
    if constructor and constructor.lineno and item.name not in (*HANDED_OUT, "ArcadeMap"):
        yield code_block(item.name, constructor)
    yield from paragraphs(item)
    if constructor and constructor.docstring:
        yield from paragraphs(constructor)

    members = [defined(each) for name, each in item.members.items() if name[0] != "_" or name in OPERATORS]
    rows = [attribute_row(member) for member in members if isinstance(member, griffe.Attribute)]
    if rows:
        yield table(["Attribute", "Type", "Description"], rows)
    for method in (member for member in members if isinstance(member, griffe.Function)):
        yield "\n\n  ".join([f"- {method_heading(method, item.name)}", *paragraphs(method)])


def attribute_row(attribute: griffe.Attribute) -> list[str]:
    # A sprite's and a batch's attributes are descriptors, and a program sees only the values that they give.
    kind = re.sub(r"_RecordField\[(.*)\]", r"\1", spelt(attribute.annotation or ""))
    if column := re.fullmatch(r"_ColumnView\('(\w+)'\)", str(attribute.value)):
        kind = f"NDArray[np.{COLUMNS[column[1]][0].__name__}]"
    description = " ".join(paragraphs(attribute))
    if "property" in attribute.labels and not attribute.labels & {"writable", "cached"}:
        description += " It is read-only."
    if attribute.value and attribute.parent and attribute.parent.name in MADE_BY_KEYWORDS:
        description += f" The default is `{spelt(attribute.value)}`."
    return [f"`{attribute.name}`", kind and f"`{kind}`", description]


def method_heading(method: griffe.Function, owner: str) -> str:
    if usage := OPERATORS.get(method.name):
        instance = re.findall("[A-Z][a-z]+", owner)[-1].lower()
        arguments = (parameter.name for parameter in [*method.parameters][1:])
        return f"**`{usage.replace('self', instance).format(*arguments)}`**"
    name = f"{owner}.{method.name}" if "classmethod" in method.labels else method.name
    return f"**`{name}`**`({', '.join(parameters(method))}){result(method)}`"


def code_block(name: str, function: griffe.Function) -> str:
    listed = list(parameters(function))
    signature = f"{name}({', '.join(listed)}){result(function)}"
    if len(signature) > LINE_LENGTH:
        signature = "\n".join([f"{name}(", *(f"    {each}," for each in listed), f"){result(function)}"])
    return f"```python\n{signature}\n```"


def parameters(function: griffe.Function) -> Iterator[str]:
    has_star = False
    for parameter in function.parameters:
        if parameter.kind is griffe.ParameterKind.keyword_only and not has_star:
            has_star = True
            yield "*"
        if parameter.kind is griffe.ParameterKind.var_keyword:
            yield f"**{parameter.name}"
        elif parameter.annotation:
            default = f" = {spelt(parameter.default)}" if parameter.default else ""
            yield f"{parameter.name}: {spelt(parameter.annotation)}{default}"


def result(function: griffe.Function) -> str:
    is_context_manager = any("contextmanager" in str(decorator.value) for decorator in function.decorators)
    if function.returns in (None, "None") or is_context_manager:
        return ""
    return f" -> {spelt(function.returns)}"


def spelt(expression: str | griffe.Expr | None) -> str:
    """Return a type or a default as source code. The library's own aliases, such as Point, are written out."""
    parts = expression.iterate(flat=True) if isinstance(expression, griffe.Expr) else [expression]
    text = "".join(map(spelt_part, parts)).replace("'", '"')
    # A program never meets these two kinds of page, which the library makes for itself.
    return re.sub(r" \| (PageStack|WrappingPage)", "", text)


def spelt_part(part: str | griffe.Expr | None) -> str:
    if not isinstance(part, griffe.ExprName) or not part.canonical_path.startswith("atlas_core."):
        return str(part)
    item = part.resolved
    if item and item.is_attribute and not part.name.isupper():
        return spelt(cast(griffe.Attribute, item).value)
    return part.name


def paragraphs(item: griffe.Object) -> list[str]:
    """Return the paragraphs of a docstring, with links to the other names and pages that it mentions."""
    if not item.docstring:
        raise ValueError(f"{item.path} is public, so it needs a docstring")

    def linked(mention: re.Match[str]) -> str:
        name = mention[1].partition(".")[0]
        is_other = name in NAMES and name not in item.path.split(".")[-2:]
        return f"[{mention[0]}](#{name.lower()})" if is_other else mention[0]

    def page_link(mention: re.Match[str]) -> str:
        title = PAGE.with_name(mention[1]).read_text("utf-8").partition("\n")[0].removeprefix("# ")
        return f"[{title}]({mention[1]})"

    text = re.sub(r"`([\w.]+)`", linked, item.docstring.value)
    text = re.sub(r"docs/programming/([\w-]+\.md)", page_link, text)
    return [paragraph.replace("\n", " ") for paragraph in text.split("\n\n")]


def link(name: str) -> str:
    return f"[`{name}`](#{name.lower()})"


def table(headings: list[str], rows: list[list[str]]) -> str:
    """Return a Markdown table, without the columns that are empty in every row."""
    columns = [
        (heading, "---", *cells) for heading, *cells in zip(headings, *rows, strict=True) if any(cells)
    ]
    lines = ([cell.replace("|", r"\|") for cell in line] for line in zip(*columns, strict=True))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


if __name__ == "__main__":
    PAGE.write_bytes(reference().encode())
