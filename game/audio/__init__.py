"""Sound effects and tunes."""
