"""Text, panels and widgets, for menus and HUD alike."""
