"""The creatures that each belong to one land, and the characters who talk. All of them face right."""
