"""Making a map behave as arcade would load it, where that differs from Tiled."""
