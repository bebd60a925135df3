"""What `check` says of a level."""
