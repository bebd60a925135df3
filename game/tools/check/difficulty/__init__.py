"""`check --difficulty`: how exactly a level makes a player time his presses. docs/checking.md has the method."""
