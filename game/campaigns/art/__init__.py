"""A campaign's own pictures."""
