"""The rules: fixed 60 Hz steps, deterministic, with no window, clock, sound or files."""
