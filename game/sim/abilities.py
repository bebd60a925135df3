"""What the hero may be able to do besides running and jumping. Each ability is a bit of `State.abilities`."""

DASH, WALL_JUMP, DOUBLE_JUMP = 1, 2, 4
BY_NAME = {"dash": DASH, "wall_jump": WALL_JUMP, "double_jump": DOUBLE_JUMP}
USUAL = DASH | WALL_JUMP
