"""A best-first search of the real simulation for a run that reaches a goal. Start reading at `search.py`."""
