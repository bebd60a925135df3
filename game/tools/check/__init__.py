"""`quadhop check`: mistakes in a level, and a search of the real simulation for a way through it."""
