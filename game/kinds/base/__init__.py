"""What kinds are made of, and the registry that holds them."""
