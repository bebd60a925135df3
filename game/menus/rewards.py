"""The rewards for gems, coins and exits, and the banners that announce them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.anchors import MIDDLE
from game.palette import GOLD, INK
from game.saves.progress import Progress
from game.saves.record import Record
from game.ui.label import label
from game.ui.painter import WIDTH, Painter, frame
from game.ui.widgets import COIN_ICON, GEM_ICON

SECRET_ICON = "key_0"
BANNER_ROW = 24  # pixels
MOST_BANNERS = 2
_BANNER_HEIGHT = 20
_OPENING_SECONDS = 0.18


class Reward(NamedTuple):
    icon: str
    text: str


def rewards_of(progress: Progress) -> list[Reward]:
    paths: list[Reward] = []
    for entry in progress.open_side_levels():
        # A secret comes first, since only so many banners are shown.
        if entry.is_secret:
            paths.insert(0, Reward(SECRET_ICON, f"A secret is open: {entry.summary.title}"))
        else:
            paths.append(Reward(GEM_ICON, f"A side path is open: {entry.summary.title}"))
    return paths + [Reward(COIN_ICON, f"A new hat: {hat.title}") for hat in reversed(progress.hats())]


def shortcuts_of(progress: Progress, run: Record) -> list[Reward]:
    """Return a reward for each closed level of the main road that a run opens. Call this before it is saved."""
    closed = progress.campaign.entries[progress.levels_open() :]
    goals = [entry for entry in closed if entry.id in run.opens and not entry.is_side]
    return [Reward(SECRET_ICON, f"The road is open to {entry.summary.title}") for entry in goals]


def draw_banners(painter: Painter, rewards: Sequence[Reward], top: int, width: int, age: float) -> None:
    """Draw a banner for each reward. They began to unfold from the middle `age` seconds ago."""
    half = round(width / 2 * min(age / _OPENING_SECONDS, 1))
    for number, reward in enumerate(rewards[:MOST_BANNERS] if half > 2 else ()):
        left, y = WIDTH // 2 - half, top + number * BANNER_ROW
        painter.panel(left, y, 2 * half, _BANNER_HEIGHT, GOLD)
        if age >= _OPENING_SECONDS:
            painter.add(frame(reward.icon), left + 14, y + _BANNER_HEIGHT // 2, MIDDLE)
            label(painter, reward.text, WIDTH // 2 + 10, y + 6, width - 36, INK, align=0.5, shadow=False)
