"""A spatial hash that has a cell's sprite made when a question first touches it."""

from collections.abc import Callable, Iterable, KeysView, Sequence
from itertools import chain, product
from typing import Any, TypeVar

import arcade
from arcade.types import Point, Rect

from atlas_core.dropin.cell_sprites import Box, Cell

T = TypeVar("T")
Span = tuple[int, int, int, int]  # left, bottom, right and top buckets, inclusive
Answer = KeysView[arcade.Sprite]  # a set with an order, so that collisions come out the same in every run
_MOST_REMEMBERED = 1024
_FINE = 8  # squares of the fine grid along a bucket


class GridHash(arcade.SpatialHash[arcade.Sprite]):
    """`unmade_near` finds cells with no sprite, `make` must `add` a cell's sprite, and `rank` sorts sprites.

    A question is widened to a fine grid. Physics asks about one place many times, so answers are remembered.
    """

    def __init__(
        self,
        cell_size: int,
        unmade_near: Callable[[Box], dict[Cell, Box]],
        make: Callable[[Cell], None],
        rank: Callable[[arcade.Sprite], Any],
    ) -> None:
        super().__init__(cell_size)
        self._unmade_near, self._make, self._rank = unmade_near, make, rank
        self._boxes: dict[arcade.Sprite, Box] = {}
        self._unfiled: set[arcade.Sprite] = set()  # new or moved since the last question
        self._unmade: dict[Span, dict[Cell, Box]] = {}
        self._answers: dict[Box, Answer] = {}  # by squares of the fine grid
        self._square = cell_size / _FINE

    def add(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def move(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        self._unfiled.discard(sprite)
        self._boxes.pop(sprite, None)
        for bucket in self.buckets_for_sprite.pop(sprite, ()):
            bucket.remove(sprite)
        self.forget_answers()

    def reset(self) -> None:
        for held in (self.contents, self.buckets_for_sprite, self._boxes, self._unfiled, self._answers):
            held.clear()

    def forget_answers(self) -> None:
        self._answers.clear()

    @property
    def count(self) -> int:
        """Of the sprites made so far."""
        return len(self._unfiled | self._boxes.keys())

    def get_sprites_near_sprite(self, sprite: arcade.BasicSprite) -> Answer:  # type: ignore[override]
        return self._near(_around(sprite.hit_box.get_adjusted_points() or [sprite.position]))

    def get_sprites_near_point(self, point: Point) -> Answer:  # type: ignore[override]
        return self._near((point[0], point[1], point[0], point[1]))

    def get_sprites_near_rect(self, rect: Rect) -> Answer:  # type: ignore[override]
        return self._near(_around([(rect.left, rect.bottom), (rect.right, rect.top)]))

    def _near(self, box: Box) -> Answer:
        (left, bottom, right, top), side = box, self._square
        squares = left // side, bottom // side, right // side + 1, top // side + 1
        if self._unfiled:
            self._file_all()
        answer = self._answers.get(squares)
        if answer is None:
            if len(self._answers) >= _MOST_REMEMBERED:
                self._answers.clear()
                self._unmade.clear()
            left, bottom, right, top = squares
            answer = self._answers[squares] = self._find(
                (left * side, bottom * side, right * side, top * side)
            )
        return answer

    def _find(self, box: Box) -> Answer:
        span = self._span(box)
        unmade = self._unmade_in(span)
        for cell in _touching(box, unmade, unmade):
            self._make(cell)
            del unmade[cell]
        self._file_all()
        found = _touching(box, chain.from_iterable(self._buckets_in(span)), self._boxes)
        return dict.fromkeys(sorted(found, key=self._rank)).keys()

    def _span(self, box: Box) -> Span:
        (left, bottom, right, top), size = box, self.cell_size
        return int(left // size), int(bottom // size), int(right // size), int(top // size)

    def _unmade_in(self, span: Span) -> dict[Cell, Box]:
        if span not in self._unmade:
            left, bottom, right, top = (side * self.cell_size for side in span)
            self._unmade[span] = self._unmade_near(
                (left, bottom, right + self.cell_size, top + self.cell_size)
            )
        return self._unmade[span]

    def _buckets_in(self, span: Span) -> list[set[arcade.Sprite]]:
        left, bottom, right, top = span
        if (right - left + 1) * (top - bottom + 1) > len(self.contents):  # perhaps far more than the map
            return [it for (x, y), it in self.contents.items() if left <= x <= right and bottom <= y <= top]
        return [self.contents[key] for key in _keys(span) if key in self.contents]

    def _file_all(self) -> None:
        while self._unfiled:
            self._file(self._unfiled.pop())

    def _file(self, sprite: arcade.Sprite) -> None:
        # By its picture too, as get_sprites_at_exact_point asks for its centre and a hit box may be replaced.
        (x, y), across, up = sprite.position, sprite.width / 2, sprite.height / 2
        box = _around([(x - across, y - up), (x + across, y + up), *sprite.hit_box.get_adjusted_points()])
        self.remove(sprite)
        self._boxes[sprite] = box
        self.buckets_for_sprite[sprite] = [
            self.contents.setdefault(key, set()) for key in _keys(self._span(box))
        ]
        for bucket in self.buckets_for_sprite[sprite]:
            bucket.add(sprite)


def _touching(box: Box, items: Iterable[T], boxes: dict[T, Box]) -> list[T]:
    (left, bottom, right, top), found = box, []
    for item in items:
        its_left, its_bottom, its_right, its_top = boxes[item]
        if its_left <= right and left <= its_right and its_bottom <= top and bottom <= its_top:
            found.append(item)
    return found


def _around(points: Sequence[tuple[float, float]]) -> Box:
    left, bottom = right, top = points[0]
    for x, y in points:  # twice as fast as min and max, at every question
        if x < left:
            left = x
        elif x > right:
            right = x
        if y < bottom:
            bottom = y
        elif y > top:
            top = y
    return left, bottom, right, top


def _keys(span: Span) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = span
    return product(range(left, right + 1), range(bottom, top + 1))
