"""The rules of the bosses, and of what belongs to their arenas."""
