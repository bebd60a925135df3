"""campaign.toml: a campaign's lands, levels, story and custom kinds."""
