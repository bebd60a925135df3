"""Which of an artist's animations shows which pose."""

import re
from collections.abc import Collection

from game.campaigns.names import words_of

# What else an artist may have called a pose, or what will do in its place. "" is the default pose.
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
    "skid": ("brake", "run", "walk"),
    "crouch": ("duck", "squat"),
    "teeter": ("balance", "edge"),
    "look": ("bored", "wait"),
    "gaze": ("look",),
    "cheer": ("win", "victory"),
    "death": ("die", "dead", "dying", "hurt", "hit"),
    "talk": ("speak", "say"),
    "portrait": ("face", "avatar"),
    "alert": ("tell", "warning", "attack"),
    "hurt": ("hit",),
    "on": ("active", "lit", "raised", "pressed"),
}


def animation_for(pose: str, animations: Collection[str]) -> str | None:
    """Return the shortest name that fits a pose. It may say more than the pose, as "slimeWalk" does."""
    for wanted in (pose, *_OTHER_NAMES.get(pose, ())):
        word = re.compile(f"{wanted}(.?ing|ed|s)?")
        found = [
            name
            for name in animations
            if name == wanted or (wanted and any(map(word.fullmatch, words_of(name))))
        ]
        if found:
            return min(found, key=len)
    return None


def usual_animation(animations: Collection[str]) -> str:
    """Return the animation for any pose that has none: the default pose's, or the first but a death or portrait."""
    if (default := animation_for("", animations)) is not None:
        return default
    return min(
        animations,
        key=lambda name: name in (animation_for(pose, animations) for pose in ("death", "portrait")),
    )
