"""A level's flags, and the conditions that its objects and layers state."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from atlas_core import Layer, MapObject
from game.campaigns.findings import Finding, complaint_about
from game.campaigns.level.logic.parser import ConditionError, is_flag_name, parse_condition
from game.campaigns.level.maps import LevelMap, place_of_object
from game.campaigns.level.objects import PlacedObject
from game.kinds.properties import WHEN
from game.sim import abilities
from game.sim.conditions import COMPARISONS, Comparison, Condition, Flag, joined
from game.sim.entity import Entity, Role

_COUNTED = {Role.COIN: "coins", Role.GEM: "gems"}  # Every pickup with one of these roles sets that flag.
_MOST_HINTS = 20  # Finding the nearest name compares all of them, so only the first few mistakes get one.


class LevelFlags:
    """A condition with a mistake is reported, and is then treated as if it were not there."""

    def __init__(self, placed: Sequence[PlacedObject], findings: list[Finding], has_logic: bool) -> None:
        """`placed` includes the objects that `check --without` leaves out. Without logic, nothing is read."""
        self.findings, self._has_logic = findings, has_logic
        self._names = {entry: list(self._names_set_by(entry)) for entry in placed} if has_logic else {}
        self._most = Counter(name for names in self._names.values() for name in names)
        self._by_lower_case = {name.lower(): name for name in self._most}
        self.by_name: dict[str, Flag] = {}  # These are the flags that some condition reads.
        self._of_layers: dict[Layer, Condition | None] = {}
        self._of_objects: dict[MapObject, Condition | None] = {}
        self._reported: set[str] = set()
        self.first_setters = {name: entry for entry, names in reversed(self._names.items()) for name in names}

    def _names_set_by(self, entry: PlacedObject) -> Iterator[str]:
        if entry.kind.role in _COUNTED:
            yield _COUNTED[entry.kind.role]
        for name in dict.fromkeys(filter(None, map(str.strip, entry.values.get("sets", "").split(",")))):
            if is_flag_name(name) and name not in _COUNTED.values():
                yield name
            else:
                remedy = (
                    "A flag is one word of letters, digits and _, and is not and, or, not, coins or gems."
                )
                self._report(
                    "bad-flag", entry.file, entry.place, f"sets names the flag {name[:40]!r}", remedy
                )

    def _report(self, kind: str, file: Path, place: str, problem: str, remedy: str) -> None:
        self.findings.append(Finding(kind, file, place, problem, remedy))

    def condition(self, text: str, key: str, file: Path, place: str) -> Condition | None:
        """Parse the property `key` of what is at this place. Return None if it is empty or has a mistake."""
        if not (self._has_logic and text.strip()):
            return None
        stated = f"{key} is {text[:80]!r}"
        try:
            condition = parse_condition(text, lambda name: self.by_name.setdefault(name, Flag(name)))
        except ConditionError as error:
            remedy = "Write it like this: lever and (guards >= 3 or not alarm)."
            self._report("bad-condition", file, place, f"{stated}, and {error}", remedy)
            return None
        unset = [flag.name for flag in condition.flags if not self._most[flag.name]]
        # One misspelt `sets` can leave many conditions without their flag, so only the first is reported.
        for name in (name for name in unset if name not in self._reported):
            self._reported.add(name)
            self._report(
                "unset-flag", file, place, f"{stated}, but nothing sets {name!r}", self._remedy_for(name)
            )
        if unset:
            return None
        for flag in filter(None, map(self._never_compares, condition.walk())):
            problem = f"{stated}, but {flag.name} only counts from 0 to {self._most[flag.name]}"
            self._report(
                "bad-condition", file, place, problem, "Change the number, or let more objects set the flag."
            )
        return condition

    def _remedy_for(self, name: str) -> str:
        if name in _COUNTED.values():
            return f"Place some {name}."
        if name in abilities.BY_NAME:
            return "An ability is not a flag, so put that name in the property sets of its pickup."
        meant = (
            get_close_matches(name.lower(), self._by_lower_case, n=1)
            if len(self._reported) <= _MOST_HINTS
            else []
        )
        if not meant:
            return "Put that name in the property sets of a switch or another object."
        other = self._by_lower_case[meant[0]]
        setter = self.first_setters[other]
        return f"Did you mean {other!r}? That is set by {setter.file.name}, {setter.place}."

    def _never_compares(self, condition: Condition) -> Flag | None:
        """Return the flag of a comparison with a number that no count of that flag satisfies."""
        if not isinstance(condition, Comparison) or len(condition.flags) != 1:
            return None
        [flag], sides = condition.flags, (condition.left, condition.right)
        most = self._most[flag.name]
        counts = {0, most, *(side for side in sides if isinstance(side, int) and side <= most)}
        pairs = ([side if isinstance(side, int) else count for side in sides] for count in counts)
        return None if any(COMPARISONS[condition.sign](*pair) for pair in pairs) else flag

    def when_of(
        self, source: LevelMap, layer: Layer, item: MapObject | None = None, text: str = ""
    ) -> Condition | None:
        """Return a layer's or an object's condition, with those of all around it. `text` is a placed object's."""
        if not self._has_logic:
            return None
        if layer not in self._of_layers:
            outer = self.when_of(source, layer.groups[-1]) if layer.groups else None
            own = self._own(layer.properties, source, f"layer {layer.name!r}")
            self._of_layers[layer] = joined("and", outer, own)
        if item is None or not (text or item.properties):
            return self._of_layers[layer]
        if item not in self._of_objects:
            own = self._own({"when": text} if text else item.properties, source, place_of_object(layer, item))
            self._of_objects[item] = joined("and", self._of_layers[layer], own)
        return self._of_objects[item]

    def when_of_placed(self, entry: PlacedObject) -> Condition | None:
        if "when" not in entry.values:
            if self._has_logic and entry.item.properties.get("when"):
                problem = f"a {entry.kind.name} is always there, so it cannot have a when"
                self._report("bad-condition", entry.file, entry.place, problem, "Remove the property.")
            return None
        text = entry.values["when"]
        return self.when_of(entry.source, entry.layer, entry.item if text else None, text)

    def _own(self, properties: Mapping[str, object], source: LevelMap, place: str) -> Condition | None:
        path = source.tilemap.path
        for name in (name for name in properties if name != "when" and name.strip().lower() == "when"):
            self._report(
                "unknown-property", path, place, f"unknown property {name!r}", "Rename it to 'when'."
            )
        text = properties.get("when", "")
        if wanted := complaint_about(text, WHEN):
            self._report("wrong-type", path, place, f"when is {text!r}", f"Make it {wanted}.")
            return None
        return self.condition(str(text), "when", path, place)

    def add_setters(self, entities: Mapping[Entity, PlacedObject], in_rules: Iterable[Condition]) -> None:
        """Give each flag its setters, once every condition is read. `in_rules` are those that change the play."""
        for entity, entry in entities.items():
            for name in self._names.get(entry, ()):
                if name in self.by_name:
                    self.by_name[name].add(entity)
        # Many objects may share the condition of their layer, so each condition is gone through once.
        distinct = {id(condition): condition for condition in in_rules}.values()
        for flag in {flag for condition in distinct for flag in condition.flags}:
            for setter in flag.setters:
                setter.is_flag_setter = True

    @property
    def unread(self) -> list[str]:
        """The flags that something sets and no condition reads."""
        return [name for name in self._most if name not in self.by_name and name not in _COUNTED.values()]
