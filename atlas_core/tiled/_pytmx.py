"""pytmx, imported quietly: it logs an error where pygame is absent, and pygame prints a banner where not."""

import logging
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
logging.getLogger("pytmx.util_pygame").addHandler(logging.NullHandler())

import pytmx.pytmx as pytmx  # noqa: E402

__all__ = ["pytmx"]
