"""Where a campaign's files are, and which campaign they belong to."""
