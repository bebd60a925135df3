"""What arcade makes of a map where Tiled makes something else of it."""
