"""One tick's input, as bits. The assists that change the rules are input too, so a replay holds them."""

LEFT, RIGHT, UP, DOWN, JUMP, DASH, RETRY, INVINCIBLE, ENDLESS_DASH = (1 << bit for bit in range(9))


def across(buttons: int) -> int:
    """Return -1 for left, 1 for right, and 0 for neither or both."""
    return bool(buttons & RIGHT) - bool(buttons & LEFT)


def downward(buttons: int) -> int:
    """Return -1 for up, 1 for down, and 0 for neither or both."""
    return bool(buttons & DOWN) - bool(buttons & UP)
