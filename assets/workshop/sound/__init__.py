"""The synthesiser and scores behind assets/sounds and assets/music: `python -m assets.workshop.sound`."""
