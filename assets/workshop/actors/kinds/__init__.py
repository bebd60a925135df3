"""The frames of kinds. Each file here has `sprites()`, and is found by itself."""
