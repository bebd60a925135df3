"""The screen for choosing a level, on a map of the lands that the hero walks across."""

import os
from collections.abc import Callable
from functools import partial
from math import exp

from atlas_core import AssetError
from game.anchors import CORNER, MIDDLE
from game.campaigns.campaign import Campaign, LevelEntry
from game.menus.hats import HatsScreen
from game.menus.hero_preview import HeroPreview
from game.menus.overworld.art import nth, picture
from game.menus.overworld.card import CARD, draw_card
from game.menus.overworld.landscape import Landscape
from game.menus.overworld.layout import clamp
from game.menus.overworld.tiled_landscape import TiledLandscape
from game.menus.overworld.walker import HeroWalker
from game.menus.shell import Screen, Shell
from game.palette import ALARM, GOLD, INK, MIST, WHITE
from game.saves.progress import Progress
from game.sim.state import Box
from game.ui.bubble import draw_bubble
from game.ui.label import label
from game.ui.painter import HEIGHT, WIDTH, Painter, frame
from game.ui.system_text import length_of
from game.ui.text import in_pixel_font, width_of, write
from game.ui.widgets import BACK_HINT, COIN_ICON, GEM_ICON, PLAY_HINT, draw_key_hint, draw_medal

_CLICK_REACH = 22  # pixels around a level
_ARROW_INSET, _ARROW_Y = 12, HEIGHT // 2
_MAX_LEAP = 10  # a key that skips to the next land moves by this many levels at most
_LEAP_KEYS = {"PAGEUP": -1, "PAGEDOWN": 1, "pad:leftshoulder": -1, "pad:rightshoulder": 1}
_PRACTICE_KEY, _PRACTICE_BUTTON = "TAB", "pad:y"
_PRICE_RISE = 34  # pixels above a side level
_MAX_BANNER_WIDTH = 220
# These clickable hints are above the two in the bottom corners.
_PRACTISE, _HATS, _FORK = PLAY_HINT.moved(0, -24), BACK_HINT.moved(0, -24), PLAY_HINT.moved(0, -48)


