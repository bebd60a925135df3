"""The rules of what falls, shoots, rises or rolls."""
