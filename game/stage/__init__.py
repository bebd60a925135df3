"""A run made visible: camera, hero, things, particles and HUD."""
