"""Campaigns as folders and zips, and a Tiled map as a level."""
