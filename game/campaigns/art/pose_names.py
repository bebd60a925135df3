"""Which of an artist's animations shows which pose."""

import re
from collections.abc import Collection

from game.campaigns.names import words_of

# What else an artist may have called a pose, or what will do in its place. "" is the usual one.
_OTHER_NAMES = {
    "": ("idle", "stand", "walk", "run", "fly", "move", "moving", "closed", "off"),
    "idle": ("stand",),
    "walk": ("run", "move", "moving", "fly"),
    "run": ("walk", "move", "moving"),
    "rise": ("rising", "jump", "fall"),
    "fall": ("jump", "rise", "rising"),
    "dash": ("run", "walk"),
    "slide": ("sliding", "wall", "fall", "jump"),
    "climb": ("run", "walk"),
    "swim": ("swimming", "run", "walk"),
    "float": ("swim", "swimming", "fall", "jump"),
    "soar": ("glide", "gliding", "fall", "jump"),
    "brace": ("crouch", "duck"),
    "cheer": ("win", "victory"),
    "death": ("die", "dead", "dying", "hurt", "hit"),
    "on": ("active", "lit", "raised", "pressed"),
}


def animation_for(pose: str, animations: Collection[str]) -> str | None:
    """A name may say more than the pose, as "slimeWalk" and "Running" do. The shortest is the likeliest."""
    for wanted in (pose, *_OTHER_NAMES.get(pose, ())):
        word = re.compile(f"{wanted}(.?ing|ed|s)?")
        found = [
            it for it in animations if it == wanted or (wanted and any(map(word.fullmatch, words_of(it))))
        ]
        if found:
            return min(found, key=len)
    return None


def usual_animation(animations: Collection[str]) -> str:
    if (name := animation_for("", animations)) is not None:
        return name
    return min(animations, key=lambda it: it == animation_for("death", animations))
