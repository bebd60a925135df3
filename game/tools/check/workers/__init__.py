"""Running attempts in parallel."""
