"""Searching the real simulation for a way to the exit and to each gem."""
