"""What the player stores: progress, settings and replays."""
