"""The sounds of kinds. Each file here has `recipes()`, and is found by itself."""
