"""A spatial hash that has a place's sprites made when that place is first asked about."""

from collections.abc import Callable, Iterable, KeysView, Sequence
from itertools import product
from typing import Any
from weakref import WeakMethod, ref

import arcade
from arcade.hitbox import HitBox, RotatableHitBox
from arcade.types import Point, Rect

from atlas_core.dropin.cell_sprites import Box

Span = tuple[int, int, int, int]  # left, bottom, right and top buckets, inclusive
Answer = KeysView[arcade.Sprite]  # a set with an order, so that collisions come out the same in every run
_MOST_REMEMBERED = 1024
_BEYOND_ANY_MAP = 1e9


class GridHash(arcade.SpatialHash[arcade.Sprite]):
    """`make_near` must `add` every sprite that meets a box, and `rank` sorts sprites.

    Physics asks about one place many times, so answers are remembered.
    """

    def __init__(
        self, cell_size: int, make_near: Callable[[Box], None], rank: Callable[[arcade.Sprite], Any]
    ) -> None:
        super().__init__(cell_size)
        self._make_near, self._rank = WeakMethod(make_near), rank  # its holder holds this hash
        self._boxes: dict[arcade.Sprite, Box] = {}  # as filed
        self._unfiled: set[arcade.Sprite] = set()  # new or moved since the last question
        self._explored: set[tuple[int, int]] = set()  # buckets whose sprites are all made
        self._answers: dict[Box, Answer] = {}  # by span
        self._hit_boxes: dict[arcade.Sprite, ref[HitBox]] = {}  # as filed
        self.answers_as_unhashed = False  # whether a point also finds what arcade finds without a hash

    def add(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def move(self, sprite: arcade.Sprite) -> None:
        self._unfiled.add(sprite)

    def remove(self, sprite: arcade.Sprite) -> None:
        self._unfiled.discard(sprite)
        self._boxes.pop(sprite, None)
        self._hit_boxes.pop(sprite, None)
        for bucket in self.buckets_for_sprite.pop(sprite, ()):
            bucket.remove(sprite)
        self.forget_answers()

    def reset(self) -> None:
        for held in (self.contents, self.buckets_for_sprite, self._boxes, self._unfiled, self._answers):
            held.clear()
        self._hit_boxes.clear()

    def forget_answers(self) -> None:
        self._answers.clear()

    @property
    def count(self) -> int:
        """Of the sprites made so far."""
        return len(self._unfiled | self._boxes.keys())

    def get_sprites_near_sprite(self, sprite: arcade.BasicSprite) -> Answer:  # type: ignore[override]
        """Only those whose boxes touch its own: arcade's test of two polygons is half of a physics step."""
        left, bottom, right, top = box = _around(sprite.hit_box.get_adjusted_points() or [sprite.position])
        touching: dict[arcade.Sprite, None] = {}
        for other in self._near(box):
            sides = self._boxes[other]
            if sides[0] <= right and sides[2] >= left and sides[1] <= top and sides[3] >= bottom:
                touching[other] = None
        return touching.keys()

    def get_sprites_near_point(self, point: Point) -> Answer:  # type: ignore[override]
        x, y = point[0], point[1]
        if not self.answers_as_unhashed:
            return self._near((x, y, x, y))
        # arcade's test of a point also accepts some polygons, however far, that have a corner level with it.
        found: dict[arcade.Sprite, None] = {}
        for sprite in self._near((-_BEYOND_ANY_MAP, y, _BEYOND_ANY_MAP, y)):
            left, bottom, right, top = self._boxes[sprite]
            if bottom <= y <= top and (
                left <= x <= right or any(y == level for _, level in sprite.hit_box.get_adjusted_points())
            ):
                found[sprite] = None
        return found.keys()

    def get_sprites_near_rect(self, rect: Rect) -> Answer:  # type: ignore[override]
        return self._near(_around([(rect.left, rect.bottom), (rect.right, rect.top)]))

    def _span(self, box: Box) -> Span:
        (left, bottom, right, top), size = box, self.cell_size
        return int(left // size), int(bottom // size), int(right // size), int(top // size)

    def _near(self, box: Box) -> Answer:
        if self._unfiled:
            self._file_all()
        (left, bottom, right, top), size = box, self.cell_size
        key = left // size, bottom // size, right // size, top // size  # its span, without four calls of int
        answer = self._answers.get(key)
        if answer is None:
            if len(self._answers) >= _MOST_REMEMBERED:
                self.forget_answers()
            found = {sprite for at in self._explore(self._span(box)) for sprite in self.contents.get(at, ())}
            answer = self._answers[key] = dict.fromkeys(sorted(found, key=self._rank)).keys()
        return answer

    def _explore(self, span: Span) -> list[tuple[int, int]]:
        """Have its sprites made. Returns the buckets that may hold some."""
        left, bottom, right, top = span
        if (right - left + 1) * (top - bottom + 1) > _MOST_REMEMBERED:  # perhaps far more than the map
            self._make_in(span)
            return [(x, y) for x, y in self.contents if left <= x <= right and bottom <= y <= top]
        keys = list(_keys(span))
        if not self._explored.issuperset(keys):
            self._make_in(span)
            self._explored.update(keys)
        return keys

    def _make_in(self, span: Span) -> None:
        (left, bottom, right, top), size = span, self.cell_size
        if make_near := self._make_near():
            make_near((left * size, bottom * size, (right + 1) * size, (top + 1) * size))
        self._file_all()

    def _file_all(self) -> None:
        while self._unfiled:
            self._file(self._unfiled.pop())

    def _file(self, sprite: arcade.Sprite) -> None:
        # By its picture too, as get_sprites_at_exact_point asks for its centre and a hit box may be replaced.
        (x, y), across, up = sprite.position, sprite.width / 2, sprite.height / 2
        box = _around([(x - across, y - up), (x + across, y + up), *_outermost(sprite.hit_box)])
        span, before = self._span(box), self._boxes.get(sprite)
        if before is not None and span == self._span(before):
            self._boxes[sprite] = box
            self._watch_hit_box(sprite)
            return
        self.remove(sprite)
        self._watch_hit_box(sprite)
        self._boxes[sprite] = box
        self.buckets_for_sprite[sprite] = [self.contents.setdefault(key, set()) for key in _keys(span)]
        for bucket in self.buckets_for_sprite[sprite]:
            bucket.add(sprite)

    def _watch_hit_box(self, sprite: arcade.Sprite) -> None:
        """A sprite does not tell its lists of a new hit box. That the old one is freed is the only sign."""
        watched, unfiled = self._hit_boxes.get(sprite), self._unfiled
        if watched is None or watched() is not sprite.hit_box:
            self._hit_boxes[sprite] = ref(sprite.hit_box, lambda _: unfiled.add(sprite))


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


def _outermost(hit_box: HitBox) -> Sequence[tuple[float, float]]:
    """Points with its bounds. For an upright one two will do, and most tiles' own are never needed."""
    if type(hit_box) is not RotatableHitBox or hit_box.angle:
        return hit_box.get_adjusted_points()
    (x, y), (across, up), points = hit_box.position, hit_box.scale, hit_box.points
    left, bottom, right, top = _around(points or [(0, 0)])
    return (left * across + x, bottom * up + y), (right * across + x, top * up + y)


def _keys(span: Span) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = span
    return product(range(left, right + 1), range(bottom, top + 1))