class LevelSelect(Screen):
    """Shows the map with a cursor at the level `index`. The hero follows the cursor as far as levels are open."""

    def __init__(
        self,
        shell: Shell,
        progress: Progress,
        index: int,
        play: Callable[[int], None],
        back: Callable[[], None],
        practise: Callable[[int], None],
    ) -> None:
        super().__init__(shell)
        self.index, self._play, self._back, self._practise = index, play, back, practise
        self._progress, self._entries = progress, progress.campaign.entries
        self._open = progress.open_levels()
        self._last_open = progress.levels_open() - 1  # on the main road
        self.landscape = _landscape_of(shell, progress.campaign)
        self.layout = self.landscape.layout
        start = self._nearest_open(index)
        hero = HeroPreview(shell.painter, self._entries[start], progress.hat_art())
        self.walker = HeroWalker(self.layout, start, hero, partial(shell.audio.play, "step"))
        self._camera = self.landscape.view_of(index)  # the middle of the view
        self._has_hats = bool(progress.campaign.manifest.story.hats)
        self._hovered: int | None = None
        self._seconds = 0.0
        if tune := progress.campaign.manifest.music or self._entries[index].land.music:
            shell.audio.play_tune(tune)

    @property
    def left(self) -> int:
        """The map's x at the left of the view."""
        return round(self._camera[0]) - WIDTH // 2

    @property
    def top(self) -> int:
        """The map's y at the top of the view."""
        return round(self._camera[1]) - HEIGHT // 2

    @property
    def _at_fork(self) -> bool:
        return self.layout.side_path(self.index) is not None and not self.layout.stops[self.index].is_side

    def state_of(self, index: int) -> str:
        """Return "locked", "open", "won" or "broken"."""
        entry = self._entries[index]
        if entry.known and entry.known.fault:
            return "broken"
        if index not in self._open:
            return "locked"
        return "won" if entry.id in self._progress.records else "open"

    def _nearest_open(self, index: int) -> int:
        """Return this level if it is open, or else the last open one on the way to it."""
        while index not in self._open:
            index = self.layout.before(index) or 0
        return index

    def _beside(self, way: int) -> int:
        """Return the level before (-1) or after (1) the cursor, keeping to the road or side path that it is on."""
        layout, index = self.layout, self.index
        if way < 0:
            return layout.before(index) or 0
        side, road = layout.side_path(index), layout.along_road(index, 1)
        if layout.stops[index].is_side:
            return side or road or index
        return road or side or index

    @property
    def _onward_command(self) -> str:
        """The direction that leads to the next level. A campaign's own map may run from right to left."""
        behind, ahead = (self.layout.heading(self.index, self._beside(way))[0] for way in (-1, 1))
        return "left" if ahead < behind else "right"

    def _levels_between(self, left: float, right: float) -> list[int]:
        return [index for index, stop in enumerate(self.layout.stops) if left <= stop.x < right]

    def press(self, source: str) -> None:
        if source in (_PRACTICE_KEY, _PRACTICE_BUTTON):
            self._choose_practice()
        elif source in _LEAP_KEYS:
            self._leap(_LEAP_KEYS[source])
        elif source in ("HOME", "END"):
            self.move_to(0 if source == "HOME" else self._last_open)
        elif self.shell.controls.command(source) == self._onward_command:
            self.move_to(self._beside(1))
        elif self.shell.controls.action(source) == "retry" and not self.shell.controls.command(source):
            self._choose_hat()
        else:
            super().press(source)

    def _choose_practice(self) -> None:
        if self.state_of(self.index) == "won":
            self._practise(self.index)
            self.shell.audio.play("choose")

    def _choose_hat(self) -> None:
        if self._has_hats:
            self.shell.push(HatsScreen(self.shell, self._progress, self._put_on_hat))
            self.shell.audio.play("choose")

    def _put_on_hat(self) -> None:
        self.walker.hero.hat = self._progress.hat_art()

    def command(self, command: str) -> None:
        if command == self._onward_command and self.index == self._last_open:
            return  # a held key stops at the last open level; it takes a new press to look beyond
        if command in ("left", "right"):
            self.move_to(self._beside(1 if command == self._onward_command else -1))
        elif command in ("up", "down"):
            self._follow_road(1 if command == "down" else -1)
        elif command == "back":
            self._back()
            self.shell.audio.play("back")
        elif command == "choose" and self.index in self._open:
            self._play(self.index)  # a broken one is tried again, as it may have been mended
            self.shell.audio.play("choose")

    def _follow_road(self, down: int) -> None:
        """Move to a neighbour that lies down (1) or up (-1).

        Prefer a side path, then a road that is more vertical than horizontal, then the way the hero faces.
        """
        stops, ahead = self.layout.stops, self.walker.facing
        heading = partial(self.layout.heading, self.index)
        ways = [self._beside(ahead), self._beside(-ahead)]
        ways.sort(key=lambda other: abs(heading(other)[1]) <= abs(heading(other)[0]))
        if stops[self.index].is_side:
            ways = [self.layout.along_road(self.index, -1) or 0]
        for other in (self.layout.side_path(self.index) or self.index, *ways):
            if heading(other)[1] * down > 0:
                self.move_to(other)
                return

    def _leap(self, way: int) -> None:
        """Move to the first level of a land, eastward for 1 and westward for -1."""
        for distance in range(1, _MAX_LEAP + 1):
            goal = self.index + way * distance
            if not 0 <= goal < len(self._entries) or self.layout.stops[goal].place == 0:
                break
        self.move_to(goal)

    def move_to(self, index: int) -> None:
        """Put the cursor on a level, and send the hero toward it."""
        self._hovered = None
        index = min(max(index, 0), len(self._entries) - 1)
        if index != self.index:
            self.index = index
            self.walker.head_for(self._nearest_open(index))
            self.shell.audio.play("move")

    def point(self, x: int, y: int) -> None:
        near = self._levels_between(self.left + x - _CLICK_REACH, self.left + x + _CLICK_REACH)
        hits = (index for index in near if abs(self.layout.stops[index].y - self.top - y) < _CLICK_REACH)
        self._hovered = next(hits, None)

    def click(self, x: int, y: int) -> None:
        """Walk to a clicked level. A second click on the level, or one on its card, plays it."""
        self.point(x, y)
        for way, arrow in self._arrows().items():
            if abs(x - arrow) <= _ARROW_INSET and abs(y - _ARROW_Y) < _CLICK_REACH:
                self._follow_arrow(way)
                return
        if BACK_HINT.holds(x, y):
            self.command("back")
        elif _HATS.holds(x, y):
            self._choose_hat()
        elif _PRACTISE.holds(x, y) and self.state_of(self.index) == "won":
            self._choose_practice()
        elif _FORK.holds(x, y) and self._at_fork:
            self.command("down")
        elif CARD.holds(x, y) or PLAY_HINT.holds(x, y) or self._hovered == self.index:
            self.command("choose")
        elif self._hovered is not None:
            self.move_to(self._hovered)

    def _follow_arrow(self, way: int) -> None:
        """Move a land at a time, or on a campaign's own map to the nearest level that is out of view."""
        if isinstance(self.landscape, TiledLandscape):
            self.move_to(self._first_unseen(way) or 0)
        else:
            self._leap(way)

    def _first_unseen(self, way: int) -> int | None:
        """Return the nearest level before (-1) or after (1) the cursor that is out of view."""
        stops, view = self.layout.stops, Box(0, 0, WIDTH, HEIGHT).moved(self.left, self.top)
        beyond = range(self.index + way, len(stops) if way > 0 else -1, way)
        return next((index for index in beyond if not view.holds(*stops[index][:2])), None)

    def scroll(self, steps: int) -> None:
        self.move_to(self.index + steps)

    def update_behind(self, seconds: float) -> None:
        self._seconds += seconds
        self._read_next_level()
        self.walker.update(seconds)
        walking_at = self.walker.position if self.walker.is_walking else None
        (x, y), (goal_x, goal_y) = self._camera, self.landscape.view_of(self.index, walking_at)
        # A distant camera jumps closer first, so that the lands between are never laid out.
        across, down = clamp(x - goal_x, -WIDTH, WIDTH), clamp(y - goal_y, -HEIGHT, HEIGHT)
        self._camera = goal_x + across * exp(-6 * seconds), goal_y + down * exp(-6 * seconds)

    def _read_next_level(self) -> None:
        """Read or check one level, nearest the cursor first. One a frame keeps a long campaign responsive."""
        places = sorted(range(len(self._entries)), key=lambda index: abs(index - self.index))
        nearest = [self._entries[index] for index in places]
        if unread := next((entry for entry in nearest if entry.known is None), None):
            unread.load_summary()
        else:
            self._progress.check_next(nearest)

    def _arrows(self) -> dict[int, int]:
        """Return the x of an arrow for each direction (-1 or 1) in which there are levels out of view."""
        ways = (way for way in (-1, 1) if self._first_unseen(way) is not None)
        return {way: WIDTH // 2 + way * (WIDTH // 2 - _ARROW_INSET) for way in ways}

    def draw_scenery(self) -> None:
        painter, left, top, seconds = self.shell.painter, self.left, self.top, self._seconds
        self.landscape.draw(painter, left, top, seconds, self._open)
        shown = self._levels_between(left - 40, left + WIDTH + 40)
        for index in shown:
            stop, state = self.layout.stops[index], self.state_of(index)
            if index in (self.index, self._hovered):
                painter.add(nth("ring", seconds * 3), stop.x - left, stop.y - top, MIDDLE)
            painter.add(nth(state, seconds * 6), stop.x - left, stop.y - top, MIDDLE)
            if state == "won":
                painter.add(nth("flag", seconds * 6 + index), stop.x - left + 9, stop.y - top - 19, CORNER)
        for way, x in self._arrows().items():
            painter.add(picture("arrow"), x + way * (int(seconds * 3) % 2), _ARROW_Y, MIDDLE, (way, 1))
        for index in shown:  # drawn last, as the numbers are from another atlas
            self._draw_number(painter, index)
        self.walker.draw(left, top)

    def _draw_number(self, painter: Painter, index: int) -> None:
        stop = self.layout.stops[index]
        x, y = stop.x - self.left, stop.y - self.top
        half = width_of(stop.number) // 2 + 4
        ink = GOLD if index == self.index else WHITE if index in self._open else MIST
        painter.panel(x - half, y + 14, 2 * half + 1, 12, opacity=225)
        write(painter, stop.number, x, y + 15, ink, align=0.5, shadow=False)
        if self._progress.is_checked(self._entries[index]):
            draw_medal(painter, self._progress.medal(self._entries[index]), x + half + 7, y + 20)
        if stop.is_side and index not in self._open and not self._entries[index].is_secret:
            _draw_price(painter, self._progress, self._entries[index], x, y - _PRICE_RISE)

    def draw(self, painter: Painter) -> None:
        index = self.index if self._hovered is None else self._hovered
        entry, campaign = self._entries[index], self._progress.campaign
        _draw_banner(painter, entry.land.title or campaign.manifest.title)
        if all(level.known for level in self._entries):
            self._draw_total(painter)
        number, look = self.layout.stops[index].number, self.landscape.land_look(index)
        draw_card(painter, self._progress, entry, number, look, index in self._open)
        self._draw_hint(painter, "{dash} back", BACK_HINT)
        if index in self._open:
            self._draw_hint(painter, "{jump} play", PLAY_HINT)
        if index == self.index and self.state_of(index) == "won":
            controls = self.shell.controls
            key = controls.name_of(_PRACTICE_BUTTON if controls.using_pad else _PRACTICE_KEY)
            self._draw_hint(painter, f"[{key}] practise", _PRACTISE)
        if self._has_hats:
            self._draw_hint(painter, "{retry} hats", _HATS)
        if self._at_fork:
            self._draw_hint(painter, "{down} side path", _FORK)
        if entry.known and entry.known.fault:
            folder = campaign.origin.shown(campaign.manifest.path.parent)
            fault = entry.known.fault.replace(folder + os.sep, "")
            draw_bubble(painter, fault, WIDTH / 2, CARD.top - 4, WIDTH - 60, ALARM)

    def _draw_hint(self, painter: Painter, hint: str, box: Box) -> None:
        draw_key_hint(painter, self.shell.controls.with_keys(hint), box)

    def _draw_total(self, painter: Painter) -> None:
        found, total = self._progress.gem_totals()
        counts = [(GEM_ICON, f"{found} / {total}")] if total else []
        if self._has_hats:
            counts.append((COIN_ICON, str(self._progress.coins())))
        right = WIDTH - 6
        for icon, text in counts:
            left = right - 34 - width_of(text)
            painter.panel(left, 6, right - left, 22, INK, 235, edge=True)
            painter.add(frame(icon), left + 13, 17, MIDDLE)
            write(painter, text, left + 26, 13, shadow=False)
            right = left - 6

    def close(self) -> None:
        self.walker.hero.release()
        self.landscape.release()


def _landscape_of(shell: Shell, campaign: Campaign) -> Landscape | TiledLandscape:
    """Return the campaign's own map, or generated islands if it has none that loads."""
    try:
        if source := campaign.overworld_map():
            return TiledLandscape(campaign, source, shell.canvas)
    except AssetError as error:
        shell.notify(str(error))
    return Landscape(campaign)


def _draw_price(painter: Painter, progress: Progress, entry: LevelEntry, x: int, y: int) -> None:
    text = f"{progress.gems_toward(entry)} / {entry.gems_needed}"
    width = width_of(text) + 26
    painter.panel(x - width // 2, y - 8, width, 16, INK, 235, edge=True)
    painter.add(frame(GEM_ICON), x - width // 2 + 10, y, MIDDLE)
    write(painter, text, x - width // 2 + 21, y - 4, shadow=False)


def _draw_banner(painter: Painter, title: str) -> None:
    wanted = 2 * width_of(title) if in_pixel_font(title) else round(length_of(title[:80])) + 2
    width = min(wanted, _MAX_BANNER_WIDTH)
    painter.panel(6, 6, width + 20, 28, INK, 235, edge=True)
    label(painter, title, 16 + width // 2, 11, width, GOLD, align=0.5, size=2, shadow=False)
