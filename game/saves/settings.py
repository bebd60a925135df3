"""The player's options."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from game.saves.user_files import UserFile, typed

VERSION = 1

# Keys by pyglet's names; a gamepad's controls begin with "pad:".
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


def default_bindings() -> dict[str, list[str]]:
    return {action: list(sources) for action, sources in DEFAULT_BINDINGS.items()}


@dataclass
class Settings:
    music: int = 60  # per cent
    effects: int = 80
    fullscreen: bool = False
    ghost: bool = True
    speed: int = 100
    invincible: bool = False
    endless_dash: bool = False
    shake: bool = True
    fit: bool = True  # the picture fills the window, and is not enlarged by a whole number
    timer: bool = False  # the full-game timer shows
    slot: int = 1  # of saves
    keys_by_place: bool = True  # a letter in the bindings is its key on a US keyboard, whatever the layout
    bindings: dict[str, list[str]] = field(default_factory=default_bindings)


def _keys(bindings: dict[str, list[str]]) -> list[list[str]]:
    return [[it for it in bindings[action] if not it.startswith("pad:")] for action in DEFAULT_BINDINGS]


def parse_settings(document: dict[str, Any]) -> Settings:
    """What the file leaves out keeps its default."""
    settings = Settings()
    for name in (item.name for item in fields(Settings) if item.name in document):
        value = typed(document, name, type(getattr(settings, name)))
        if name in RANGES and not RANGES[name][0] <= value <= RANGES[name][1]:
            raise ValueError(f"{name} should be from {RANGES[name][0]} to {RANGES[name][1]}")
        if name == "bindings":
            given = {action: typed(value, action, list) for action in DEFAULT_BINDINGS if action in value}
            if not all(isinstance(source, str) for sources in given.values() for source in sources):
                raise ValueError("bindings should be lists of key names")
            value = settings.bindings | given
        setattr(settings, name, value)
    if "keys_by_place" not in document:  # keys that were chosen before there were places mean their letters
        settings.keys_by_place = _keys(settings.bindings) == _keys(DEFAULT_BINDINGS)
    return settings


class SettingsFile:
    """It stores only what this game has changed, so that two games do not undo each other's changes."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._file = UserFile("settings", VERSION, parse_settings, report)
        self.settings = self._file.load() or Settings()
        self._stored = asdict(self.settings)

    def save(self) -> None:
        self._file.update(self._changes_over)

    def _changes_over(self, on_disk: Settings | None) -> dict[str, Any]:
        before, self._stored = self._stored, asdict(self.settings)
        # Bindings go as a whole: half of each game's could give one key two actions.
        changes = {name: value for name, value in self._stored.items() if value != before[name]}
        if "bindings" in changes:
            changes["keys_by_place"] = self.settings.keys_by_place
        return asdict(on_disk or self.settings) | changes
