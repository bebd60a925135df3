"""The map of a campaign: its layout, its scenery and the hero on it."""
