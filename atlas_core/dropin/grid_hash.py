"""A spatial hash that has a place's sprites made when that place is first asked about."""

from collections.abc import Callable, Iterable, KeysView
from itertools import product
from typing import Any

import arcade
from arcade.types import Point, Rect

Span = tuple[int, int, int, int]  # left, bottom, right and top buckets, inclusive
Answer = KeysView[arcade.Sprite]  # a set with an order, so that collisions come out the same in every run
_MOST_ANSWERS = 4096


class GridHash(arcade.SpatialHash[arcade.Sprite]):
    """`make_near(left, bottom, right, top)` must `add` every sprite there; `rank` sorts them."""

    def __init__(
        self,
        cell_size: int,
        make_near: Callable[[float, float, float, float], None],
        rank: Callable[[arcade.Sprite], Any],
    ) -> None:
        super().__init__(cell_size)
        self._make_near, self._rank = make_near, rank
        self._spans: dict[arcade.Sprite, Span] = {}
        self._unfiled: set[arcade.Sprite] = set()  # new or moved since the last question
        self._explored: set[Span] = set()
        self._answers: dict[Span, Answer] = {}

    def add(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def move(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        self._unfiled.discard(sprite)
        self._spans.pop(sprite, None)
        for bucket in self.buckets_for_sprite.pop(sprite, ()):
            bucket.remove(sprite)
        self.forget_answers()

    def reset(self) -> None:
        for held in (self.contents, self.buckets_for_sprite, self._spans, self._unfiled, self._answers):
            held.clear()

    def forget_answers(self) -> None:
        self._answers.clear()

    @property
    def count(self) -> int:
        """Of the sprites made so far."""
        return len(self._unfiled | self._spans.keys())

    def get_sprites_near_sprite(self, sprite: arcade.BasicSprite) -> Answer:  # type: ignore[override]
        return self._near(sprite.hit_box.get_adjusted_points() or [sprite.position])

    def get_sprites_near_point(self, point: Point) -> Answer:  # type: ignore[override]
        return self._near([(point[0], point[1])])

    def get_sprites_near_rect(self, rect: Rect) -> Answer:  # type: ignore[override]
        return self._near([(rect.left, rect.bottom), (rect.right, rect.top)])

    def _span(self, points: Iterable[tuple[float, float]]) -> Span:
        xs, ys = zip(*points, strict=True)
        size = self.cell_size
        return int(min(xs) // size), int(min(ys) // size), int(max(xs) // size), int(max(ys) // size)

    def _near(self, points: Iterable[tuple[float, float]]) -> Answer:
        span = self._span(points)
        if span not in self._explored:
            left, bottom, right, top = (side * self.cell_size for side in span)
            self._make_near(left, bottom, right + self.cell_size, top + self.cell_size)
            self._explored.add(span)
        while self._unfiled:
            self._file(self._unfiled.pop())
        if span not in self._answers:
            if len(self._answers) >= _MOST_ANSWERS:
                self._answers.clear()
                self._explored.clear()
            found = {sprite for bucket in self._buckets_in(span) for sprite in bucket}
            self._answers[span] = dict.fromkeys(sorted(found, key=self._rank)).keys()
        return self._answers[span]

    def _buckets_in(self, span: Span) -> list[set[arcade.Sprite]]:
        left, bottom, right, top = span
        if (right - left + 1) * (top - bottom + 1) > len(self.contents):
            return [it for (x, y), it in self.contents.items() if left <= x <= right and bottom <= y <= top]
        return [self.contents[key] for key in _keys(span) if key in self.contents]

    def _file(self, sprite: arcade.Sprite) -> None:
        # By its picture too, as get_sprites_at_exact_point asks for its centre and a hit box may be replaced.
        (x, y), across, up = sprite.position, sprite.width / 2, sprite.height / 2
        span = self._span([(x - across, y - up), (x + across, y + up), *sprite.hit_box.get_adjusted_points()])
        if span == self._spans.get(sprite):
            return
        self.remove(sprite)
        self._spans[sprite] = span
        self.buckets_for_sprite[sprite] = [self.contents.setdefault(key, set()) for key in _keys(span)]
        for bucket in self.buckets_for_sprite[sprite]:
            bucket.add(sprite)


def _keys(span: Span) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = span
    return product(range(left, right + 1), range(bottom, top + 1))
