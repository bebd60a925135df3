"""Each file here makes the sounds of some kinds of level object. Its `effects()` is found without being listed."""
