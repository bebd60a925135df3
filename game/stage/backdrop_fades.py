"""Fading the backdrops that a condition brings and takes away, for a player who has asked for fewer flashes."""

from typing import NamedTuple

from atlas_core import Layer

_FADE_SECONDS = 2


class _Fade(NamedTuple):
    own_opacity: float
    share: float  # This runs from 0, when the layer is gone, to 1.
    as_of: float  # This is the time of that share, in seconds.


class BackdropFades:
    def __init__(self) -> None:
        self._fades: dict[Layer, _Fade] = {}

    def follow(self, layer: Layer, is_there: bool, seconds: float) -> bool:
        """Move the layer's opacity toward its being there or gone, and return whether any of it shows."""
        last = self._fades.get(layer) or _Fade(layer.opacity, is_there, seconds)
        step = abs(seconds - last.as_of) / _FADE_SECONDS
        share = min(last.share + step, 1) if is_there else max(last.share - step, 0)
        self._fades[layer] = _Fade(last.own_opacity, share, seconds)
        # A new sky is whole before the old one starts to go, so that nothing shows through both.
        layer.opacity = last.own_opacity * min(2 * share, 1)
        return share > 0

    def reset(self) -> None:
        for layer, fade in self._fades.items():
            layer.opacity = fade.own_opacity
        self._fades.clear()
