"""A search of the real simulation for a run that reaches a goal."""
