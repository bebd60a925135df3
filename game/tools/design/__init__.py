"""A designer's tools: a new campaign, reloading, the overlay and sharing."""
