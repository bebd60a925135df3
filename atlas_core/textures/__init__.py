"""Image files, pixel formats and textures."""
