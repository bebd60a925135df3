"""A window that behaves alike on Windows, macOS and X11."""
