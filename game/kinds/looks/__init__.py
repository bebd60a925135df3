"""How each kind is drawn. A look reads only the public members of its rule, and never changes the state."""
