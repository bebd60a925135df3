"""Tiled's terrain sets, and choosing tiles from them. This works on arrays; `model/painting.py` applies it to a layer.

A tile has eight *positions*, numbered clockwise from its top edge, so that edges are even and corners are odd.
A *colour* is a terrain's number in its set, from 1, and 0 is no terrain. A *pattern* is the colour at each position
that the set uses, which Tiled calls a Wang id.
"""
