"""The looks of what falls, shoots, rises or rolls."""
