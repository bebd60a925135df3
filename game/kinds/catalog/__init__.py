"""The description of every kind. Each file in this folder is imported, and registers its kinds."""
