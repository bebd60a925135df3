import json
import re
import shutil

import pytest

from atlas_core.tiled.properties import Classes
from game.campaigns.level.level_file import read_level
from game.campaigns.level.map_class import MapClass
from game.campaigns.manifest.manifest import own_lands
from game.kinds import OBJECT_KINDS, TILE_KINDS
from game.paths import LEVELS, TILED_PROJECT
from game.tools.design.doc_tables import fill_tables, generated_pages
from game.tools.design.new import new_project
from game.tools.design.tiled_project import OBJECT_TYPES, generated


def defaults(definition):
    return {name: rule.default for name, rule in definition.properties.items()}


def test_the_generated_files_follow_the_classes():
    files = generated() | generated_pages()
    stale = [path.name for path, data in files.items() if path.read_text("utf-8") != data.decode()]
    assert not stale, "run: python -m game.tools.design.tiled_project"
    assert set((LEVELS / "templates").iterdir()) <= set(files)


def test_a_class_that_the_page_does_not_name_goes_under_a_last_heading():
    page = "<!-- generated: classes spawn -->\nstale\n<!-- end -->\n<!-- generated: other classes -->\n<!-- end -->"
    filled = fill_tables(page)
    named, others = filled.split("## Other classes")
    assert "stale" not in filled
    assert "| ![spawn](../../assets/sprites/actors/hero/idle_0.png) | `spawn` |" in named
    listed = set(re.findall(r"\| `(\w+)` \|", others))
    assert {*OBJECT_KINDS, *TILE_KINDS, "level"} - listed == {"spawn"}
    assert fill_tables(filled) == filled


def test_each_class_under_a_heading_has_a_picture():
    page = (LEVELS.parent / "docs/designing/classes.md").read_text("utf-8")
    names = " ".join(re.findall(r"generated: classes (.*) -->", page)).split()
    assert names[0] == "spawn"
    assert [name for name in names if f"![{name}](" not in page] == []


@pytest.mark.parametrize("unread", ["propertyTypes", "objectTypesFile"], ids=["tiled-1.8", "tiled-1.9"])
def test_each_version_of_tiled_is_given_the_games_defaults(unread, tmp_path):
    document = json.loads((LEVELS / TILED_PROJECT).read_bytes())
    del document[unread]
    (tmp_path / TILED_PROJECT).write_text(json.dumps(document))
    shutil.copy(LEVELS / OBJECT_TYPES, tmp_path)
    classes = Classes.of_project(tmp_path / TILED_PROJECT)
    maps = {"level": MapClass()} if unread == "objectTypesFile" else {}
    for name, definition in (TILE_KINDS | OBJECT_KINDS | maps).items():
        use = "tile" if name in TILE_KINDS else "object" if name in OBJECT_KINDS else "map"
        assert classes.defaults(name, use) == defaults(definition), name


def test_the_enums_are_those_that_members_name():
    kinds = json.loads((LEVELS / TILED_PROJECT).read_bytes())["propertyTypes"]
    enums = {it["name"]: it["values"] for it in kinds if it["type"] == "enum"}
    assert (enums["Facing"], enums["Land"][:3]) == (["left", "right"], ["meadow", "caverns", "summit"])
    assert enums["Land"] == list(own_lands())
    assert {m.get("propertyType") for it in kinds for m in it.get("members", ())} == {None, *enums}
    assert len({it["id"] for it in kinds}) == len(kinds)


def test_the_commands_save_and_run_the_checkout_wherever_it_is():
    commands = json.loads((LEVELS / TILED_PROJECT).read_bytes())["commands"]
    assert [it["shortcut"] for it in commands] == ["F5", "Shift+F5", "F6"]
    for command in commands:
        assert command["saveBeforeExecute"]
        assert "/" not in command["command"]
        script = command["arguments"].split()[0]
        assert (LEVELS / script.removeprefix("%projectpath/")).is_file()


def test_every_template_loads_with_its_picture_and_no_needless_finding(tmp_path):
    path = new_project(tmp_path).project.with_name("all.tmx")
    ids = {name: number for number, name in enumerate(OBJECT_KINDS, 1)}
    # No default can name a switch's target.
    link = f'<properties><property name="target" type="object" value="{ids["platform"]}"/></properties>'
    objects = "".join(
        f'<object id="{number}" template="templates/{name}.tx" x="{number * 64}" y="96">'
        f"{link if name == 'switch' else ''}</object>"
        for name, number in ids.items()
    )
    path.write_text(
        '<map class="level" orientation="orthogonal" width="90" height="9" tilewidth="16" tileheight="16">'
        f'<objectgroup id="1" name="things">{objects}</objectgroup></map>'
    )
    file = read_level(path)
    # These ask for what no template can hold: a path, an arena, water, magma, room to shoot, a name or a text.
    needy = (
        "avalanche",
        "sledge",
        "magpie",
        "stag_beetle",
        "snapper",
        "geyser",
        "turret",
        "trigger",
        "portal",
        "talker",
    )
    assert {it.place for it in file.findings} == {f"layer 'things', object {ids[name]}" for name in needy}
    assert not any(it.fatal for it in file.findings)
    assert [it.kind.name for it in file.placed] == list(OBJECT_KINDS)
    for entry in file.placed:
        assert entry.item.properties.keys() == entry.kind.properties.keys()
        if entry.kind.is_line:
            assert entry.item.shape == "polyline"
        elif entry.kind.is_area:
            assert (entry.item.shape, entry.item.width, entry.item.height) == ("rectangle", *entry.kind.size)
        else:
            assert entry.item.tile.class_name == entry.kind.name


def test_a_presets_template_has_its_icon_and_its_values(tmp_path):
    path = new_project(tmp_path).project.with_name("one.tmx")
    presets = [(kind, *item) for kind in OBJECT_KINDS.values() for item in kind.presets.items()]
    objects = "".join(
        f'<object id="{number}" template="templates/{name}.tx" x="{number * 64}" y="96"/>'
        for number, (_, name, _) in enumerate(presets, 1)
    )
    path.write_text(
        '<map class="level" orientation="orthogonal" width="90" height="9" tilewidth="16" tileheight="16">'
        f'<objectgroup id="1" name="things">{objects}</objectgroup></map>'
    )
    file = read_level(path)
    assert presets
    for entry, (kind, _, preset) in zip(file.placed, presets, strict=True):
        assert (entry.kind, entry.values | preset.values) == (kind, entry.values)
        assert f"/{preset.icon}.png" in (LEVELS / "tilesets/things.tsx").read_text()


def test_each_property_is_offered_its_own_choices():
    types = json.loads((LEVELS / "quadhop.tiled-project").read_bytes())["propertyTypes"]
    by_name = {entry["name"]: entry for entry in types}
    for kind in OBJECT_KINDS.values():
        for member in by_name[kind.name]["members"]:
            offered = by_name[member["propertyType"]]["values"] if "propertyType" in member else []
            assert tuple(offered) == kind.properties[member["name"]].choices, (kind.name, member["name"])
