"""Quadhop, the game."""
