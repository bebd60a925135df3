"""The menu for rebinding the controls. Each action has a slot for each of two keys and one for the gamepad."""

from game.input.controls import PAD, on_pad
from game.menus.confirm import ConfirmMenu
from game.menus.menu import ROW, Item, Menu
from game.menus.shell import Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.saves.settings import default_bindings
from game.sim.state import Box
from game.ui.label import label
from game.ui.painter import Painter
from game.ui.text import write

_LISTEN_SECONDS = 5
_SLOTS = "Key", "Other key", "Gamepad"
_COLUMN = 88  # the width of a slot, in pixels


class ControlsMenu(Menu):
    title, width, header = "Controls", 370, 16

    def __init__(self, shell: Shell) -> None:
        self._actions = list(shell.settings.bindings)
        self._slot = PAD if shell.controls.using_pad else 0
        self._seconds_left = 0.0  # positive while the menu waits for the new key
        self._refusal = ""  # why the last key was not accepted
        hint = "Choose one to change it."
        items = [Item(action.title(), self._listen, hint=hint) for action in self._actions]
        items += [Item("Reset to defaults", self._ask_to_reset), Item("Back", shell.pop)]
        super().__init__(shell, items)

    @property
    def _listening(self) -> bool:
        return self._seconds_left > 0

    def _listen(self) -> None:
        self._seconds_left, self._refusal = _LISTEN_SECONDS, ""

    def _ask_to_reset(self) -> None:
        shell = self.shell
        if shell.settings.bindings != default_bindings() or not shell.settings.keys_by_place:
            answers = [Item("Keep them", shell.pop), Item("Reset them", self._reset)]
            shell.push(
                ConfirmMenu(shell, "Reset the controls?", "The ones that you chose are lost.", answers)
            )

    def _reset(self) -> None:
        self.shell.pop()  # the question
        self.shell.settings.bindings = default_bindings()
        self.shell.settings.keys_by_place = True
        self.shell.save_settings()

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def press(self, source: str) -> None:
        if not self._listening:
            super().press(source)
            return
        action, controls = self._actions[self.cursor], self.shell.controls
        controls.release_all()
        self._seconds_left = 0
        if source == "ESCAPE" and (action != "pause" or self._slot == PAD):
            return
        owner = controls.action(source)
        if on_pad(source) != (self._slot == PAD):
            self._refusal = "That place is for a " + ("gamepad button." if self._slot == PAD else "key.")
        elif controls.rebind(action, self._slot, source):
            self.shell.save_settings()
            if owner not in ("", action):
                self.shell.tell(f"{controls.name_of(source)} was taken from {owner.title()}.")
        else:
            self._refusal = f"{owner.title()} has nothing but {controls.name_of(source)}."
        self.shell.audio.play("back" if self._refusal else "choose")

    def command(self, command: str) -> None:
        self._refusal = ""
        if self._listening:
            if command == "back":
                self._seconds_left = 0
        elif command in ("left", "right") and self.cursor < len(self._actions):
            self._slot = (self._slot + (1 if command == "right" else -1)) % len(_SLOTS)
            self.shell.audio.play("move")
        else:
            super().command(command)

    def point(self, x: int, y: int) -> None:
        if not self._listening:
            super().point(x, y)
            self._slot = min(max((x - self._cell_left(0)) // _COLUMN, 0), PAD)

    def click(self, x: int, y: int) -> None:
        if self._listening:
            self._seconds_left = 0
        else:
            self.point(x, y)
            super().click(x, y)

    def scroll(self, steps: int) -> None:
        if not self._listening:
            super().scroll(steps)

    def _cell_left(self, slot: int) -> int:
        return self.box.right - 10 - (len(_SLOTS) - slot) * _COLUMN

    def draw_header(self, painter: Painter, left: int, top: int) -> None:
        for slot, name in enumerate(_SLOTS):
            write(painter, name, self._cell_left(slot) + _COLUMN // 2, top, MIST, align=0.5, shadow=False)

    def draw_item(self, painter: Painter, number: int, row: Box) -> None:
        super().draw_item(painter, number, row)
        if number >= len(self._actions):
            return
        controls = self.shell.controls
        for slot in range(len(_SLOTS)):
            chosen = number == self.cursor and slot == self._slot
            left = self._cell_left(slot)
            text = ", ".join(map(controls.name_of, controls.bound(self._actions[number], slot))) or "-"
            if chosen and self._listening:
                text = f"Press… {int(self._seconds_left) + 1}"
            color, opacity, ink = (GOLD, 255, INK) if chosen else (WHITE, 22, WHITE)
            painter.panel(left + 2, row.top + 2, _COLUMN - 4, ROW - 4, color, opacity)
            label(painter, text, left + _COLUMN // 2, row.top + 4, _COLUMN - 8, ink, align=0.5, shadow=False)

    def draw_hint(self, painter: Painter, hint: str) -> None:
        if self._listening:
            hint = "Press a gamepad button." if self._slot == PAD else "Press a key."
        super().draw_hint(painter, self._refusal or hint)
