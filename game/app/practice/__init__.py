"""Practice: playing a won level from any of its checkpoints, which keeps gems but sets no record."""
