"""These scripts draw the game's art and synthesise its sound.

Run `python -m assets.workshop` or `python -m assets.workshop.sound` from the repository root. Imports run one
way, lowest first: toolkit, lands, overworld, actors, ui, sound.
"""
