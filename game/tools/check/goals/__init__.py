"""The goals that a level must prove, and the attempts at each."""
