"""GridHash: a spatial hash that has the sprites of a place made when that place is first asked about."""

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
_MAX_REMEMBERED = 1024
_BEYOND_ANY_MAP = 1e9


class GridHash(arcade.SpatialHash[arcade.Sprite]):
    """`make_near` must `add` every sprite that meets a box. `rank` gives the key by which answers are sorted.

    Physics asks about one place many times, so answers are remembered.
    """

    def __init__(
        self, cell_size: int, make_near: Callable[[Box], None], rank: Callable[[arcade.Sprite], Any]
    ) -> None:
        super().__init__(cell_size)
        self._make_near, self._rank = WeakMethod(make_near), rank  # weak, as its owner holds this hash
        self._boxes: dict[arcade.Sprite, Box] = {}  # each sprite's box when it was last indexed
        self._unindexed: set[arcade.Sprite] = set()  # new or moved since the last query
        self._explored: set[tuple[int, int]] = set()  # buckets whose sprites are all made
        self._answers: dict[Box, Answer] = {}  # keyed by span
        self._hit_boxes: dict[arcade.Sprite, ref[HitBox]] = {}  # each sprite's hit box when last indexed
        self.before_query: WeakMethod[Callable[[], None]] | None = None  # catches up with changed cells
        self.answers_as_unhashed = False  # whether a point also finds what arcade finds without a hash

    def add(self, sprite: arcade.Sprite) -> None:
        self._unindexed.add(sprite)

    move = add

    def remove(self, sprite: arcade.Sprite) -> None:
        self._unindexed.discard(sprite)
        self._boxes.pop(sprite, None)
        self._hit_boxes.pop(sprite, None)
        for bucket in self.buckets_for_sprite.pop(sprite, ()):
            bucket.remove(sprite)
        self.forget_answers()

    def reset(self) -> None:
        for table in (self.contents, self.buckets_for_sprite, self._boxes, self._unindexed, self._hit_boxes):
            table.clear()
        self.forget_answers()

    def forget_answers(self) -> None:
        self._answers.clear()

    def reopen(self, box: Box) -> list[arcade.Sprite]:
        """Have the next query that meets this box make its sprites again. Return the sprites that are near it."""
        keys = list(_keys(self._span(box)))
        self._explored.difference_update(keys)
        for key in keys:
            if not self.contents.get(key, True):
                del self.contents[key]
        self.forget_answers()
        return [sprite for key in keys for sprite in self.contents.get(key, ())]

    def reopen_everywhere(self) -> None:
        self._explored.clear()
        self.forget_answers()

    @property
    def count(self) -> int:
        """The number of sprites made so far."""
        return len(self._unindexed | self._boxes.keys())

    def get_sprites_near_sprite(self, sprite: arcade.BasicSprite) -> Answer:  # type: ignore[override]
        """Return only the sprites whose boxes touch this one's: arcade's polygon test is half of a physics step."""
        points = sprite.hit_box.get_adjusted_points() or [sprite.position]
        left, bottom, right, top = box = _bounding_box(points)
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
            if not bottom <= y <= top:
                continue
            if left <= x <= right or any(y == level for _, level in sprite.hit_box.get_adjusted_points()):
                found[sprite] = None
        return found.keys()

    def get_sprites_near_rect(self, rect: Rect) -> Answer:  # type: ignore[override]
        return self._near(_bounding_box([(rect.left, rect.bottom), (rect.right, rect.top)]))

    def _span(self, box: Box) -> Span:
        (left, bottom, right, top), size = box, self.cell_size
        return int(left // size), int(bottom // size), int(right // size), int(top // size)

    def _near(self, box: Box) -> Answer:
        if self.before_query and (catch_up := self.before_query()):
            catch_up()
        if self._unindexed:
            self._index_all()
        (left, bottom, right, top), size = box, self.cell_size
        key = left // size, bottom // size, right // size, top // size  # the span, saving four calls of int
        answer = self._answers.get(key)
        if answer is None:
            if len(self._answers) >= _MAX_REMEMBERED:
                self.forget_answers()
            found = {sprite for at in self._explore(self._span(box)) for sprite in self.contents.get(at, ())}
            answer = self._answers[key] = dict.fromkeys(sorted(found, key=self._rank)).keys()
        return answer

    def _explore(self, span: Span) -> list[tuple[int, int]]:
        """Have the sprites in a span made, and return the buckets that may hold some."""
        left, bottom, right, top = span
        if (right - left + 1) * (top - bottom + 1) > _MAX_REMEMBERED:  # The span may dwarf the map.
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
        self._index_all()

    def _index_all(self) -> None:
        while self._unindexed:
            self._index(self._unindexed.pop())

    def _index(self, sprite: arcade.Sprite) -> None:
        # Cover the picture too: get_sprites_at_exact_point asks for its centre, and a hit box may be replaced.
        (x, y), across, up = sprite.position, sprite.width / 2, sprite.height / 2
        box = _bounding_box([(x - across, y - up), (x + across, y + up), *_outermost(sprite.hit_box)])
        span, before = self._span(box), self._boxes.get(sprite)
        if before is None or span != self._span(before):
            self.remove(sprite)
            self.buckets_for_sprite[sprite] = [self.contents.setdefault(key, set()) for key in _keys(span)]
            for bucket in self.buckets_for_sprite[sprite]:
                bucket.add(sprite)
        self._boxes[sprite] = box
        self._watch_hit_box(sprite)

    def _watch_hit_box(self, sprite: arcade.Sprite) -> None:
        """Index the sprite again when its hit box is freed, which is the only sign that it has been given a new one."""
        watched, unindexed = self._hit_boxes.get(sprite), self._unindexed
        if watched is None or watched() is not sprite.hit_box:
            self._hit_boxes[sprite] = ref(sprite.hit_box, lambda _: unindexed.add(sprite))


def _bounding_box(points: Sequence[tuple[float, float]]) -> Box:
    left, bottom = right, top = points[0]
    for x, y in points:  # This runs at every query, and is twice as fast as min and max.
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
    """Return points that have the hit box's bounds. Two do for an upright one, which saves adjusting them all."""
    if type(hit_box) is not RotatableHitBox or hit_box.angle:
        return hit_box.get_adjusted_points()
    (x, y), (across, up), points = hit_box.position, hit_box.scale, hit_box.points
    left, bottom, right, top = _bounding_box(points or [(0, 0)])
    return (left * across + x, bottom * up + y), (right * across + x, top * up + y)


def _keys(span: Span) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = span
    return product(range(left, right + 1), range(bottom, top + 1))
