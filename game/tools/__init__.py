"""What the commands other than the game itself do."""
