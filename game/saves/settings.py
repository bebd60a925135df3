"""The player's options."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from game.saves.stored_object import parse_stored
from game.saves.user_files import UserFile

VERSION = 1

# Keys have pyglet's names, and a gamepad's controls begin with "pad:".
DEFAULT_BINDINGS = {
    "left": ["LEFT", "A", "pad:left"],
    "right": ["RIGHT", "D", "pad:right"],
    "up": ["UP", "W", "pad:up"],
    "down": ["DOWN", "S", "pad:down"],
    "jump": ["SPACE", "Z", "pad:a"],
    "dash": ["X", "LSHIFT", "pad:x", "pad:righttrigger"],
    "retry": ["R", "pad:back"],
    "pause": ["ESCAPE", "P", "pad:start"],
}
RANGES = {"music": (0, 100), "effects": (0, 100), "speed": (50, 100), "slot": (1, 3)}
_Sources = Annotated[list[str], Meta(description="bindings should be lists of key names")]


def default_bindings() -> dict[str, list[str]]:
    return {action: list(sources) for action, sources in DEFAULT_BINDINGS.items()}


def _in_range(name: str) -> Meta:
    low, high = RANGES[name]
    return Meta(ge=low, le=high, description=f"{name} should be from {low} to {high}")


@dataclass
class Settings:
    """The fields are the file's keys. A key that the file leaves out keeps its default."""

    music: Annotated[int, _in_range("music")] = 60  # per cent
    effects: Annotated[int, _in_range("effects")] = 80
    fullscreen: bool = False
    ghost: bool = True
    speed: Annotated[int, _in_range("speed")] = 100
    invincible: bool = False
    endless_dash: bool = False
    shake: bool = True
    reduce_flashes: bool = False
    high_contrast: bool = False
    fit: bool = True  # the picture fills the window, instead of being enlarged by a whole number
    timer: bool = False  # the full-game timer is shown
    slot: Annotated[int, _in_range("slot")] = 1  # the save slot in use
    keys_by_place: bool = True  # a letter in the bindings is its key on a US keyboard, whatever the layout
    bindings: dict[str, _Sources] = field(default_factory=default_bindings)


def _keyboard_keys(bindings: dict[str, list[str]]) -> list[list[str]]:
    return [[source for source in sources if not source.startswith("pad:")] for sources in bindings.values()]


def parse_settings(document: dict[str, Any]) -> Settings:
    given = parse_stored(document.get("bindings", {}), dict, "bindings")
    bindings = {action: given.get(action, sources) for action, sources in default_bindings().items()}
    settings: Settings = parse_stored(document | {"bindings": bindings}, Settings)
    if "keys_by_place" not in document:  # keys that were rebound in such an older file mean their letters
        settings.keys_by_place = _keyboard_keys(settings.bindings) == _keyboard_keys(DEFAULT_BINDINGS)
    return settings


class SettingsFile:
    """The settings on disk. Only changes are stored, so that two running games do not undo each other's changes."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._file = UserFile("settings", VERSION, parse_settings, report)
        self.settings = self._file.load() or Settings()
        self._stored = asdict(self.settings)

    def save(self) -> None:
        self._file.update(self._merged_with)

    def _merged_with(self, on_disk: Settings | None) -> dict[str, Any]:
        before = self._stored
        self._stored = asdict(self.settings)
        # The bindings are stored as a whole: half of each game's could give one key two actions.
        changes = {name: value for name, value in self._stored.items() if value != before[name]}
        if "bindings" in changes:
            changes["keys_by_place"] = self.settings.keys_by_place
        return asdict(on_disk or self.settings) | changes
