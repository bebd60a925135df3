"""Quads, the buffers that hold them, and sprites."""
