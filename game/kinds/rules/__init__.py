"""What each kind does in a tick. A rule imports only `game.sim` and other rules.

A rule uses no chance and no trigonometry, whose last digit differs between machines, so replays hold everywhere.
"""
