"""From the images that a map names to the frames of the tiles that it uses."""
