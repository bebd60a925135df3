"""The window, and the flow from screen to screen."""
