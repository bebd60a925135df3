"""Each file here draws the frames of some kinds of level object. Its `sprites()` is found without being listed."""
