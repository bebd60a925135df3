"""Reading the flags and conditions of a level."""
