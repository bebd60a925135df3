"""A low-resolution picture to draw on, and showing it enlarged."""
