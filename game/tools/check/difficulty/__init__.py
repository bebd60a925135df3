"""`check --difficulty`: how exactly a level makes a player time his presses. See docs/contributing/solver.md."""
