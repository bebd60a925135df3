"""Drawing many thin lines in one call. arcade's own line functions take a Python object for each end."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription

from game.palette import Color
from game.tools.view.shape_lines import Points

_VERTEX = """#version 330
uniform vec2 size;
in vec2 pixel;
void main() { gl_Position = vec4((floor(pixel) + 0.5) / size * 2.0 - 1.0, 0.0, 1.0); }
"""
_FRAGMENT = """#version 330
uniform vec3 color;
out vec4 result;
void main() { result = vec4(color / 255.0, 1.0); }
"""


class LineRenderer:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._buffer = ctx.buffer(reserve=16, usage="stream")
        self._geometry = ctx.geometry([BufferDescription(self._buffer, "2f", ["pixel"])], mode=ctx.LINES)

    def draw(self, lines: Points, color: Color, size: tuple[float, float]) -> None:
        """Draw lines, each a row of two ends, given in the pixels of a target of this size."""
        if len(lines):
            data = lines.astype(np.complex64).tobytes()
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            self._program["size"], self._program["color"] = size, color[:3]
            self._geometry.render(self._program, vertices=lines.size)
