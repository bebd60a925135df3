"""The star or the spark that follows the hero. The simulation knows nothing of it."""
