"""Frame-rate measurements."""
