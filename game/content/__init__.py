"""What the game keeps in files: levels, the campaign, replays, saves and settings."""
