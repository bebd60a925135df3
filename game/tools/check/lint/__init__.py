"""Reading a level and its stored replay, and finding the mistakes that need no search."""
