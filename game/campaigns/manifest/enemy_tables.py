"""Reading the parts of an enemy from its [kind.NAME] table and its [[kind.NAME.phase]] tables."""

from collections.abc import Mapping
from typing import Any

from game.campaigns.findings import complaint_about
from game.campaigns.manifest.toml_table import Table, Text
from game.kinds import OBJECT_KINDS
from game.kinds.catalog.enemy_parts import ATTACKS, BODY, MOVES, assembled, defaults_of
from game.kinds.kind import Kind
from game.kinds.properties import Properties

PART_KEYS = "moves", "attack", "boss", "phase", "comes_back", *BODY
_MOST_PHASES = 8
_OF_THE_OBJECT = "path", "facing"  # A phase takes these from the placed object.


def settable(properties: Properties) -> Properties:
    """Return the properties that a manifest can set. A reference to an object can be set only in a map."""
    return {key: declared for key, declared in properties.items() if declared.type != "object"}


def checked_values(table: Table, properties: Properties) -> dict[str, Any]:
    """Return the values that the table gives to these properties, and note those that do not fit."""
    values = {key: value for key, value in table.values.items() if key in properties}
    for key, value in values.items():
        if wanted := complaint_about(value, properties[key]):
            table.mistakes.append(table.error(key, f"it should be {wanted}, but is {value!r:.40}"))
    return values


def explain_misplaced(table: Table, properties: Properties) -> None:
    """Say which part each key belongs to, if this enemy lacks that part, and take the key out of the table."""
    for key in sorted(table.values.keys() - properties.keys() - set(PART_KEYS)):
        owners = [
            f'{part} = "{name}"'
            for part, choices in (("moves", MOVES), ("attack", ATTACKS))
            for name, declared in choices.items()
            if key in declared
        ]
        if owners or key == "phases":
            cause = (
                f"it needs {' or '.join(owners)}" if owners else "each phase has a table [[kind.NAME.phase]]"
            )
            table.mistakes.append(table.error(key, cause))
            table.values = {other: value for other, value in table.values.items() if other != key}


def _phase_tables(table: Table) -> list[Table]:
    """The key `phase` is also a number, which says where on its path an enemy starts."""
    return [] if isinstance(table.values.get("phase"), int | float) else table.tables("phase", _MOST_PHASES)


def _choice(table: Table, key: str, usual: str, known: Mapping[str, Properties]) -> str:
    return table.choice(key, table.get(key, Text, usual), known)


def enemy_that_moves_so(table: Table) -> Kind | None:
    """Return the game's enemy whose size and art a table without `like` gets, or None if it names no part."""
    if table.values.keys().isdisjoint(PART_KEYS):
        return None
    first = next((each for each in (table, *_phase_tables(table)) if "moves" in each.values), table)
    moves = _choice(first, "moves", "walk", MOVES)
    enemies = [kind for kind in OBJECT_KINDS.values() if kind.is_creature]
    return next((kind for kind in enemies if kind.parts["moves"] == moves), enemies[0])


def read_parts(table: Table, base: Kind) -> tuple[Kind, dict[str, Any]]:
    """Return the kind that the table's parts make of a game's enemy, and the values that Tiled does not show."""
    phase_tables = _phase_tables(table)
    if not phase_tables and table.values.keys().isdisjoint(set(PART_KEYS) - {"phase"}):
        return base, {}
    moves = _choice(table, "moves", base.parts["moves"], MOVES)
    # A designer who names only a way of moving has not asked for the attack of the enemy that moves so.
    attack = _choice(table, "attack", base.parts["attack"] if "like" in table.values else "none", ATTACKS)
    is_boss = table.get("boss", bool, False)
    phases = []
    for phase_table in phase_tables:
        with table.checking():
            phases.append(_phase(phase_table, moves, attack, table))
    if phase_tables:  # The key is no number here, so it must not be read as the property.
        table.values = {key: value for key, value in table.values.items() if key != "phase"}
    all_moves, attacks = (
        [phase["moves"] for phase in phases],
        [attack, *(phase["attack"] for phase in phases)],
    )
    kind = assembled(base, moves, all_moves, attacks, is_boss)
    return kind, {"moves": moves, "attack": attack, "boss": is_boss, "phases": phases}


def _phase(table: Table, usual_moves: str, usual_attack: str, outer: Table) -> dict[str, Any]:
    """Return what a phase changes. Another way of moving brings its own defaults, unless the outer table has one."""
    moves, attack = (
        _choice(table, "moves", usual_moves, MOVES),
        _choice(table, "attack", usual_attack, ATTACKS),
    )
    moving = {key: declared for key, declared in MOVES[moves].items() if key not in _OF_THE_OBJECT}
    properties = {**moving, **ATTACKS[attack], **BODY}
    explain_misplaced(table, {**MOVES[moves], **properties})
    table.allow("moves", "attack", *properties)
    values = {}
    if moves != usual_moves:
        inherited = {
            key
            for key, value in outer.values.items()
            if key in moving and not complaint_about(value, moving[key])
        }
        values = {key: default for key, default in defaults_of(moving).items() if key not in inherited}
    return values | checked_values(table, properties) | {"moves": moves, "attack": attack}
