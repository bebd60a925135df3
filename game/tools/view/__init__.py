"""Looking at maps and replays without playing: the viewer, pictures and GIFs."""
