"""The synthesiser and the scores behind assets/sounds and assets/music. Run `python -m assets.workshop.sound`."""
