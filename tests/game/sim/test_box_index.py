"""The spatial index against a search of everything."""

from hypothesis import given
from hypothesis import strategies as st

from game.sim.box_index import BoxIndex
from game.sim.state import Box

places, lengths = st.integers(-300, 300), st.integers(0, 70) | st.integers(0, 5000)
boxes = st.builds(
    lambda x, y, width, height: Box(x, y, x + width, y + height), places, places, lengths, lengths
)


@given(st.lists(boxes, min_size=30, max_size=60), boxes)
def test_it_finds_what_a_search_of_everything_finds_in_the_same_order(all_boxes, wanted):
    index, (x, y) = BoxIndex(enumerate(all_boxes)), wanted.center
    assert index.overlapping(wanted) == [
        number for number, box in enumerate(all_boxes) if box.overlaps(wanted)
    ]
    assert index.first_at(x, y) == next(
        (number for number, box in enumerate(all_boxes) if box.holds(x, y)), None
    )
