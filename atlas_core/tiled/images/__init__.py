"""Turning the images that a map names into frames for the tiles that it uses."""
