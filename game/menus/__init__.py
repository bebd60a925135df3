"""The stack of screens, and the menus on it."""
