"""The synthesiser and scores behind assets/sounds: `python -m assets.workshop.sound`."""
