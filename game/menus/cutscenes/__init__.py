"""Showing a campaign's scenes and credits."""
