"""ScrollCache and its parts, which keep drawn pixels between frames and repaint only what is new."""
