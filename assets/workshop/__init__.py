"""Scripts that draw the sprites. Run `python -m assets.workshop` from the repository root."""
