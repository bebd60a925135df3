"""The screen for choosing a hat. The hats stand along a track that fills as coins are found."""

from collections.abc import Callable

from game.anchors import MIDDLE
from game.campaigns.manifest.story import Hat
from game.kinds.looks.pose import Pose
from game.menus.hero_preview import HeroPreview
from game.menus.shell import Screen, Shell
from game.palette import GOLD, INK, MIST, WHITE
from game.saves.progress import Progress
from game.sim.state import Box
from game.stage.hat import draw_hat
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.text import width_of, write
from game.ui.widgets import COIN_ICON

_PANEL = Box(20, 22, WIDTH - 20, HEIGHT - 34)
_TILE, _PITCH, _MOST_TILES = 48, 52, 11
_TILES_TOP, _TRACK_Y = 216, 274
_FLOOR = 160  # the y of the hero's feet
_HERO_SCALE, _MAX_HERO_HEIGHT = 3, 100
_HOP_SECONDS, _HOP_HEIGHT = 0.5, 12
_SMALL_HAT = 32  # a hat of up to this many pixels a side is shown at double size
_SPOTLIGHT = 96, 84, 140


class HatsScreen(Screen):
    """Offers no hat and then each of the campaign's. `changed` is called whenever the player chooses."""

    def __init__(self, shell: Shell, progress: Progress, changed: Callable[[], None]) -> None:
        super().__init__(shell)
        self._progress, self._changed = progress, changed
        self._choices: list[Hat | None] = [None, *progress.campaign.manifest.story.hats]
        self._coins = progress.coins()
        self.cursor = self._choices.index(progress.hat_worn())
        self._first_tile = 0
        self._seconds, self._put_on_at = 0.0, -_HOP_SECONDS
        self._hero = HeroPreview(shell.painter, progress.campaign.first)

    def _coins_lacking(self, hat: Hat | None) -> int:
        return max(hat.coins - self._coins, 0) if hat else 0

    @property
    def status(self) -> str:
        """The line that says whether the hat under the cursor can be worn."""
        hat = self._choices[self.cursor]
        if hat and self._progress.campaign.hat_art(hat) is None:
            return "Its picture does not load. `quadhop check` says why."
        if lacking := self._coins_lacking(hat):
            return f"{_coins(lacking)} more to go"
        if hat == self._progress.hat_worn():
            return "Wearing it" if hat else "Ears to the wind"
        return self.shell.controls.with_keys("{jump} put it on" if hat else "{jump} take it off")

    @property
    def next_hat_text(self) -> str:
        coming = next((hat for hat in self._choices if hat and self._coins_lacking(hat)), None)
        if coming is None:
            return "Every hat is yours!"
        return f"Next: {coming.title}, in {_coins(self._coins_lacking(coming))}"

    def tile_boxes(self) -> dict[int, Box]:
        """Return the box of each visible choice, after scrolling to keep the cursor and its neighbours in view."""
        count = min(len(self._choices), _MOST_TILES)
        first = min(max(self._first_tile, self.cursor - count + 2), self.cursor - 1)
        self._first_tile = min(max(first, 0), len(self._choices) - count)
        tile = Box(0, 0, _TILE, _TILE).moved((WIDTH - _PITCH * (count - 1) - _TILE) // 2, _TILES_TOP)
        return {self._first_tile + place: tile.moved(place * _PITCH, 0) for place in range(count)}

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self.scroll(1 if command == "right" else -1)
        elif command == "choose":
            self._put_on(self._choices[self.cursor])
        elif command == "back":
            self.shell.pop()
            self.shell.audio.play("back")

    def _put_on(self, hat: Hat | None) -> None:
        if self._coins_lacking(hat):
            self.shell.audio.play("back")
            return
        self._put_on_at = self._seconds
        self._progress.hat = hat.title if hat else ""
        self._progress.save()
        self._changed()
        self.shell.audio.play("choose")

    def scroll(self, steps: int) -> None:
        cursor = min(max(self.cursor + steps, 0), len(self._choices) - 1)
        if cursor != self.cursor:
            self.cursor = cursor
            self.shell.audio.play("move")

    def _tile_at(self, x: int, y: int) -> int | None:
        return next((number for number, box in self.tile_boxes().items() if box.holds(x, y)), None)

    def point(self, x: int, y: int) -> None:
        # A row that scrolled under the pointer would run away from it.
        if (number := self._tile_at(x, y)) is not None and len(self._choices) <= _MOST_TILES:
            self.scroll(number - self.cursor)

    def click(self, x: int, y: int) -> None:
        if (number := self._tile_at(x, y)) is not None:
            self.cursor = number
            self.command("choose")
        elif not _PANEL.holds(x, y):
            self.command("back")

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, painter: Painter) -> None:
        left, top, right, bottom = _PANEL
        hat = self._choices[self.cursor]
        room = _PANEL.width - 24
        painter.fill(0, 0, WIDTH, HEIGHT, INK, 120)
        painter.panel(left, top, _PANEL.width, _PANEL.height, opacity=245, edge=True)
        write(painter, "Hats", left + 16, top + 12, GOLD, size=2)
        write(painter, str(self._coins), right - 16, top + 12, align=1, size=2)
        painter.add(frame(COIN_ICON), right - 30 - 2 * width_of(str(self._coins)), top + 20, MIDDLE)
        self._draw_hero(painter, hat)
        ink = MIST if self._coins_lacking(hat) else WHITE
        title = hat.title if hat else "No hat"
        label(painter, title, WIDTH / 2, _FLOOR + 16, room, ink, align=0.5, size=2, shadow=False)
        label(painter, self.status, WIDTH / 2, _FLOOR + 39, room, GOLD, align=0.5, shadow=False)
        self._draw_track(painter)
        for number, box in self.tile_boxes().items():
            self._draw_tile(painter, number, box)
        label(painter, self.next_hat_text, WIDTH / 2, bottom - 20, room, align=0.5, shadow=False)
        hint = self.shell.controls.with_keys("Your best haul of coins in each level counts · {dash} back")
        label(painter, hint, WIDTH / 2, bottom + 10, room, align=0.5)

    def _draw_hero(self, painter: Painter, hat: Hat | None) -> None:
        """Draw the hero in a spotlight, trying on a hat. He hops when one is chosen."""
        for half, top, opacity in ((76, _PANEL.top + 14, 40), (60, _PANEL.top + 22, 50)):
            painter.panel(WIDTH // 2 - half, top, 2 * half, _FLOOR - top + 2, _SPOTLIGHT, opacity)
        painter.panel(WIDTH // 2 - 84, _FLOOR, 168, 6, _SPOTLIGHT)
        self._hero.hat = self._progress.campaign.hat_art(hat)
        fraction = min((self._seconds - self._put_on_at) / _HOP_SECONDS, 1)
        feet = WIDTH // 2, _FLOOR - round(4 * _HOP_HEIGHT * fraction * (1 - fraction))
        size = min(_HERO_SCALE, _MAX_HERO_HEIGHT / max(self._hero.height, 1))
        self._hero.draw(Pose("cheer" if fraction < 1 else "idle"), self._seconds, feet, size)

    def _draw_track(self, painter: Painter) -> None:
        for number, box in list(self.tile_boxes().items())[1:]:
            low, high = (hat.coins if hat else 0 for hat in self._choices[number - 1 : number + 1])
            fraction = 1 if self._coins >= high else max(self._coins - low, 0) / max(high - low, 1)
            start = box.center[0] - _PITCH
            painter.fill(start, _TRACK_Y - 2, _PITCH, 4, _SPOTLIGHT)
            painter.fill(start, _TRACK_Y - 2, round(_PITCH * fraction), 4, GOLD)

    def _draw_tile(self, painter: Painter, number: int, box: Box) -> None:
        hat = self._choices[number]
        x, y = box.center
        is_locked = bool(self._coins_lacking(hat))
        if number == self.cursor:
            painter.panel(box.left - 2, box.top - 2, _TILE + 4, _TILE + 4, GOLD)
            painter.panel(box.left, box.top, _TILE, _TILE)
        painter.panel(box.left, box.top, _TILE, _TILE, _SPOTLIGHT, 130 if is_locked else 255)
        if art := self._progress.campaign.hat_art(hat):
            first = art.poses[art.usual][0]
            side = _SMALL_HAT if isinstance(first, str) else max(first.source_size)
            size = 2 if side <= _SMALL_HAT else min(_TILE / side, 1)
            place = x, y + 9 if side <= _SMALL_HAT else y
            tint = INK if is_locked else WHITE
            draw_hat(painter, art, place, self._seconds, (size, size), tint, resolver=self._hero.resolver)
        elif hat is None:
            write(painter, "None", x, y - 4, MIST, align=0.5, shadow=False)
        if hat == self._progress.hat_worn():
            painter.add(frame("ui/worn"), box.right - 7, box.top + 7, MIDDLE)
        painter.panel(int(x) - 4, _TRACK_Y - 4, 8, 8, _SPOTLIGHT if is_locked else GOLD)
        price = str(hat.coins if hat else 0)
        write(painter, price, x, _TRACK_Y + 9, MIST if is_locked else GOLD, align=0.5, shadow=False)

    def close(self) -> None:
        self._hero.release()


def _coins(count: int) -> str:
    return "1 coin" if count == 1 else f"{count} coins"
