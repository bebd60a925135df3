"""The rules of enemies."""
