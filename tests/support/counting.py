"""Counting work, where timing it would be noisy."""

import sys
from contextlib import contextmanager
from ctypes import byref, c_uint
from functools import cache

from atlas_core import PixelCanvas, Sprite


def python_calls(function):
    """Count the calls and returns that happen while a function runs."""
    events = []
    sys.setprofile(lambda *_: events.append(1))
    try:
        function()
    finally:
        sys.setprofile(None)
    return len(events)


def python_lines(function):
    """Count the lines that a function runs. Unlike a count of calls, this sees every turn of a loop."""
    lines = 0

    def trace(frame, event, argument):
        nonlocal lines
        lines += event == "line"
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        function()
    finally:
        sys.settrace(earlier)
    return lines


@contextmanager
def without_pixels():
    """Let drawing make all its calls but fill no pixel, which is most of its time on a software renderer."""
    from pyglet import gl

    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    try:
        yield
    finally:
        gl.glDisable(gl.GL_RASTERIZER_DISCARD)


def triangles(draw):
    """Count the triangles that reach the rasterizer. llvmpipe leaves out those that it fills as rectangles."""
    from pyglet import gl

    query, result = c_uint(), c_uint()
    gl.glGenQueries(1, byref(query))
    gl.glBeginQuery(gl.GL_CLIPPING_OUTPUT_PRIMITIVES, query)
    draw()
    gl.glEndQuery(gl.GL_CLIPPING_OUTPUT_PRIMITIVES)
    gl.glGetQueryObjectuiv(query, gl.GL_QUERY_RESULT, byref(result))
    gl.glDeleteQueries(1, byref(query))
    return result.value


@cache
def counts_rectangles_apart():
    """Return whether `triangles` leaves out upright rectangles on this renderer."""
    canvas, sprite = PixelCanvas(640, 360), Sprite(position=(9, 9))

    def triangles_at(rotation):
        sprite.rotation = rotation
        with canvas.drawing():
            return triangles(sprite.draw)

    return (triangles_at(0), triangles_at(30)) == (0, 2)
