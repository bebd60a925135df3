"""The oracle here reads the rows and the things' boxes, never the terrain's look-up."""

import os
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.buttons import INVINCIBLE, RETRY
from tests.support import levels
from tests.support.levels import path, ref, thing

FLOORS = {"/": (0, 16), "`": (16, 0), "1": (0, 8), "2": (8, 16), "3": (16, 8), "4": (8, 0)}


def room(random):
    """Sealed by walls one cell thick, with open space outside them."""
    inner = [random.choices("." * 44 + "####/`1234-H~%%B", k=12) for _ in range(8)]
    inner[4][6] = "P"
    rows = [".", "." + "#" * 14 + ".", *(f".#{''.join(it)}#." for it in inner), "." + "#" * 14, "."]
    objects = [
        thing("door", random.choice([3, 5, 11]), random.randrange(2, 8), 9, (random.choice([2, 16]), 48))
    ]
    objects.append(thing("switch", 8, 6, target=ref(9), seconds=0.5))
    for number in range(1, random.randint(2, 5)):
        points = [(random.randint(-90, 90), random.randint(-60, 60)) for _ in range(random.randint(1, 2))]
        objects.append(path(number, (0, 0), *points, closed=random.random() < 0.3))
        values = {"speed": random.choice([20.0, 130.0, 480.0]), "one_way": random.random() < 0.25}
        size = random.choice([2, 16, 48]), random.choice([2, 16])
        place = random.randrange(2, 14), random.choice([2, 3, 4, 5, 7, 8, 9])
        objects.append(thing("platform", *place, size=size, path=ref(number), **values))
    return [row.ljust(16, ".") for row in rows], objects


def in_tiles(rows, x, y):
    for row in range(y // 16, (y + 13) // 16 + 1):
        for column in range(x // 16, (x + 9) // 16 + 1):
            char = rows[row][column]
            if char in "#~":
                return True
            if char in FLOORS:
                (left, right), feet = FLOORS[char], max(16 * row + 16 - y - 14, 0) + 0.5
                ends = max(x - 16 * column, 0), min(x + 9 - 16 * column, 15)
                if any(feet <= left + (right - left) * (end + 0.5) / 16 for end in ends):
                    return True
    return False


def solid_boxes(level, state):
    kinds = "door", "crumble", "breakable", "platform"
    return {
        it: it.box_at(state)
        for it in level.entities
        if it.name in kinds and it.present(state) and not getattr(it, "one_way", False)
    }


def sides(box, state):
    """Which side of the box he is wholly on, along each axis."""
    return (state.x >= box.right) - (state.x + 10 <= box.left), (state.y >= box.bottom) - (
        state.y + 14 <= box.top
    )


@settings(max_examples=int(os.environ.get("QUADHOP_EXAMPLES", "50")))
@given(st.integers(0, 2**32))
def test_no_input_puts_the_hero_in_or_through_a_solid(tmp_path_factory, seed):
    random = Random(seed)
    rows, objects = room(random)
    run = levels.start(tmp_path_factory.mktemp("room"), rows, *objects)
    level, state, boxes = run.level, run.state, {}
    for _ in range(80):
        buttons = random.getrandbits(9) & ~RETRY | INVINCIBLE
        for _ in range(random.randint(1, 14)):
            before = state.copy()
            level.step(state, buttons)
            earlier, boxes = boxes, solid_boxes(level, state)
            if state.dying:
                continue
            assert 32 <= state.x <= 214 and 32 <= state.y <= 146
            assert not in_tiles(rows, state.x, state.y)
            for it, box in boxes.items():
                now = sides(box, state)
                assert now != (0, 0)
                if it in earlier and not before.dying:
                    was = sides(earlier[it], before)
                    # Platforms move first. If that left him beside it, he went round.
                    beside = 0 in was and sides(box, before)[was.index(0)] != 0
                    assert 0 not in was or beside or now != (-was[0], -was[1])
            # Doors and rock give way to a hero inside them, so check that he did not walk in.
            for it, box in earlier.items():
                if it.name == "door" and not before.dying and not it.switches[0].is_reached(state):
                    assert sides(box, state) != (0, 0)
