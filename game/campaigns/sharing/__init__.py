"""Zipping a campaign, installing one, and finding one by name."""
